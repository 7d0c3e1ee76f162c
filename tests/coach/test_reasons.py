"""Every reason is true. Each is checked by asking the rules, in positions from careless play."""

import re
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from tensteps.bots.coach.reasons import reason
from tensteps.bots.hints.reasons import name_of
from tensteps.bots.observation import read_view
from tensteps.game.cards import DECK, SKIP, WILD, without
from tensteps.game.finder.search import missing
from tensteps.game.messages.phrases import say_card
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Discard, Hit, Lay, Swap, read_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of
from tensteps.text.catalogue import ENGLISH
from tests.coach.hands import hand_between
from tests.game.notation import after, seat, table

CARD_SAID = {say_card(card): card for card in DECK}


def holding(state, cards, at=None):
    """That seat, with these cards, after its draw."""
    at = state.turn if at is None else at
    return replace(state.with_seat(at, cards=tuple(cards)), turn=at, step="play")


def moves(state, kind):
    return [move for move in map(read_move, legal_moves(state)) if isinstance(move, kind)]


def homes(state, card, kind=Hit, at=None):
    """The groups on which the rules would let that seat play the card, were it down."""
    state = holding(state, [card, SKIP], at)
    if not state.seat_to_move.is_down:
        state = state.with_seat(state.turn, groups=(BLOCKED,))
    return [name_of(state.seats[move.seat].groups[move.group]) for move in moves(state, kind)]


BLOCKED = replace(table(seat("S", "set R1 B1"), seat("S"))._state.seats[0].groups[0], high=0)


def short(state, cards):
    me = state.seat_to_move
    return 0 if me.is_down else missing(tuple(cards), state.phase_of(me))


def short_by_swaps(state, cards):
    then = (play(holding(state, cards), swap) for swap in moves(holding(state, cards), Swap))
    return min([short(state, cards), *(short_by_swaps(s, s.seat_to_move.cards) for s in then)])


def shown_by(state, at):
    """The cards that a seat took in the open, and has not played."""
    shown = Counter()
    for line in (line for line in state.log if line.seat == at):
        shown += Counter([line.card.name] if line.card else [])
        shown -= Counter(line.move.split())
        shown["W"] += line.move.startswith("swap")
    return Counter({card: shown[card.name] for card in DECK if shown[card.name]})


def unseen_that(state, is_of_use):
    hidden = Counter(state.deck)
    for at in state.left_of(state.turn):
        hidden += Counter(state.seats[at].cards) - shown_by(state, at)
    return sum(count for card, count in hidden.items() if is_of_use(card))


def helpers(state, cards):
    now = short_by_swaps(state, cards)
    return unseen_that(state, lambda card: short_by_swaps(state, [*cards, card]) < now)


@cache
def fewest_left(state):
    """By trying every order of hits and swaps."""
    if not state.in_hand:
        return 0
    then = (replace(play(state, move), log=()) for move in moves(state, Hit | Swap))
    return min([len(state.seat_to_move.cards), *map(fewest_left, then)])


def is_true(state, better, worse, name, card=None, other=None, group=None, **said):
    me, cost = state.seat_to_move, state.rules.cost
    card, other, hand = CARD_SAID.get(card), CARD_SAID.get(other), me.cards
    if state.step == "draw":
        top = state.discards[-1]
        assert card in (top, None) and name.startswith(
            "take" if better.pile == "discard" else "deck"
        )
        before, after = short(state, hand), short(state, [*hand, top])
    elif other:
        assert (better.card, worse.card) == (other, card or WILD)
        kept, spoilt = without(hand, other), without(hand, worse.card)
        following = play(state, worse).turn
        rival, needs = state.seats[following], state.phase_of(state.seats[following])
    match name:
        case "take-completes":
            return before > after == 0
        case "take-wild":
            return top is WILD
        case "take-nearer":
            return (said["before"], said["after"]) == (before, after) and before > after > 0
        case "take-fits":
            return me.is_down and group in homes(state, card)
        case "take-fits-later":
            return not before and group in homes(state, card)
        case "take-to-swap":
            return group in homes(state, card, Swap)
        case "take-longer":
            (lay,) = moves(holding(state, [*hand, card]), Lay)
            return not before and any(card in row for row in lay.groups)
        case "deck-may-help":
            is_no_nearer = short_by_swaps(state, [*hand, top]) == short_by_swaps(state, hand)
            return is_no_nearer and said["unseen"] == helpers(state, hand) > 0
        case "deck-may-fit":
            playable = unseen_that(state, lambda each: homes(state, each, Hit | Swap))
            return not homes(state, card) and said["unseen"] == playable > 0
        case "keep-wild":
            return other is not WILD
        case "keep-phase":
            return short(state, spoilt) > short(state, kept) == 0
        case "keep-needed":
            return said["short"] == short(state, spoilt) > short(state, kept) == said["least"] > 0
        case "keep-to-swap":
            return group in homes(state, card, Swap) and not homes(state, other, Swap)
        case "keep-fits" | "keep-fits-later":
            fits = group in homes(state, card) and not homes(state, other)
            return fits and me.is_down == (name == "keep-fits")
        case "keep-chances":
            return said["more"] == helpers(state, kept) > helpers(state, spoilt) == said["fewer"]
        case "keep-near-run":
            bridged = [
                (
                    name_of(state.seats[hit.seat].groups[hit.group]),
                    play(holding(state, [WILD, SKIP]), hit),
                )
                for hit in moves(holding(state, [WILD, SKIP]), Hit)
            ]
            near = {each: [n for n, s in bridged if homes(s, each)] for each in (card, other)}
            return group in near[card] and not near[other]
        case "feeds-hit":
            fits, safe = (homes(state, each, at=following) for each in (card, other))
            return following != state.turn and rival.is_down and group in fits and not safe
        case "feeds-set" | "feeds-colour":
            kind, trait = ("set", "number") if name == "feeds-set" else ("colour", "colour")
            taken = {getattr(each, trait) for each in shown_by(state, following)}
            is_needed = not rival.is_down and kind in {need.kind.name for need in needs}
            return is_needed and following != state.turn and getattr(card, trait) in taken
        case "shed-points":
            is_down = any(state.seats[at].is_down for at in state.left_of(state.turn))
            return is_down and said["more"] == cost(other) > cost(card) == said["points"]
        case "play-skip":
            is_free = any(not state.seats[at].skipped for at in state.left_of(state.turn))
            return better.card is SKIP and worse.card is not SKIP and is_free
        case "aim-fewer-cards":
            left, more = (len(state.seats[move.target].cards) for move in (better, worse))
            return said["left"] == left < more == said["more"]
        case "aim-not-down":
            return state.seats[worse.target].is_down > state.seats[better.target].is_down
        case "aim-ahead":
            done, fewer = (len(state.seats[move.target].done) for move in (better, worse))
            return said["done"] == done > fewer == said["fewer"]
        case "go-out":
            misses = isinstance(worse, Discard) or fewest_left(play(state, worse)) > 1
            return fewest_left(play(state, better)) <= 1 and misses
        case "shed-more":
            fewest, left = (fewest_left(play(state, move)) for move in (better, worse))
            return said["more"] == left - fewest > 0
        case "opens-the-way":
            then, otherwise = play(state, better), play(state, worse)
            follower = CARD_SAID[said["follower"]]
            play(then, Hit(follower, better.seat, better.group))
            is_it = better.card is card and group in homes(state, card)
            return (
                is_it
                and not homes(otherwise, follower)
                and fewest_left(then) < fewest_left(otherwise)
            )
        case "lay":
            return said["laid"] == len(hand) - len(play(state, better).seat_to_move.cards)
        case "lay-not-break":
            return (
                isinstance(better, Lay) and worse.card is card and short(state, without(hand, card))
            )
        case "use-wild":
            return worse == Discard(WILD)
        case "add" | "swap":
            kind = Hit if name == "add" else Swap
            is_it = isinstance(better, kind) and better.card is card
            if name == "add":
                assert said["count"] == len(hand) - fewest_left(play(state, better))
            return is_it and isinstance(worse, Discard) and group in homes(state, card, kind)
        case "add-wild":
            return better.card is WILD and group in homes(state, WILD) and said["points"] == 25
        case "wait":
            return isinstance(worse, Lay) and not short(state, without(hand, better.card))


def positions():
    mixed = ["set 3 + run 4", "colour 6", "run 6", "set 3 + set 3"]
    tables = [
        (2, {"phases": mixed}),
        (3, {"phases": mixed, "head_start": [0, 1, 2], "swap": True}),
        (3, {"phases": mixed, "head_start": [3, 1, 0], "hit_from": 2, "preset": "family"}),
    ]
    for seed in range(9):
        seats, rules = tables[seed % 3]
        hand = hand_between(["normal"] * seats, seed, rules, lapses=0.25, turns=24)
        yield from (state for state in hand.states() if state.in_hand)
    sets, run, ready = "set R5 B5 G5", "run R3 B4 G5 W", "R9 B9 G9 Y8 B8 R8 G11 Y1 B3 G7"
    for game in [
        table(seat("W R8 G11 Y11", run), seat("B1")),
        table(seat("W R8 G11 S", run), seat("B1")),
        table(seat("W R8 G11", run), seat("B1")),
        table(seat("W S R8 B8", sets), seat("B1 B2 B3"), seat("Y1", run, done=[1], phase=2)),
        table(seat(ready), seat("B1", sets), step="draw", discards=["Y5"]),
        table(seat(ready), seat("B1"), step="draw", discards=["Y9"]),
        table(seat("R8 G11", run), seat("B1"), step="draw", discards=["Y6"], rules={"swap": True}),
    ]:
        yield game._state
    rules = {"phases": ["colour 7"] * 2}
    game = table(
        seat("B1 B2 B3 B4"), seat("G1 R4 Y9", sets), step="draw", discards=["G6"], rules=rules
    )
    after(game, "draw discard", "discard B1", "draw deck")
    yield game._state


@pytest.mark.slow
def test_every_reason_is_given_somewhere_and_is_true_wherever_it_is_given():
    random, given = Random(0), Counter()
    for state in positions():
        obs, pairs = (
            read_view(view_of(state, state.turn)),
            list(permutations(moves(state, object), 2)),
        )
        is_small = len(obs.cards) in range(2, 5)
        for better, worse in pairs if is_small else random.sample(pairs, min(len(pairs), 5)):
            said = (
                reason(obs, better, worse) if len(obs.cards) > 1 or state.step == "draw" else None
            )
            if not said or given[said.id] >= 25:
                continue
            name = said.id.removeprefix("coach-")
            assert is_true(state, better, worse, name, **said.params), (
                said,
                obs.view,
                better,
                worse,
            )
            assert not re.search(r"\byour?\b", str(said), re.IGNORECASE)
            given[said.id] += 1
    catalogue = (ENGLISH.folder / "coach.ftl").read_text("utf-8")
    _, reasons = catalogue.split("## Taking the discard")
    assert set(given) == set(re.findall(r"^coach-[\w-]+", reasons, re.MULTILINE))
