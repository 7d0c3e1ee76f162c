"""A table's whole life, played at random with no server."""

import random

from msgspec.structs import replace

from tensteps.game.turn.legal import legal_moves
from tensteps.table import reactions
from tensteps.table.model import Player
from tensteps.table.play import pausing, starting, stopping, turns
from tensteps.table.protocol.offers import offers
from tensteps.table.seats import latecomers, rematches, seating
from tensteps.table.terms import TermsRequest
from tests.positions import SHORT

PLAYERS = ["0", "1", "2"]  # Each has the seat of that number.


def moments(options, seed):
    """The table after each event, a second apart, from a full waiting room to a rematch."""
    asked = TermsRequest(rules=SHORT | options, seats=["human"] * 3, stake=5, clock=30)
    table = seating.open_table(0, Player("0", "Ann"), asked).table
    for name in PLAYERS[1:]:
        table = seating.join(table, 0, Player(name, name), None).table
    yield table

    def after(decide, *arguments):
        return replace(decide(table, table.at + 1, *arguments).table, secret=seed.encode())

    yield (table := after(seating.set_terms, "0", TermsRequest(hints=True)))
    yield (table := after(starting.start, "0", None))
    chance = random.Random(seed)
    while table.status == "playing":
        player = str(table.state.turn)
        if chance.random() < 0.05:
            yield (table := after(reactions.react, player, "ouch"))
        elif offered := offers(table, table.state.turn):
            skips = [move for move in offered.moves if move.startswith("discard S")]
            move = offered.lay.move if offered.lay else chance.choice(offered.moves[:2] + skips)
            yield (table := after(turns.move, player, table.seq, move))
        else:
            yield (table := after(turns.ready, str(turns.awaited(table)[0])))
    for player in PLAYERS:
        yield (table := after(rematches.rematch, player, {id: Player(id, id) for id in PLAYERS}))


def family_moments():
    """A short game with a pause, a takeover, a new seat and a stop, and then a rematch."""
    rules = SHORT | {"swap": True}
    asked = TermsRequest(rules=rules, seats=["human", "easy"], clock=30, hints_for=(0,))
    table = replace(seating.open_table(0, Player("0", "Ann"), asked).table, secret=b"family")

    def after(decide, *arguments):
        nonlocal table
        table = decide(table, table.at + 1, *arguments).table
        return table

    def one_hand():
        while table.status == "playing" and table.state.in_hand:
            yield after(turns.move, str(table.state.turn), table.seq, legal_moves(table.state)[0])

    yield after(starting.start, "0", None)
    yield after(pausing.pause, "0")
    for player in PLAYERS[1:]:
        yield after(latecomers.ask, Player(player, player))
    yield after(latecomers.let_in, "0", table.waiting[0].ticket, 1)
    yield after(latecomers.let_in, "0", table.waiting[0].ticket)
    yield after(pausing.resume, "1")
    yield after(stopping.vote, "0")
    yield after(stopping.vote, "1", False)
    yield from one_hand()
    for player in PLAYERS[:2]:
        yield after(turns.ready, player)
    for player in PLAYERS:
        yield after(stopping.vote, player)
    yield from one_hand()
    yield after(rematches.rematch, "0", {id: Player(id, id) for id in PLAYERS})
