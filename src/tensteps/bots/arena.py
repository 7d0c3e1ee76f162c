"""Matches between bots. Each deal is played once for every rotation of the seats."""

import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Final, NamedTuple

from tensteps.bots.cores import cores
from tensteps.bots.external_bot import ExternalBot, Forfeit, command_of
from tensteps.bots.levels import LEVELS, choose
from tensteps.game.dealing import deal, new_game
from tensteps.game.errors import IllegalMove
from tensteps.game.rules import Rules
from tensteps.game.shuffle import seed_from
from tensteps.game.state import State
from tensteps.game.turn.moves import read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import View, view_of

MOST_HANDS: Final = 300  # Bots that never lay would otherwise play for ever.

Bot = Callable[[View, int], str]  # A view and a seed give a move.


class Match(NamedTuple):
    bots: list[Bot]
    games: int
    seed: int = 0
    rules: Rules = Rules()


class Outcome(NamedTuple):
    """One game. Its lists are by bot, not by seat."""

    shares: list[float]  # Those who tie for first divide the win. All 0 if it never ended.
    seconds: list[list[float]]  # What each decision took.
    forfeit: tuple[int, str] | None = None  # Who, and why.


def bot_named(name: str, timeout: float) -> Bot:
    """A level, or else a command. Raises ValueError if it is neither."""
    for level in LEVELS:
        if level == name.strip().lower():
            return partial(choose, level)
    try:
        return ExternalBot(command_of(name), timeout)
    except ValueError as error:
        levels = ", ".join(LEVELS)
        raise ValueError(f"{name!r} is neither a level ({levels}) nor a command: {error}") from None


def outcomes(match: Match, jobs: int | None = None) -> Iterator[Outcome]:
    """Every game in order, played by `jobs` processes: by default, one for each core."""
    jobs = min(jobs or cores(), match.games)
    if jobs == 1:
        try:
            yield from map(partial(play_game, match), range(match.games))
        finally:
            for bot in match.bots:
                _stop(bot)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (match,))
    try:
        yield from pool.map(_play_in_worker, range(match.games))
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(match: Match, number: int) -> Outcome:
    seats = len(match.bots)
    deal_number, rotation = divmod(number, seats)
    state = new_game(match.rules, seats, seed_from(f"{match.seed} {deal_number}".encode()))
    seconds: list[list[float]] = [[] for _ in match.bots]
    while state.step != "over":
        if state.step == "deal":
            if state.hand >= MOST_HANDS:
                return Outcome([0] * seats, seconds)
            state = deal(state)
        at = (state.turn + rotation) % seats
        try:
            state = _move(state, match.bots[at], match.seed + number, seconds[at])
        except Forfeit as cause:
            _stop(match.bots[at])  # Whatever else it has printed is no answer to the next view.
            shares = [(other != at) / (seats - 1) for other in range(seats)]
            return Outcome(shares, seconds, (at, str(cause)))
    won = [state.seats[(at - rotation) % seats].place == 1 for at in range(seats)]
    return Outcome([each / sum(won) for each in won], seconds)


def _move(state: State, bot: Bot, seed: int, seconds: list[float]) -> State:
    # Another program's processor time cannot be read from here, so the wait for it is timed.
    clock = time.perf_counter if isinstance(bot, ExternalBot) else time.thread_time
    view = view_of(state, state.turn)
    start = clock()
    move = bot(view, seed)
    seconds.append(clock() - start)
    try:
        return play(state, read_seat_move(move))
    except IllegalMove as error:
        raise Forfeit(f"played {move[:60]!r}, which is illegal ({error.code}): {error}") from None


def _stop(bot: Bot) -> None:
    if isinstance(bot, ExternalBot):
        bot.stop()


_worker_match: Match  # A worker keeps its match, so that external bots run on from game to game.


def _start_worker(match: Match) -> None:
    global _worker_match
    _worker_match = match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.


def _play_in_worker(number: int) -> Outcome:
    return play_game(_worker_match, number)
