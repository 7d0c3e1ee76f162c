import random

import pytest

from tensteps.game.groups import Group
from tensteps.game.kinds import KINDS
from tensteps.game.lists import MASTERS, STANDARD
from tensteps.game.rules import OPTIONS, Rules, read_rules
from tensteps.text.group_looks import group_look
from tensteps.text.guide import guide, say_option
from tests.game.notation import after, groups, hand, holding


def phases_with(kind):
    """The kind alone at every size, in every even split of ten cards, and among other kinds."""
    rng = random.Random(kind)
    yield from (f"{kind} {size}" for size in range(2, 11))
    yield from (" + ".join([f"{kind} {10 // count}"] * count) for count in range(2, 6))
    for sizes in [(8, 2), (2, 8), (5, 5), (2, 2, 6), (4, 3, 3), (2, 2, 2, 4), (2, 2, 2, 2, 2)] * 4:
        yield " + ".join(f"{rng.choice([kind, rng.choice([*KINDS])])} {size}" for size in sizes)


@pytest.mark.parametrize(
    "phases", [STANDARD, MASTERS, *map(phases_with, KINDS)], ids=["standard", "masters", *KINDS]
)
def test_every_example_can_be_laid_just_as_it_is_shown(phases):
    for phase in phases:
        [shown] = guide(read_rules({"phases": [phase]})).phases
        cards = " / ".join(" ".join(group.example) for group in shown.groups)
        game = holding(cards.replace("/", ""), phase, hit="next-turn")
        assert groups(after(game, f"lay {cards}")) == cards


def test_an_example_shows_no_sameness_that_the_phase_does_not_ask_for():
    shown = guide(read_rules({"phases": ["set 3 + set 3", "run 7", "colour 7"]})).phases
    sets, [run], [colour] = ([hand(" ".join(g.example)) for g in p.groups] for p in shown)
    assert sets[0][0].number != sets[1][0].number
    assert len({card.colour for card in sets[0]}) == 3
    assert len({card.colour for card in run}) == 4
    assert Group.arranged(KINDS["run"], colour) is None


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ("set 3 + set 3", "2 sets of 3"),
        ("set 4 + run 4", "1 set of 4 + 1 run of 4"),
        ("colour 7", "7 cards of one colour"),
        ("colour-run 4 + parity 3", "1 run of 4 in one colour + 3 even or odd cards"),
    ],
)
def test_a_phase_is_said_as_players_say_it(phase, words):
    assert str(guide(read_rules({"phases": [phase]})).phases[0].text) == words


def test_each_value_of_each_option_has_a_sentence_of_its_own():
    values = {option: each.offered for option, each in OPTIONS.items()}
    values |= {"phases": [STANDARD, MASTERS, STANDARD[:1], STANDARD[:3]]}
    sentences = [
        str(say_option(option, Rules(**{option: value})))
        for option in values
        for value in values[option]
    ]
    assert len(set(sentences)) == len(sentences)


@pytest.mark.parametrize("order", ["fixed", "free"])
@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ({"hit_from": 2}, "Until you have done one phase,"),
        ({"hit_from": 5}, "Until you have done 4 phases,"),
        ({"hit_from": 5, "phases": STANDARD[:5]}, "Until you have done 4 phases,"),
        ({"hit_from": 5, "phases": STANDARD[:4]}, "all game long"),
        ({"hit_from": 5, "phases": STANDARD[:4], "tie": "playoff"}, "except in a playoff"),
        ({"hit_from": 5, "phases": STANDARD[:3], "tie": "playoff"}, "all game long"),
    ],
)
def test_the_wait_to_add_to_others_groups_is_counted_in_phases_done(order, rules, sentence):
    assert sentence in str(say_option("hit_from", read_rules({"order": order, **rules})))


def test_the_options_that_differ_from_the_usual_are_marked():
    lines = guide(read_rules({"preset": "family"})).rules
    assert [line.option for line in lines if line.changed] == ["skip", "hit", "finish"]


@pytest.mark.parametrize(
    ("kind", "cards", "label", "takes", "wild"),
    [
        ("set", "W R8 B8", "8 ×3", "an 8", "8"),
        ("run", "W R4 B5", "3 to 5", "a 2 or a 6", "3"),
        ("colour-run", "W B11 B12", "blue 10 to 12", "a blue 9", "B10"),
        ("colour", "W G1", "green ×2", "a green card", "G"),
        ("colour-parity", "W R1", "odd red ×2", "an odd red card", "R"),
        ("parity", "W R1", "odd ×2", "an odd card", ""),
        ("run", "W W W W W W W W R9 R10 R11 R12", "1 to 12", "no more cards", "1"),
    ],
)
def test_a_laid_group_says_what_it_takes_and_its_wilds_stand_for(kind, cards, label, takes, wild):
    shown = group_look(Group.as_written(KINDS[kind], hand(cards)))
    assert (str(shown.label), str(shown.takes)) == (label, takes)
    assert shown.faces[0] == wild
