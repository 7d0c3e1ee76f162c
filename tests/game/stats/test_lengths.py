import pytest

from bench import lengths as played
from tensteps.game.kinds import KINDS
from tensteps.game.lists import LISTS, STANDARD
from tensteps.game.rules import PLAYERS, Rules, read_rules
from tensteps.game.scoring import TURNS_PER_SEAT
from tensteps.game.stats.lengths import BREAKS, minutes, phases_for, round_seconds, turns_each
from tensteps.text.catalogue import ENGLISH
from tensteps.text.guide import say_option

TYPED = ("set 3 + parity 5", "colour-run 3 + run 4", "set 4 + colour 4", "run 7 + set 3")


@pytest.mark.parametrize("seats", PLAYERS)
def test_a_longer_break_has_more_phases(seats):
    counts = [phases_for(minutes, ai=seats - 1) for minutes in BREAKS]
    assert counts == sorted(set(counts))


@pytest.mark.slow
@pytest.mark.parametrize("seats", [min(PLAYERS), max(PLAYERS)])
def test_the_turns_of_a_ten_minute_game_come_to_about_ten_minutes(seats):
    games = played.play({"phases": STANDARD[: phases_for(10, ai=seats - 1)]}, seats, games=12)
    seconds = played.turns_each(games, seats) * round_seconds(1, seats - 1)
    assert seconds / 60 == pytest.approx(10, rel=0.25)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 8])
@pytest.mark.parametrize("options", [{}, {"hands": 2}, {"advance": "always"}], ids=str)
def test_a_typed_list_takes_about_as_long_as_estimated(options, seats):
    rules = {"phases": TYPED, **options}
    turns = played.turns_each(played.play(rules, seats, games=12), seats)
    assert turns_each(read_rules(rules), seats) == pytest.approx(turns, rel=0.3)


@pytest.mark.parametrize("phases", [STANDARD, TYPED])
def test_each_hand_allowed_adds_time_until_the_phases_run_out(phases):
    turns = [turns_each(Rules(phases, hands=hands), 4) for hands in (1, 2, 3, 99)]
    assert turns == sorted(set(turns))
    assert turns[-1] == turns_each(Rules(phases), 4)


def test_when_everyone_moves_on_a_number_of_hands_is_that_number_of_phases():
    limited, short = Rules(hands=4, advance="always"), Rules(STANDARD[:4], advance="always")
    assert turns_each(limited, 5) == turns_each(short, 5)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 8])
def test_allowing_for_swaps_brings_the_estimate_nearer(seats):
    turns = played.turns_each(played.play({"phases": TYPED, "swap": True}, seats, games=12), seats)
    allowing, ignoring = (turns_each(Rules(TYPED, swap=swap), seats) for swap in (True, False))
    assert abs(allowing - turns) < abs(ignoring - turns)


@pytest.mark.parametrize("name", LISTS)
def test_a_full_table_takes_longer_than_a_half_full_one(name):
    assert minutes(Rules(LISTS[name]), humans=8, ai=0) > minutes(Rules(LISTS[name]), humans=4, ai=0)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seats", [min(PLAYERS), max(PLAYERS)])
def test_the_easiest_and_hardest_phases_have_a_length_that_a_hand_allows(kind, seats):
    for phase in (f"{kind} 2", f"{kind} 10", " + ".join([f"{kind} 2"] * 5)):
        assert minutes(Rules((phase,)), humans=1, ai=seats - 1) >= 1
        assert turns_each(Rules((phase,), hands=1), seats) <= TURNS_PER_SEAT


@pytest.mark.parametrize(
    ("phases", "said"),
    [
        (STANDARD[:6], "The first 6 of the ten standard phases."),
        (LISTS["masters"], "The ten Masters phases, a harder list."),
        (LISTS["twenty"][:10], "The first 10 phases of the list “Twenty steps”."),
        (TYPED, "A list of 4 phases."),
    ],
)
def test_a_game_is_described_by_the_list_that_it_comes_from(phases, said):
    assert ENGLISH.say(say_option("phases", Rules(phases))) == said
