"""Short games with a mistake that any coach would see."""

import json
from urllib.parse import urlencode

from sqlalchemy import update

from tensteps.store.schema.reviews import reviews
from tests.serving import edit

NEAR = ["R5", "B5", "W", "R8", "B8", "Y2", "B10", "R11", "G12", "Y1", "G3"]
FAR = ["Y3", "Y4", "G6", "B7", "Y9", "G11", "B12", "R2", "G4", "Y6"]
# Seat 0 has drawn, and is one card short of two sets.
ONE_SHORT = {"step": "play", "seats": [{"cards": NEAR}, {"cards": FAR}], "discards": ["G9"]}
# As the first release with reviews stored one.
NOTE = {"hand": 1, "index": 0, "move": "discard W", "better": "discard G12", "cost": 0.5}
NOTE["reason"] = {"id": "list-of-one", "params": {"only": "A reason."}}


def wild_thrown(server, ann, bob, **terms):
    """Ann throws her wild, and Bob passes it by. Then both leave."""
    code = server.table_at(ONE_SHORT, [ann, bob], **terms)
    ann.play(code, "discard W")
    bob.play(code, "draw deck")
    return left(code, ann, bob)


def left(code, *players):
    """The last must be the one to move, so that no stand-in plays."""
    for player in players:
        player.do(code, "leave")
    return code


def review(player, code):
    return player.get(f"/api/tables/{code}/games/1/review")


def store_instead(server, **review):
    edit(server, update(reviews).values(review=json.dumps(review)))


def decision(code, hand=1):
    return f"/api/tables/{code}/games/1/hands/{hand}/decision"


def verdict(player, code, hand=1, **query):
    return player.call("GET", f"/api/tables/{code}/games/1/hands/{hand}/verdict?{urlencode(query)}")
