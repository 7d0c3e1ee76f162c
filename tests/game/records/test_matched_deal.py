"""The matched deal: a seat's cards follow from the seed, whatever anyone plays."""

import random
from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tensteps.game.cards import DECK
from tensteps.game.dealing import new_game
from tensteps.game.errors import IllegalMove, InvalidPosition, InvalidRules
from tensteps.game.position import read_position, write_position
from tensteps.game.records.lines import BadRecord
from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tensteps.game.rules import Rules
from tensteps.game.stats.luck import luck_of
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Join
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tests.game.records import matched
from tests.game.records.matched import FIXTURE, digger
from tests.game.records.whole_games import normal, recorded

THREE_HANDS = {"phases": ["set 3", "run 4", "set 2 + set 2", "run 9"], "hands": 3}
DECK_AFTER_A_DEAL = 87


def draws_in(hand):
    """By seat, the cards that it drew from the deck."""
    drawn = defaultdict(list)
    for (before, after), played in zip(pairwise(hand.states()), hand.moves, strict=True):
        if played.move == "draw deck":
            drawn[before.turn].append(after.seat_to_move.cards[-1])
    return drawn


def cards_of(deal):
    return deal.dealer, [seat.cards for seat in deal.seats], deal.discards, deal.deck


def every_card(state):
    laid = (card for seat in state.seats for group in seat.groups for card in group.cards)
    held = (card for seat in state.seats for card in seat.cards)
    return Counter([*state.deck, *state.discards, *held, *laid])


@pytest.mark.parametrize("seed", range(4))
def test_a_seat_gets_the_same_deals_and_the_same_nth_card_against_any_rival(seed):
    rng = random.Random(seed)

    def taker(state):
        return "draw discard" if "draw discard" in legal_moves(state) else normal(state)

    def against(rival):
        def player(state):
            return rival(state) if state.turn == 1 - seed % 2 else normal(state)

        return recorded(seed, THREE_HANDS, player=player, dealing="matched").hands

    games = [*map(against, [normal, digger, taker, lambda state: rng.choice(legal_moves(state))])]
    assert len({game[-1].dealt.seats for game in games}) > 1, "the games went differently"
    for hands in zip(*games, strict=True):
        deck = hands[0].dealt.deck
        for hand in hands:
            assert cards_of(hand.dealt) == cards_of(hands[0].dealt)
            drawn = draws_in(hand)
            assert drawn[0] == [*deck[: len(drawn[0])]]
            assert drawn[1] == [*deck[::-1][: len(drawn[1])]]
            assert drawn[seed % 2] or len(hand.moves) < 12


@pytest.mark.parametrize("seed", range(3))
def test_when_the_ends_meet_the_discards_are_reshuffled_and_the_next_hand_is_untouched(seed):
    first, second, *_ = matched.with_a_reshuffle(seed).hands
    states = list(first.states())
    assert all(every_card(state) == Counter(DECK) for state in states)
    [(empty, refilled)] = (
        pair for pair in pairwise(states) if len(pair[1].deck) > len(pair[0].deck)
    )
    assert (empty.turns, empty.deck) == (DECK_AFTER_A_DEAL, ())
    assert refilled.discards == empty.discards[-1:]
    until_then = draws_in(replace(first, entries=first.entries[: len(empty.log)]))
    assert (*until_then[0], *reversed(until_then[1])) == first.dealt.deck
    assert first.result.out is None
    plain = recorded(seed, THREE_HANDS, dealing="matched")
    assert cards_of(second.dealt) == cards_of(plain.hands[1].dealt)


def test_a_view_does_not_tell_a_matched_game_from_another():
    one, other = (new_game(Rules(), 2, b"seed", each) for each in ("matched", "standard"))
    assert all(view_of(one, seat) == view_of(other, seat) for seat in (0, 1, None))


def test_a_position_names_its_dealing_only_if_it_is_matched():
    for state in read_record(FIXTURE.encode()).hands[0].states():
        assert write_position(state)["dealing"] == "matched"
        assert read_position(write_position(state), state.seed) == replace(state, log=())
    assert "dealing" not in write_position(new_game(Rules(), 2, b"seed"))


def test_a_deck_has_two_ends_so_a_matched_game_has_two_seats():
    with pytest.raises(ValueError, match="for 2 seats, not 3"):
        new_game(Rules(), 3, b"seed", "matched")
    with pytest.raises(InvalidPosition, match="dealing: a matched deal is for 2 seats"):
        read_position({"dealing": "matched", "seats": [{}, {}, {}]}, b"seed")
    with pytest.raises(IllegalMove, match="at most 2 seats"):
        play(replace(new_game(Rules(), 2, b"seed", "matched"), step="deal"), Join())


def test_a_host_cannot_ask_for_it_as_a_rule():
    with pytest.raises(InvalidRules, match="dealing"):
        recorded(1, {"dealing": "matched"})


def test_luck_counts_the_wilds_that_came_from_each_end():
    hand = matched.with_a_reshuffle(0).hands[0]
    wilds = [[card.name for card in draws_in(hand)[seat]].count("W") for seat in (0, 1)]
    assert [luck.wilds_drawn.got for luck in luck_of([hand])] == wilds
    assert wilds[0] != wilds[1]


def test_a_matched_record_opens_for_ever_and_is_written_as_it_was():
    """Never write it again."""
    record = read_record(FIXTURE.encode())
    assert FIXTURE.startswith("Ten Steps record, version 2\n")
    assert (record.dealing, write_record(record)) == ("matched", FIXTURE)


def test_a_record_with_a_reshuffle_reads_back_as_it_was_written():
    game = matched.with_a_reshuffle(1)
    assert read_record(write_record(game).encode()) == game


def test_what_cannot_have_happened_is_refused_with_its_line_and_its_cause():
    for file, line, cause, *_ in matched.impossible():
        with pytest.raises(BadRecord) as caught:
            read_record(file)
        assert cause in str(caught.value) and caught.value.line == line, (line, cause)
