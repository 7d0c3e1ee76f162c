"""A daily deal, once stored, is recorded, replayed and counted with the cards that were drawn."""

from tensteps.game.cards import names
from tensteps.game.records.reading import read_record
from tests.set_games import daily_game, open_set_game


def test_a_stored_daily_deal_keeps_its_two_ends_over_a_restart(server, ann):
    game = daily_game(server, practice=True, rules={"phases": ["run 9"]})
    code = open_set_game(server, ann, game)
    for turn in range(4):
        if turn == 2:
            server.restart()
        ann.wait_for(code, lambda table: table["view"]["turn"] == 0)
        card = ann.play(code, "draw deck")["view"]["cards"][-1]
        ann.play(code, "discard S 1" if card == "S" else f"discard {card}")
    ann.do(code, "leave")

    at = f"/api/tables/{code}"
    record = read_record(ann.call("GET", f"{at}/record").content)
    deck, drawn = names(record.hands[0].dealt.deck), ([], [])
    for step in ann.get(f"{at}/games/1/hands/1")["steps"][1:]:
        if step["played"]["move"] == "draw deck":
            drawn[step["played"]["seat"]].append(step["drawn"])
    assert record.dealing == "matched" and len(drawn[1]) > 1
    assert drawn == (deck[:4], deck[::-1][: len(drawn[1])])
    counted = [seat["wilds_drawn"] for seat in ann.get(f"{at}/games/1/luck")["seats"]]
    assert [(each["got"], each["tries"]) for each in counted] == [
        (cards.count("W"), len(cards)) for cards in drawn
    ]
