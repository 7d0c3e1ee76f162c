"""The thirty challenges as data: what each must be, and that its words tell its rules."""

from itertools import pairwise

import pytest

from bench.challenges import played
from tensteps.game.lists import LISTS
from tensteps.game.rules import OPTIONS, Rules
from tensteps.site.challenges.definitions import CHALLENGES
from tensteps.site.challenges.views import list_for
from tensteps.store.challenges.achievements import Achievements
from tensteps.table.faces import CAST
from tensteps.table.model import Terms
from tensteps.table.terms import HIGHEST_STAKE, check_terms, why_no_stake

VIEWS = list_for(Achievements({}, {}, free_chips=1000)).challenges
each_challenge = pytest.mark.parametrize(
    ("challenge", "view"), list(zip(CHALLENGES, VIEWS, strict=True)), ids=[c.id for c in CHALLENGES]
)

# A twist has these words if, and only if, they are true.
RULES_TOLD = {
    "any order": lambda rules: rules.order == "free",
    "costs its number": lambda rules: rules.points == "face",
    "the turn after": lambda rules: rules.hit == "next-turn",
    "only to your own groups": lambda rules: rules.hit_from > len(rules.phases),
    "go out to finish": lambda rules: rules.finish == "go-out",
    "fewest points wins": lambda rules: rules.ranks_by_points,
    "everyone moves on": lambda rules: rules.advance == "always",
    "swap": lambda rules: rules.swap,
    " hands": lambda rules: rules.hands is not None,
    "a phase ahead": lambda rules: rules.head_start == (0, 1),
    "gentle": lambda rules: rules.phases[0] == LISTS["gentle"][0],
    "masters": lambda rules: rules.phases[0] == LISTS["masters"][0],
    "of one colour": lambda rules: set(rules.phases) <= set(LISTS["colours"]),
    "nothing but runs": lambda rules: set(rules.phases) <= set(LISTS["runs"]),
    "all odd or all even": lambda rules: all("parity" in phase for phase in rules.phases),
}


def test_there_are_thirty_and_no_two_are_alike():
    assert len({c.id for c in CHALLENGES}) == len({str(v.title) for v in VIEWS}) == 30
    assert len({c.rules for c in CHALLENGES}) == len(CHALLENGES) == 30


def test_the_stake_rises_to_the_highest_and_is_0_only_where_the_rules_allow_none():
    stakes = [c.stake for c in CHALLENGES if c.stake]
    assert all(lower < higher for lower, higher in pairwise(stakes))
    assert stakes[-1] == HIGHEST_STAKE
    assert [c.id for c in CHALLENGES if bool(c.stake) == bool(why_no_stake(c.rules))] == []


def test_they_are_a_tour_of_the_cast_the_lists_and_the_options():
    assert {member for c in CHALLENGES for member in c.cast} == set(CAST)
    for phases in LISTS.values():
        assert any(c.rules.phases[:3] == phases[:3] for c in CHALLENGES), phases
    usual = Rules()
    changed = {o for o in OPTIONS for c in CHALLENGES if getattr(c.rules, o) != getattr(usual, o)}
    assert changed >= {"order", "points", "skip", "hit", "hit_from", "finish", "winner", "hands"}
    assert changed >= {"advance", "swap"}


@each_challenge
def test_it_is_a_short_game_that_a_table_accepts(challenge, view):
    rules = challenge.rules
    assert len(set(challenge.rivals)) == len(challenge.rivals) in (1, 2)
    assert 5 <= view.minutes <= 10
    assert any(set(rules.phases) <= set(phases) for phases in LISTS.values())
    check_terms(Terms(rules, challenge.stake), 1 + len(challenge.rivals))


@each_challenge
def test_nobody_is_paid_before_the_commit_that_notes_the_win(challenge, view):
    assert challenge.rules.places == 1
    assert challenge.rules.tie == "share" or len(challenge.rivals) == 1


@each_challenge
def test_its_twist_tells_its_rules_and_no_others(challenge, view):
    twist, rules = str(view.twist).lower(), challenge.rules
    told = {words for words in RULES_TOLD if words in twist}
    assert told == {words for words, is_true in RULES_TOLD.items() if is_true(rules)}
    assert ("skip" in twist or "family" in twist) == (rules.skip == "next")
    assert str(len(rules.phases)) in twist


def test_the_calibration_keeps_a_head_start_with_the_rival():
    (catch_me,) = (c for c in CHALLENGES if c.rules.head_start)
    hopeless = Rules(("set 2 + set 2",) * 6, head_start=(0, 5))
    assert played(catch_me._replace(rules=hopeless), games=6, seed=0).wins == 0
