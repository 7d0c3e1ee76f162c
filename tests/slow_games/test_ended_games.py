"""One who was away learns that a game over days has ended."""

from tensteps.site.notices.delivery import REMIND_AFTER
from tensteps.table.play.timers import DAY
from tests.notices.games import looking
from tests.positions import last_card


def finished(server, winner, loser, **terms):
    code = server.table_at(last_card(3, 1), [winner, loser], **terms)
    winner.play(code, "discard Y1")
    return code


def ended(player):
    games = player.get("/api/me/ended-games")["games"]
    return [(game["code"], game["place"], game["has_won"]) for game in games]


def test_only_games_over_days_are_listed_and_for_two_weeks(server, ann, bob):
    first = finished(server, ann, bob, clock=DAY)
    finished(server, ann, bob, clock=60)
    server.skip(13 * DAY)
    second = finished(server, bob, ann, clock=DAY)
    assert ended(ann) == [(second, 2, False), (first, 1, True)]
    server.skip(DAY + 1)
    assert ended(ann) == [(second, 2, False)]


def test_the_end_of_a_game_over_days_is_told_to_those_who_did_not_see_it(server, push, ann, bob):
    live, watched, code = (
        server.table_at(last_card(3, 1), [ann, bob], clock=clock) for clock in (600, DAY, DAY)
    )
    anns, bobs = push.subscribe(ann), push.subscribe(bob)
    ann.play(live, "discard Y1")
    with looking(bob, watched):
        ann.play(watched, "discard Y1")
        assert bobs.notices() == []
    ann.play(code, "discard Y1")
    server.skip(REMIND_AFTER + 1)
    assert anns.notices() == []
    assert [(each["title"], each["body"], each["tag"]) for each in bobs.notices()] == [
        ("Game over", "See how your game with Ann ended.", f"turn:{code}")
    ]


def test_a_rematch_hides_the_game_only_from_those_who_have_answered_it(server, ann, bob):
    code = finished(server, ann, bob, clock=DAY)
    ann.do(code, "rematch")
    assert (ended(ann), ended(bob)) == ([], [(code, 2, False)])
    bob.do(code, "leave")
    assert ended(bob) == []
