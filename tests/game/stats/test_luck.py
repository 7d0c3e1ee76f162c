import random
from itertools import pairwise, product
from math import prod, sqrt
from statistics import fmean, stdev

import pytest

from tensteps.game.cards import DECK
from tensteps.game.finder.search import missing
from tensteps.game.lists import STANDARD
from tensteps.game.phases import read_phase
from tensteps.game.position import read_position
from tensteps.game.records.record import Hand
from tensteps.game.state import Played
from tensteps.game.stats.luck import UNUSUAL, luck_of
from tensteps.game.stats.odds import SAMPLE_SIZE, WILDS_IN_A_DEAL, cards_short, mean, share_below
from tensteps.web.pages import evidence
from tests.game.notation import seat
from tests.game.records.whole_games import AFTER, recorded

PHASES = ["set 3 + run 4", "colour-parity 4", "run 7"]
JUNK = "R1 B1 G5 Y5 R9 B9 S S G12 Y12"


def hand(*seats, moves=(), **fields):
    dealt = read_position({"seats": seats, **fields}, b"seed")
    return Hand(dealt, tuple(Played(0, move) for move in moves), None)


def assert_centred(errors):
    assert abs(fmean(errors)) < 3 * stdev(errors) / sqrt(len(errors))


@pytest.fixture(scope="module")
def seats():
    """The luck of 1,200 seats, at tables of every size, in fixed and in free order."""
    rules = [{"phases": PHASES}, {"phases": PHASES, "order": "free", "places": 3}]
    games = (recorded(n, rules[n % 2], "ABCDEF"[: 2 + n % 5]) for n in range(300))
    return [luck for game in games for luck in luck_of(game.hands)]


def test_a_deal_holds_ten_108ths_of_the_wilds():
    assert sum(WILDS_IN_A_DEAL) == pytest.approx(1)
    assert mean(WILDS_IN_A_DEAL) == pytest.approx(8 * 10 / 108)


@pytest.mark.parametrize("phase", STANDARD)
def test_the_usual_deal_holds_a_phase_as_often_as_was_counted_exactly(phase):
    exact = evidence.odds()[STANDARD.index(phase)].chance
    error = sqrt(exact * (1 - exact) / SAMPLE_SIZE)
    assert cards_short(frozenset([read_phase(phase)]))[0] == pytest.approx(exact, abs=3 * error)


@pytest.mark.parametrize("texts", [["colour-run 3 + parity 5"], PHASES], ids=str)
@pytest.mark.slow
def test_the_usual_shortfall_is_that_of_fresh_deals(texts):
    phases, shuffler = frozenset(map(read_phase, texts)), random.Random(1)
    deals = [tuple(shuffler.sample(DECK, 10)) for _ in range(3000)]
    fresh = fmean(min(missing(deal, phase) for phase in phases) for deal in deals)
    assert mean(cards_short(phases)) == pytest.approx(fresh, abs=0.06)


def test_a_total_is_ranked_among_every_way_that_it_could_have_gone():
    spreads = [(0.5, 0.3, 0.2), (0, 1), (0.9, 0.1), (0.25, 0, 0.75)]
    ways = [
        (sum(value for value, _ in way), prod(chance for _, chance in way))
        for way in product(*map(enumerate, spreads))
    ]
    for total in range(8):
        below = sum(chance * ((value < total) + (value == total) / 2) for value, chance in ways)
        assert share_below(total, spreads) == pytest.approx(below)


def test_a_draw_is_held_against_the_wilds_left_in_the_deck():
    moves = ["draw deck", "discard R1", "draw discard", "discard R1", "draw deck"]
    played = hand(seat("W W R1"), seat("B2"), deck=["W", "G3"], discards=["W"], moves=moves)
    ann, bob = luck_of([played])
    assert (ann.wilds_dealt.got, ann.wilds_drawn.got, ann.wilds_drawn.tries) == (2, 1, 2)
    assert ann.wilds_drawn.expected == pytest.approx(5 / 103 + 4 / 102)
    assert bob.wilds_drawn.tries == 0


def test_a_reshuffled_deck_has_the_discarded_wilds_but_not_the_top_card():
    pile = [card.name for card in DECK[2:] if card.name != "W"] + ["W"] * 5
    played = hand(seat("R1 W W W"), seat("R1"), discards=pile, moves=["draw deck"])
    assert luck_of([played])[0].wilds_drawn.expected == pytest.approx(4 / 102)


def test_a_seat_that_chooses_is_judged_on_the_nearest_phase_still_open():
    rules, cards = {"phases": ["run 7", "set 4", "set 5"], "order": "free"}, "R1 B2 G3 Y4 R5 B6 G7"
    ann, bob = luck_of([hand(seat(cards), seat(cards, done=[1]), rules=rules, step="choose")])
    assert (ann.deals[0].short, bob.deals[0].short) == (0, 3)
    assert ann.deals[0].usual < bob.deals[0].usual


def test_a_seat_that_has_finished_is_dealt_no_more_luck():
    seats = seat(JUNK), seat("R2"), seat(place=1)
    assert [len(luck.deals) for luck in luck_of([hand(*seats)])] == [1, 1, 0]


def test_a_latecomer_is_judged_on_the_hands_that_they_played():
    script = {(1, AFTER): ["takeover 0 Cy", "join Di"], (3, 1): ["takeover 1 Ed", "stop"]}
    hands = recorded(1, {"phases": ["set 2"] * 4}, script=script).hands
    cy, ed, di = luck_of(hands)
    assert [[deal.hand for deal in each.deals] for each in (cy, ed, di)] == [[2, 3], [3], [2, 3]]
    assert ed.wilds_drawn.tries == hands[2].moves.count(Played(1, "draw deck"))
    assert cy.wilds_drawn.tries == sum(h.moves.count(Played(0, "draw deck")) for h in hands[1:])


def test_a_head_start_is_judged_on_the_phase_that_it_leads_to():
    rules = {"phases": ["set 2", "run 9"], "head_start": [0, 1]}
    ann, bob = luck_of(recorded(1, rules, most_moves=0).hands)
    usual = [mean(cards_short(frozenset([read_phase(each)]))) for each in rules["phases"]]
    assert [ann.deals[0].usual, bob.deals[0].usual] == usual


def test_a_wild_that_is_swapped_for_is_not_luck():
    down = seat("B2", groups=[{"kind": "set", "cards": ["R5", "B5", "W"]}])
    rules, moves = {"phases": ["set 3"], "swap": True}, ["draw deck", "swap G5 1.0"]
    played = hand(seat("R1"), down, rules=rules, deck=["G5"], moves=moves)
    assert [card.name for card in list(played.states())[-1].seats[0].cards] == ["R1", "W"]
    ann, _ = luck_of([played])
    assert (ann.wilds_dealt.got, ann.wilds_drawn.got, ann.wilds_drawn.tries) == (0, 0, 1)


def test_a_stacked_deck_is_called_unusual():
    stacked = hand(seat("W W W R2 B3 G4 R6 B7 R8 G10"), seat(JUNK), rules={"phases": ["run 8"]})
    ann, bob = luck_of([stacked] * 8)
    assert (ann.wilds_rank.verdict, ann.deals_rank.verdict) == ("lucky", "lucky")
    assert (bob.wilds_rank.verdict, bob.deals_rank.verdict) == ("unlucky", "unlucky")


@pytest.mark.slow
def test_over_many_games_seats_get_what_was_expected(seats):
    assert_centred([luck.wilds_dealt.got - luck.wilds_dealt.expected for luck in seats])
    assert_centred([luck.wilds_drawn.got - luck.wilds_drawn.expected for luck in seats])
    assert_centred([deal.short - deal.usual for luck in seats for deal in luck.deals])


def test_the_expectation_follows_the_wilds_through_reshuffles():
    def hoarder(state):
        if state.step == "draw":
            return "draw deck"
        # Seat 0 throws its wilds back, and the others keep theirs.
        cards = [card for card in state.seat_to_move.cards if card.name != "S"]
        return f"discard {min(cards, key=lambda card: card.is_normal == (state.turn == 0))}"

    hands = [recorded(n, {}, "ABCDEF", hoarder, most_moves=300).hands[0] for n in range(60)]
    assert any(len(b.deck) > len(a.deck) for a, b in pairwise(hands[0].states()))
    tallies = [luck.wilds_drawn for each in hands for luck in luck_of([each])]
    assert_centred([tally.got - tally.expected for tally in tallies])
    assert sum(tally.got for tally in tallies) < 0.6 * sum(t.tries for t in tallies) * 8 / 108


@pytest.mark.parametrize("measure", ["wilds_rank", "deals_rank"])
@pytest.mark.slow
def test_fair_cards_are_called_unusual_as_often_as_is_claimed(seats, measure):
    ranks = [getattr(luck, measure) for luck in seats]
    error = sqrt(UNUSUAL * (1 - UNUSUAL) / len(ranks))
    assert fmean(rank.verdict != "usual" for rank in ranks) == pytest.approx(UNUSUAL, abs=3 * error)
    assert fmean(rank.luckier_than < 0.25 for rank in ranks) == pytest.approx(0.25, abs=0.05)
    assert fmean(rank.luckier_than > 0.75 for rank in ranks) == pytest.approx(0.25, abs=0.05)
