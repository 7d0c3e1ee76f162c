import math
import random

import pytest

from tensteps import IllegalMove
from tensteps.game.cards import DECK, NORMAL, SKIP, WILD, mask_of, names
from tensteps.game.finder.search import best_lay, fill, missing, nearest_plan
from tensteps.game.kinds import KINDS
from tensteps.game.lists import STANDARD
from tensteps.game.phases import read_phase
from tensteps.game.turn.laying import split
from tensteps.game.turn.legal import lay_of
from tensteps.web.pages import evidence
from tests.game.finder.brute_force import outcomes
from tests.game.notation import after, groups, hand, holding


def custom_cases(kind, count=60):
    """Phases with a group of this kind, and hands of few faces, so that groups compete for them."""
    rng = random.Random(kind)
    for _ in range(count):
        sizes = [2] * rng.randint(1, 5)
        for _ in range(rng.randint(0, 10 - sum(sizes))):
            sizes[rng.randrange(len(sizes))] += 1
        kinds = [kind, *rng.choices([kind, *KINDS], k=len(sizes) - 1)]
        rng.shuffle(kinds)
        low = rng.randint(1, 10)
        numbers, colours = range(low, low + rng.randint(3, 12)), "RBGY"[: rng.randint(1, 4)]
        faces = [card for card in NORMAL if card.number in numbers and card.colour in colours]
        wilds = [WILD] * rng.choice([0, 1, 1, 2, 3, 5, 8])
        others = rng.sample([*faces, *faces, SKIP], k=2 * len(faces) + 1)
        cards = (*wilds, *others)[: rng.choice([4, 8, 10, 11, 11])]
        yield cards, " + ".join(f"{name} {size}" for name, size in zip(kinds, sizes, strict=True))


def assert_can_be_played(made, cards, phase, exact):
    game = holding(" ".join(names(cards)), phase, hit="next-turn" if exact else "same-turn")
    move = str(lay_of(made))
    assert f"lay {groups(after(game, move))}" == move


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_the_cards_missing_agree_with_brute_force(kind):
    for cards, text in custom_cases(kind):
        phase, wilds, ways = read_phase(text), cards.count(WILD), outcomes(names(cards), text, True)
        fewest = min(max(gaps - wilds, empty) for _, gaps, empty in ways)
        assert missing(cards, phase) == fewest, (text, cards)
        rows = fill(mask_of(cards), phase, nearest_plan(cards, phase)[1], exact=True)
        assert sum(row.count(WILD) for row in rows) == min(gaps for _, gaps, _ in ways)


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_the_best_lay_and_the_split_agree_with_brute_force(kind, exact):
    for cards, text in custom_cases(kind):
        phase, wilds = read_phase(text), cards.count(WILD)
        ways = outcomes(names(cards), text, exact)
        lays = [(used, -gaps) for used, gaps, empty in ways if gaps <= wilds and not empty]
        made = best_lay(cards, phase, exact)
        assert bool(made) == bool(lays), (text, cards)
        if made:
            laid = [card for group in made for card in group.cards]
            assert (len(laid) - laid.count(WILD), -laid.count(WILD)) == max(lays), (text, cards)
            assert_can_be_played(made, cards, text, exact)

        right_size = not exact or len(cards) == sum(need.size for need in phase)
        if right_size and any(used + wilds == len(cards) for used, _ in lays):
            whole = split(cards, phase, exact)
            assert sum(len(group.cards) for group in whole) == len(cards)
            assert_can_be_played(whole, cards, text, exact)
        else:
            with pytest.raises(IllegalMove):
                split(cards, phase, exact)


@pytest.mark.parametrize(
    ("phase", "cards", "lay"),
    [
        ("run 4", "R4 B5 G6 W Y12", "lay R4 B5 G6 W"),
        ("run 4", "R3 R4 B5 G6 W", "lay R3 R4 B5 G6"),
        ("run 4", "R3 R4 B5 G6 W Y8", "lay R3 R4 B5 G6 W Y8"),
        ("set 3", "R2 B2 G2 R11 B11 G11", "lay R11 B11 G11"),
    ],
)
def test_the_best_lay_keeps_a_spare_wild_and_sheds_the_highest_cards(phase, cards, lay):
    assert holding(cards, phase).legal_moves()[0] == lay


def test_wilds_alone_are_a_card_short_for_each_group():
    assert missing(hand("W W W W W W W W"), read_phase("set 2 + run 2 + colour 2")) == 3


@pytest.mark.parametrize("phase", ["set 5 + set 5", "run 9", "colour 2 + parity 2 + colour-run 6"])
def test_a_position_with_nearly_the_whole_deck_in_one_hand_is_offered_a_lay(phase):
    game = holding(" ".join(names(DECK[:94])), phase)
    assert groups(after(game, game.legal_moves()[0]))


@pytest.mark.parametrize("text", STANDARD)
@pytest.mark.slow
def test_random_deals_hold_each_phase_as_often_as_the_exact_odds_say(text):
    rng, phase, deals = random.Random(text), read_phase(text), 10_000
    held = sum(bool(best_lay(tuple(rng.sample(DECK, 10)), phase, True)) for _ in range(deals))
    chance = evidence.odds()[STANDARD.index(text)].chance
    assert abs(held - deals * chance) < 3.5 * math.sqrt(deals * chance * (1 - chance))
