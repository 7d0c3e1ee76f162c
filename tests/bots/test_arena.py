import json
from importlib.resources import files

import pytest

from tensteps.bots import arena
from tensteps.bots.arena import Match, Outcome, bot_named, outcomes
from tensteps.bots.levels import choose
from tensteps.bots.match_results import Tally, interval
from tensteps.game.rules import read_rules

SHORT = read_rules({"phases": ["set 3 + set 3"]})


def wins(names, games, rules=SHORT, **options):
    match = Match([bot_named(name, 5) for name in names], games, rules=rules)
    return [outcome.shares for outcome in outcomes(match, **{"jobs": 1} | options)]


def test_each_deal_is_played_from_every_seat():
    firsts = [[], [], []]

    def noting(at):
        def bot(view, seed):
            if not any(line["seat"] == view["seat"] for line in view["log"]):
                firsts[at].append((view["seat"], *view["cards"]))
            return choose("normal", view)

        return bot

    rules = read_rules({"phases": ["run 9"]})
    list(outcomes(Match([noting(at) for at in range(3)], 6, rules=rules), jobs=1))
    assert len(set(firsts[0])) == 6
    assert set(firsts[0]) == set(firsts[1]) == set(firsts[2])


def test_equal_bots_therefore_win_equally():
    assert [sum(column) for column in zip(*wins(["normal"] * 3, 12), strict=True)] == [4, 4, 4]


def test_the_results_do_not_depend_on_how_many_cores_play():
    assert wins(["easy", "normal"], 12, jobs=2) == wins(["easy", "normal"], 12)


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("normal", "easy", 30), ("expert", "normal", 20)]
)
@pytest.mark.slow
def test_each_level_beats_the_one_below(better, worse, games):
    assert sum(first for first, _ in wins([better, worse], games, read_rules({}))) > 0.6 * games


def test_a_game_in_which_nobody_lays_is_given_up(monkeypatch):
    def idler(view, seed):
        card = next((card for card in view["cards"] if card != "S"), "S")
        return "draw deck" if view["step"] == "draw" else f"discard {card}"

    monkeypatch.setattr(arena, "MOST_HANDS", 2)
    assert arena.play_game(Match([idler, idler], 1), 0).shares == [0, 0]


@pytest.mark.parametrize(
    ("won", "games", "bounds"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (850, 1000, (0.8265, 0.8708))],
)
def test_intervals_are_wilsons(won, games, bounds):
    assert interval(won, games) == pytest.approx(bounds, abs=1e-4)


def test_a_tally_adds_up_shared_wins_forfeits_and_times():
    tally = Tally("mine")
    tally.add(Outcome([0.5, 0.5], [[0.001] * 98, []]), 0)
    tally.add(Outcome([0, 1], [[0.002, 0.1], []], forfeit=(0, "hung")), 0)
    found = tally.standing()
    assert (found.wins, found.share, found.forfeits, found.decisions) == (0.5, 0.25, 1, 100)
    assert (found.mean_ms, found.p99_ms) == (2, 2)


def test_the_published_tips_have_the_intervals_that_their_games_give():
    tips = json.loads(files("tensteps.bots").joinpath("tips.json").read_text())
    assert len(tips) >= 2
    for tip in tips:
        bounds = interval(tip["share"] * tip["games"], tip["games"])
        assert (tip["low"], tip["high"]) == pytest.approx(bounds, abs=0.0015)
