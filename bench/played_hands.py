"""Games between AI players, counted hand by hand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tensteps import Game
from tensteps.bots.levels import Level, choose


class Hand(NamedTuple):
    turns: int  # Of all seats together.
    turns_not_down: int  # Those that a seat began without its phase on the table.
    lays: int
    most_done: int  # The phases of the seat that is furthest on, after this hand.


def hands_of(rules: Mapping[str, object], levels: Sequence[Level], seed: int) -> Iterator[Hand]:
    game = Game(rules, len(levels), seed)
    view = game.view()
    while view["step"] != "over":
        if view["step"] == "deal":
            game.play("deal")
            view = game.view()
        turns = turns_not_down = 0
        while view["step"] not in ("deal", "over"):
            seat = view["turn"]
            if view["step"] == "draw":
                turns += 1
                turns_not_down += not view["seats"][seat]["groups"]
            game.play(choose(levels[seat], game.view(seat)))
            view = game.view()
        lays = sum(bool(seat["groups"]) for seat in view["seats"])
        yield Hand(turns, turns_not_down, lays, max(len(seat["done"]) for seat in view["seats"]))


def normal_players(seats: int) -> list[Level]:
    return ["normal"] * seats
