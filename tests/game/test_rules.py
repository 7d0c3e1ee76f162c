import pytest
from msgspec import Struct

from tensteps import Game, InvalidRules
from tensteps.game.options import options_of

DEFAULTS = {
    "phases": [
        *("set 3 + set 3", "set 3 + run 4", "set 4 + run 4", "run 7", "run 8", "run 9"),
        *("set 4 + set 4", "colour 7", "set 5 + set 2", "set 5 + set 3"),
    ],
    "order": "fixed",
    "points": "standard",
    "skip": "chosen",
    "hit": "same-turn",
    "hit_from": 1,
    "finish": "lay",
    "winner": "first",
    "places": 1,
    "tie": "share",
}
MASTERS = [
    *("set 2 + set 2 + set 2 + set 2", "colour 6", "set 4 + run 4", "run 8", "colour 7", "run 9"),
    *("set 4 + set 4", "colour-run 4 + set 3", "set 5 + set 3", "set 5 + colour-run 3"),
]


def written(**rules):
    return Game(rules).position()["rules"]


@pytest.mark.parametrize(
    ("preset", "differences"),
    [
        ("ten-steps", {}),
        ("face-value", {"points": "face", "winner": "lowest-score", "tie": "playoff"}),
        ("family", {"skip": "next", "hit": "next-turn", "finish": "go-out"}),
        ("masters", {"phases": MASTERS}),
    ],
)
def test_a_preset_is_written_out_as_every_option(preset, differences):
    assert written(preset=preset) == DEFAULTS | differences


def test_an_option_overrides_its_preset():
    assert written(preset="family", skip="chosen") == written(hit="next-turn", finish="go-out")


def test_phases_are_read_in_any_case_spacing_and_spelling_of_colour():
    assert written(phases=[" SET3+Color-Run  4"])["phases"] == ["set 3 + colour-run 4"]


@pytest.mark.parametrize(
    ("rules", "start"),
    [
        ("family", "rules: expected an object"),
        ({"preset": "poker"}, "rules.preset: choose from ten-steps, "),
        ({"skips": "next"}, "rules: Object contains unknown field `skips`"),
        ({"order": "random"}, "rules.order: choose from fixed, free"),
        ({"places": 2}, "rules.places: choose from 1, 3"),
        ({"places": True}, "rules.places: "),
        ({"hit_from": 0}, "rules.hit_from: "),
        ({"hit_from": "5"}, "rules.hit_from: "),
        ({"places": 3, "tie": "playoff"}, "rules.places: 3 cannot go with tie"),
        ({"places": 3, "winner": "lowest-score"}, "rules.places: 3 cannot go with winner"),
        ({"phases": []}, "rules.phases: "),
        ({"phases": ["run 4"] * 21}, "rules.phases: "),
        ({"phases": ["run 4", 7]}, "rules.phases[1]: "),
        ({"phases": ["run 4", ""]}, "rules.phases[1]: '' is not a group"),
        ({"phases": ["flush 5"]}, "rules.phases[0]: 'flush' is not a kind of group"),
        ({"phases": ["set 1"]}, "rules.phases[0]: a group has at least 2 cards"),
        ({"phases": ["set 5 + run 6"]}, "rules.phases[0]: a phase has at most 10 cards"),
        ({"phases": ["+".join(["set 2"] * 6)]}, "rules.phases[0]: a phase has 1 to 5 groups"),
        ({"phases": ["+".join(["set 2"] * 9)]}, "rules.phases[0]: a phase has 1 to 5 groups"),
    ],
)
def test_invalid_rules_name_the_field_at_fault(rules, start):
    with pytest.raises(InvalidRules) as caught:
        Game(rules)
    assert str(caught.value).startswith(start)


def test_a_numeric_option_must_say_which_values_to_offer():
    class Trial(Struct):
        wilds: int = 8

    with pytest.raises(TypeError, match=r"Rules\.wilds .* OptionMeta\(offered="):
        options_of(Trial, but="phases")
