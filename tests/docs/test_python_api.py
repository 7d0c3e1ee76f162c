"""docs/python-api.md is true: its examples run, and it leaves out no name."""

import doctest
from pathlib import Path
from typing import get_args

import tensteps
from tensteps.game.errors import Reason
from tensteps.game.kinds import KINDS
from tensteps.game.rules import FIRST_OPTIONS, PRESETS

PAGE = Path(__file__).parents[2] / "docs/python-api.md"


def test_the_examples_print_what_the_page_shows():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_export_released_option_preset_kind_and_refusal_is_on_the_page():
    page = PAGE.read_text(encoding="utf-8")
    kinds = [f"{kind} N" for kind in KINDS]
    words = [*tensteps.__all__, *FIRST_OPTIONS, *PRESETS, *kinds, *get_args(Reason)]
    assert [word for word in words if f"`{word}`" not in page] == []
