"""Lists in each language, as people type them. The cases are in `typed/`."""

import tomllib
from pathlib import Path

import pytest

from tensteps.game.phases import write_phase
from tensteps.text.phase_lists import read_phase_list

FILES = {
    path.stem: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).with_name("typed").glob("*.toml"))
}


def read(text):
    """The phases, or else the first fault."""
    lines = read_phase_list(text)
    faults = [f"refused: {line.fault}" for line in lines if line.fault]
    return faults[0] if faults else "; ".join(write_phase(line.phase) for line in lines)


@pytest.mark.parametrize("name", FILES)
def test_a_list_is_read_as_people_type_it(name):
    meant = {text: key for key, texts in FILES[name].items() if key != "refused" for text in texts}
    assert {text: read(text) for text in meant} == meant


@pytest.mark.parametrize("name", FILES)
def test_what_is_wrong_or_unclear_is_refused_with_advice(name):
    advice = {text: key for key, texts in FILES[name]["refused"].items() for text in texts}
    said = {text: read(text) for text in advice}
    assert {
        text: words
        for text, words in said.items()
        if not (words.startswith("refused") and advice[text] in words)
    } == {}
