"""An error is worded for whoever reads it, and is still the English ValueError of release 1."""

import pickle
import re

import pytest

from tensteps import Game, IllegalMove, InvalidRules
from tensteps.text.catalogue import ENGLISH, Language
from tests import pseudo_locale
from tests.game.notation import holding, refused


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    return Language(pseudo_locale.write(tmp_path_factory.mktemp("locales")))


def test_a_program_can_make_a_refusal_from_text():
    error = IllegalMove("bad-move", "No { $braces }.")
    assert (error.code, error.message, str(error)) == ("bad-move", *["No { $braces }."] * 2)
    assert str(InvalidRules("rules: no")) == "rules: no"


def test_a_refusal_shows_a_program_plain_strings():
    error = refused(holding("R5"), "discard W")
    assert error.args == (error.code, error.message) == ("not-in-hand", "You have no wild.")
    assert repr(error) == "IllegalMove('not-in-hand', 'You have no wild.')"


@pytest.mark.parametrize(
    "error", [refused(holding("R5"), "discard W"), InvalidRules("rules: no")], ids=repr
)
def test_an_error_survives_pickling(error):
    error.add_note("in game 3")
    loaded = pickle.loads(pickle.dumps(error))
    assert (repr(loaded), loaded.said, loaded.__notes__) == (repr(error), error.said, ["in game 3"])


def test_a_refusal_is_not_worded_until_it_is_read(monkeypatch):
    worded = []
    monkeypatch.setattr(ENGLISH, "say", lambda message: worded.append(message) or "")
    error = refused(holding("R5 R6 B9", "run 3"), "lay R5 R6 B9")
    assert worded == []
    str(error)
    assert worded == [error.said]


@pytest.mark.parametrize(
    ("down", "move"),
    [
        *(("", move) for move in ("deal", "lay R5 R6 B9", "lay R5 / R6", "lay R5 R5", "lay S R5")),
        *(("", move) for move in ("hit R5 0.0", "discard S 0", "discard R5 1", "discard X")),
        *(("run G2 G3 G4", move) for move in ("lay R5", "hit B9 0.0", "hit R5 0.0 low")),
    ],
)
def test_a_refused_move_is_explained_in_the_readers_language(pseudo, down, move):
    error = refused(holding("R5 R6 B9 S", "run 3", down), move)
    assert pseudo_locale.unmarked_words(pseudo.say(error.said)) == []


@pytest.mark.parametrize(
    ("rules", "notation"),
    [
        ({"skips": 2}, "rules skips"),
        ({"order": "any"}, "rules.order fixed free"),
        ({"hit_from": "5"}, "rules.hit_from int str"),
        ({"hit_from": 0}, "rules.hit_from int"),
        ({"phases": []}, "rules.phases array"),
        ({"phases": ["set 11"]}, "rules.phases"),
        ({"places": 3, "tie": "playoff"}, "rules.places tie playoff"),
    ],
    ids=str,
)
def test_invalid_rules_are_explained_in_the_readers_language(pseudo, rules, notation):
    with pytest.raises(InvalidRules) as caught:
        Game(rules)
    words = pseudo_locale.unmarked_words(pseudo.say(caught.value.said))
    assert words == re.findall("[a-z]+", notation)
