"""A new option needs only its field in `Rules` and its words. This adds some to a copy."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tensteps

FIELDS = """
    trial_flag: Annotated[
        bool, OptionMeta(house_rule=True, clashes={True: [("skip", "next")]})
    ] = False
    trial_size: Literal[2, 4] = 2
"""
WORDS = """
option-trial_flag-title = Flag
option-trial_flag-house-rule = Raise the flag
option-trial_flag-label =
    { $value ->
       *[false] Down
        [true] Up
    }
option-trial_flag-sentence = The flag is { option-trial_flag-label }.
option-trial_size-title = Size
option-trial_size-label = { $value } cards
option-trial_size-sentence = The size is { $value }.
"""
SCRIPT = """
from tensteps import Game, InvalidRules
from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tensteps.game.rules import Rules
from tensteps.text.catalogue import ENGLISH
from tensteps.text.choices import choices
from tensteps.text.guide import guide
from tests.game.records.whole_games import recorded

chosen = {"trial_flag": True, "trial_size": 4}
game = recorded(1, chosen, most_moves=4)
try:
    Game({"trial_flag": True, "skip": "next"})
except InvalidRules as error:
    clash = str(error)
found = {
    "usual": Game().position()["rules"],
    "chosen": Game(chosen).position()["rules"],
    "clash": clash,
    "choices": choices(Rules()),
    "guide": guide(Rules(trial_flag=True)),
    "usual record": write_record(recorded(1, most_moves=4)),
    "record": write_record(game),
    "reads back": read_record(write_record(game).encode()) == game,
}
print(ENGLISH.json(found).decode())
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source") / "tensteps"
    shutil.copytree(Path(tensteps.__file__).parent, copy, ignore=shutil.ignore_patterns("web"))
    rules, method = copy / "game/rules.py", "\n    def phase("
    rules.write_text(rules.read_text("utf-8").replace(method, FIELDS + method), "utf-8")
    (copy / "text/locales/en/trial.ftl").write_text(WORDS, "utf-8")
    paths = os.pathsep.join(map(str, [copy.parent, Path(__file__).parents[2]]))
    command = [sys.executable, "-X", "utf8", "-c", SCRIPT]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths}))


def test_it_is_stored_only_when_it_is_used(found):
    assert found["usual"] == tensteps.Game().position()["rules"]
    assert found["chosen"] == found["usual"] | {"trial_flag": True, "trial_size": 4}


def test_it_is_in_the_chooser(found):
    options = {option["option"]: option for option in found["choices"]["options"]}
    flag, size = options["trial_flag"], options["trial_size"]
    assert (flag["title"], flag["default"], size["default"]) == ("Flag", False, 2)
    assert [value["summary"] for value in flag["values"]] == ["Flag: down", "Flag: up"]
    assert [value["label"] for value in size["values"]] == ["2 cards", "4 cards"]
    switch = {"title": "Raise the flag", "option": "trial_flag", "value": True}
    assert switch in found["choices"]["house_rules"]


def test_its_clash_is_refused_and_is_shown_on_both_options(found):
    assert found["clash"] == "rules.trial_flag: true cannot go with skip: next"
    values = {option["option"]: option["values"] for option in found["choices"]["options"]}
    assert values["trial_flag"][1]["clashes"] == [{"option": "skip", "value": "next"}]
    assert {"option": "trial_flag", "value": True} in values["skip"][1]["clashes"]


def test_it_is_in_the_guide_where_it_is_used(found):
    trials = [rule for rule in found["guide"]["rules"] if rule["option"].startswith("trial")]
    assert trials == [{"option": "trial_flag", "text": "The flag is Up.", "changed": True}]


def test_a_record_that_uses_it_is_of_version_2_and_reads_back(found):
    assert found["usual record"].startswith("Ten Steps record, version 1\n")
    assert "trial" not in found["usual record"]
    assert found["record"].startswith("Ten Steps record, version 2\n")
    assert "\nrule trial_flag: true " in found["record"]
    assert found["reads back"]
