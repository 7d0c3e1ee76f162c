"""Adding all that fits, and the phase as nearly as a hand makes it."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tensteps.game.cards import DECK, WILD, without
from tensteps.game.finder.nearest import nearest_groups
from tensteps.game.finder.search import missing
from tensteps.game.finder.shedding import shedding
from tensteps.game.finder.swapping import shedding_with_swaps
from tensteps.game.groups import Group
from tensteps.game.kinds import KINDS, patterns
from tensteps.game.phases import read_phase
from tensteps.game.turn.moves import Swap
from tests.bots.playing import random_phase
from tests.game.notation import hand


def laid(*groups):
    rows = (group.split(" ", 1) for group in groups)
    return {(0, at): Group.as_written(KINDS[k], hand(cards)) for at, (k, cards) in enumerate(rows)}


@pytest.mark.parametrize(
    ("cards", "groups", "hits"),
    [
        ("R8 W", ["run R3 B4 G5 Y6"], "hit W 0.0 high, hit R8 0.0"),
        ("R1 W B12", ["run R3 B4 G5 Y6"], "hit W 0.0 low, hit R1 0.0"),
        ("R8 B7", ["set R7 G7 Y7", "run R3 B4 G5 Y6"], "hit B7 0.1, hit R8 0.1"),
        ("R7 B7", ["run G5 Y6", "colour-run R5 R6"], "hit B7 0.0, hit R7 0.1"),
        ("R2 W B10", ["run R4 B5 G6 Y7 G8"], "hit W 0.0 high, hit B10 0.0"),
        ("S R2", ["set R7 G7 Y7"], ""),
    ],
)
def test_cards_go_where_they_make_room_for_others(cards, groups, hits):
    assert ", ".join(map(str, shedding(hand(cards), laid(*groups)))) == hits


@cache
def fewest_left(cards, groups):
    """By trying every hit in every order."""
    after = [
        fewest_left(
            without(cards, card), (*groups[:at], group.extended(card, end), *groups[at + 1 :])
        )
        for card in set(cards)
        for at, group in enumerate(groups)
        for end in group.ends_for(card)
    ]
    return min(after, default=len(cards))


def random_group(random):
    kind = KINDS[random.choice(["run", "run", "colour-run", *KINDS])]
    slots = random.choice(patterns(kind, random.choice([2, 3, 4, 7, 10]))).slots
    cards = (random.choice([c for c in DECK if c.is_normal and c.mask & slot]) for slot in slots)
    return Group.as_written(kind, tuple(cards))


def test_no_order_of_hits_sheds_more():
    random = Random(1)
    for _ in range(300):
        table = {(0, at): random_group(random) for at in range(random.randint(1, 3))}
        cards = (*random.sample(DECK, random.randint(1, 4)), *[WILD] * random.randint(0, 2))
        best = fewest_left(cards, tuple(table.values()))
        for hit in shedding(cards, table):
            table[0, hit.group] = table[0, hit.group].extended(hit.card, hit.end)
            assert table[0, hit.group]
            cards = without(cards, hit.card)
        assert len(cards) == best


def fewest_left_by_swaps(cards, groups):
    """By trying every order of swaps, before every order of hits."""
    after = [
        fewest_left_by_swaps((*without(cards, card), WILD), (*groups[:at], new, *groups[at + 1 :]))
        for card in set(cards)
        for at, group in enumerate(groups)
        if (new := group.swapped(card))
    ]
    return min([fewest_left(cards, groups), *after])


def with_wilds(random, group):
    first, *rest = group.cards
    cards = (first, *(WILD if random.random() < 0.3 else card for card in rest))
    return Group.as_written(group.kind, cards)


def test_no_choice_of_swaps_sheds_more_and_none_is_made_for_nothing():
    random, helped = Random(3), 0
    for _ in range(200):
        groups = [with_wilds(random, random_group(random)) for _ in range(random.randint(1, 3))]
        cards = tuple(random.sample(DECK, random.randint(1, 4)))
        best, plain = fewest_left_by_swaps(cards, tuple(groups)), fewest_left(cards, tuple(groups))
        moves = shedding_with_swaps(cards, {(0, at): group for at, group in enumerate(groups)})
        for move in moves:
            group, cards = groups[move.group], without(cards, move.card)
            if isinstance(move, Swap):
                groups[move.group], cards = group.swapped(move.card), (*cards, WILD)
            else:
                groups[move.group] = group.extended(move.card, move.end)
            assert groups[move.group]
        assert len(cards) == best
        assert any(isinstance(move, Swap) for move in moves) == (best < plain)
        helped += best < plain
    assert helped > 20


def test_the_nearest_groups_use_the_hands_own_cards_and_lack_just_what_is_missing():
    random = Random(2)
    for _ in range(400):
        phase = read_phase(random_phase(random))
        wilds = random.choice([0, 0, 1, 2, 8])
        cards = (*random.sample(DECK, random.choice([1, 10, 11]))[wilds:], *[WILD] * wilds)
        rows = nearest_groups(cards, phase)
        places = [place for row in rows for place in row]
        assert [len(row) for row in rows] == [need.size for need in phase]
        assert all(card.mask & slot for slot, card in places if card)
        assert not Counter(card for _, card in places if card) - Counter(cards)
        assert sum(card is None for _, card in places) == missing(cards, phase), (cards, phase)
