"""Short ways to a challenge's end, and to a player who has come some way."""

from msgspec.structs import replace
from sqlalchemy import insert

from tensteps.game.cards import names
from tensteps.game.position import read_position
from tensteps.game.rules import write_rules
from tensteps.store import ledger
from tensteps.store.schema.challenges import challenge_tries
from tensteps.store.schema.reviews import accuracies, reviews
from tensteps.table.model import new_change
from tensteps.table.play.starting import seed_of
from tensteps.text.examples import example


def start(player, number=1, **body):
    return player.post("/api/challenges", number=number, **body)["code"]


def listed(player):
    return player.get("/api/challenges")


def seen(player, number=1):
    return listed(player)["challenges"][number - 1]


def before_last_card(player, code, scores):
    """All are down on the last phase. `discard S` ends the game, with these points in all."""

    def decide(table, now):
        rules = table.terms.rules
        last = len(rules.phases)
        phase = rules.phase(last)
        groups = [
            {"kind": need.kind.name, "cards": names(cards)}
            for need, cards in zip(phase, example(phase), strict=True)
        ]
        seat = {"cards": ["S"], "groups": groups, "phase": last, "done": list(range(1, last))}
        own, *rivals = scores
        seats = [seat | {"score": own}, *(seat | {"score": score - 15} for score in rivals)]
        position = {"rules": write_rules(rules), "step": "discard", "seats": seats}
        state = read_position(position | {"hand": table.in_play.hand}, seed_of(table))
        return new_change(replace(table, state=state, seq=table.seq + 1), now, "back")

    server = player.server
    server.run(server.run(server.site.rooms.at(code)).change(decide))


def finish(player, code, scores=(20, 50)):
    before_last_card(player, code, scores)
    assert player.play(code, "discard S")["status"] == "over"
    return code


def win(player, number=1):
    return finish(player, start(player, number))


def lose(player, number=1):
    return finish(player, start(player, number), scores=(50, 20))


def store_wins(player, *accuracy):
    """The first few challenges, each won with this accuracy."""
    wins = [
        {"code": f"{player.id}-{number}", "player": player.id, "number": number}
        for number in range(1, len(accuracy) + 1)
    ]
    with player.server.site.database.writing() as connection:
        connection.execute(insert(challenge_tries).values(stake=0, is_won=True), wins)
    for each, value in zip(wins, accuracy, strict=True):
        store_review(player, each["code"], value)


def store_review(player, code, accuracy):
    game = {"code": code, "game": 1}
    with player.server.site.database.writing() as connection:
        connection.execute(insert(reviews), game | {"review": "{}"})
        connection.execute(insert(accuracies), game | {"player": player.id, "accuracy": accuracy})


def leave_with(player, chips):
    """The house takes the rest."""
    change = {player.id: chips - player.balance()[0]}
    with player.server.site.database.writing() as connection:
        ledger.lock(connection, change)
        ledger.post(connection, change, "place", player.server.now())
