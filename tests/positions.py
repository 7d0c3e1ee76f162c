"""Positions for tests of the site, and a way to play on from them."""

from tensteps.bots.levels import choose
from tests.serving import until

SHORT = {"phases": ["parity 2 + parity 2"] * 3}  # Almost any card can be added.


def opening(players, **fields):
    """Seat 0 is to draw, and nobody is near their phase, so turns just go round."""
    seats = [{"cards": [f"R{seat + 1}", f"B{seat + 2}", f"G{seat + 6}"]} for seat in range(players)]
    deck = [f"Y{number}" for number in range(11, 0, -1)]
    rules = {"phases": ["run 10"] * 3}
    return {"rules": rules, "seats": seats, "discards": ["Y12"], "deck": deck, **fields}


def last_card(*phases, rules=(), hand=2):
    """Seat 0 is down, and goes out by `discard Y1`. The others hold 5 points each."""
    seats = [{"phase": phase, "cards": [f"G{at + 1}"]} for at, phase in enumerate(phases)]
    groups = [{"kind": "parity", "cards": [f"R{even}", f"B{even}"]} for even in (10, 12)]
    seats[0] |= {"cards": ["Y1"], "groups": groups}
    rules = SHORT | dict(rules)
    return {"rules": rules, "hand": hand, "step": "play", "seats": seats, "discards": ["Y12"]}


def act(player, code):
    """Do the one thing that the table awaits from this player, if any. Returns the table."""
    table = player.table(code)
    if table["status"] != "playing" or table["seat"] is None:
        return table
    view = table["view"]
    if view["step"] == "deal":
        answer = player.call("POST", f"/api/tables/{code}/ready")
    elif view["turn"] == table["seat"]:
        move = choose("normal", view)
        answer = player.call("POST", f"/api/tables/{code}/moves", seq=table["seq"], move=move)
    else:
        return table
    assert answer.status_code in (200, 409), answer.text  # A stand-in may have moved first.
    return answer.json() if answer.is_success else table


def play_until(code, players, condition):
    until(lambda: any(condition(act(player, code)) for player in players))


def play_out(code, *players):
    while True:
        for player in players:
            if (table := act(player, code))["status"] == "over":
                return table
