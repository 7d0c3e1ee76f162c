"""Finished games for a player to have, and ways to look at them."""

from msgspec.structs import replace
from sqlalchemy import delete, insert, select, update

from tensteps.store.schema import games, results
from tensteps.store.schema.reviews import accuracies, reviews
from tensteps.table.snapshots import table_in, write_snapshot
from tests.positions import last_card
from tests.serving import edit


def progress(player):
    return player.get("/api/me/progress")


def counts(player):
    found = progress(player)
    return found["games"], found["wins"]


def against(player):
    """Wins and games, for each kind of rival that has been met."""
    found = progress(player)["against"]
    return {each["rival"]: (each["wins"], each["games"]) for each in found if each["games"]}


def phases(player):
    """Hands with the phase laid, and hands played."""
    return {each["phase"]: (each["laid"], each["hands"]) for each in progress(player)["phases"]}


def past_games(player):
    return player.get("/api/me/results")["results"]


def win(server, winner, *rivals, phase="parity 2 + parity 2", **terms):
    """The code of a game of one hand, in which only the winner lays."""
    position = last_card(*[1] * (1 + len(rivals)), rules={"phases": [phase]}, hand=1)
    position["seats"][0]["groups"] = [
        {"kind": kind, "cards": _CARDS[kind][at][: int(size)]}
        for at, (kind, size) in enumerate(map(str.split, phase.split("+")))
    ]
    code = server.table_at(position, [winner, *rivals], **terms)
    winner.play(code, "discard Y1")
    return code


_CARDS = {
    "parity": (["R10", "B10"], ["R12", "B12"]),
    "set": (["R10", "B10", "G10"], ["R12", "B12", "G12"]),
    "run": (["R2", "R3", "R4", "R5"], ["B2", "B3", "B4", "B5"]),
}


def copy_game(server, code, times, first_at=0, step=1, snapshots=None):
    """Store a table's game again, as a node that knows nothing of progress would.

    The copies end `step` seconds apart. `snapshots` can give each its own. Returns their codes.
    """
    codes = [f"{code}-{first_at}-{number}" for number in range(times)]
    with server.site.database.writing() as connection:
        stored = connection.scalar(select(games.c.snapshot).filter_by(code=code))
        originals = connection.execute(select(results).filter_by(code=code)).mappings().all()
        copies = zip(codes, snapshots or [stored] * times, strict=True)
        connection.execute(
            insert(games), [{"code": c, "game": 1, "snapshot": s} for c, s in copies]
        )
        for result in originals:
            rows = [{**result, "code": c, "at": first_at + n * step} for n, c in enumerate(codes)]
            connection.execute(insert(results), rows)
    return codes


def snapshot_of(server, code):
    with server.site.database.reading() as connection:
        return connection.scalar(select(games.c.snapshot).filter_by(code=code))


def relabelled(server, code, **which):
    """Make a finished game a `daily` or a `challenge`, without the cost of playing one."""
    snapshot = write_snapshot(replace(table_in(snapshot_of(server, code)), **which))
    edit(server, update(games).filter_by(code=code).values(snapshot=snapshot))
    return code


def set_accuracy(server, code, player, accuracy):
    """As if the game had been reviewed."""
    edit(server, delete(reviews).filter_by(code=code))
    edit(server, insert(reviews).values(code=code, game=1, review="{}"))
    edit(server, insert(accuracies).values(code=code, game=1, player=player.id, accuracy=accuracy))
