import pytest

from tests.game.notation import after, each, refusal, refused, seat, table


def with_a_skip(*rivals, **rules):
    return table(seat("S R1"), *rivals, rules=rules)


def test_a_target_misses_one_turn_and_no_more():
    game = with_a_skip(seat("B1 B2"), seat("G1"))
    assert each(after(game, "discard S 2"), "skipped") == [False, False, True]
    assert after(game, "draw deck", "discard B1")["turn"] == 0
    assert after(game, "draw deck", "discard R1", "draw deck", "discard B2")["turn"] == 2


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("discard S", "Choose who misses a turn."),
        ("discard S 0", "You cannot skip yourself."),
        ("discard S 1", "That player is already going to miss a turn."),
        ("discard S 2", "Nobody is playing in that seat."),
        ("discard S 5", "Nobody is playing in that seat."),
        ("discard R1 3", "Only a Skip is aimed at a player."),
    ],
)
def test_the_target_is_a_rival_that_is_playing_and_not_yet_skipped(move, sentence):
    game = with_a_skip(seat(skipped=True), seat(place=1), seat(), seat(), places=3)
    assert game.legal_moves() == ["discard R1", "discard S 3", "discard S 4"]
    error = refused(game, move)
    assert (error.code, str(error)) == ("bad-target", sentence)


def test_the_only_possible_target_need_not_be_named():
    assert after(with_a_skip(seat(), seat(skipped=True)), "discard S")["turn"] == 0


def test_a_skip_for_the_next_seat_passes_over_one_that_has_finished():
    game = with_a_skip(seat(place=1), seat(), seat(), skip="next", places=3)
    assert game.legal_moves() == ["discard R1", "discard S"]
    assert refusal(game, "discard S 3") == "bad-target"
    assert after(game, "discard S")["turn"] == 3


def test_a_missed_turn_is_not_counted_as_played():
    assert after(with_a_skip(seat()), "discard S")["turns"] == 1
