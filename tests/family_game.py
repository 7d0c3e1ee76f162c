"""A game at a real table, to which all that a record of version 2 can tell has happened."""

from unittest.mock import patch

from tensteps.table.seats import seating
from tests.positions import act

NONCE = "ab" * 16


def ann_opens():
    """Or an AI player might go out before anything else could happen in the first hand."""
    return patch.object(seating, "new_secret", lambda: bytes([4]) * 32)


def family_game(server, ann, bob):
    """Cy takes Bob's seat in hand 1, and Di joins for hand 2. Then Ed takes Cy's, and they stop."""
    cy, di, ed = map(server.player, ["Cy", "Di", "Ed"])
    rules = {"phases": ["parity 3 + parity 3"] * 6, "head_start": [0, 1], "swap": True}
    with ann_opens():
        code = server.waiting_room([ann, bob, "normal"], rules=rules)
    bob.do(code, "nonce", commitment=ann.table(code)["commitment"], nonce=NONCE)
    ann.do(code, "start")
    bob.do(code, "leave")
    let_in(ann, code, cy, seat=1)
    _play_the_hand(code, ann, cy)
    let_in(ann, code, di)
    for player in (ann, cy):
        player.do(code, "ready")
    _play_the_hand(code, ann, cy, di)
    cy.do(code, "leave")
    let_in(ann, code, ed, seat=1)
    for player in (ann, di, ed):
        player.do(code, "stop")
    return code, cy, di, ed


def let_in(host, code, latecomer, **where):
    latecomer.do(code, "ask-to-play")
    [asking] = host.table(code)["joining"]["waiting"]
    host.do(code, "let-in", ticket=asking["ticket"], **where)


def _play_the_hand(code, *players):
    while True:
        for player in players:
            if player.table(code)["view"]["step"] in ("deal", "over"):
                return
            act(player, code)
