"""Reads and checks a record: the game is dealt from its seed and played again."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from tensteps.game.dealing import new_game
from tensteps.game.errors import IllegalMove, InvalidRules
from tensteps.game.records.holders import Holders
from tensteps.game.records.lines import SECRET, Lines
from tensteps.game.records.record import Entrant, Entry, Hand, Outcome, Record
from tensteps.game.records.versions import RULES_OF_VERSION_1, version_for
from tensteps.game.records.writing import END, MATCHED, STOP, deal_lines, result_lines, score_lines
from tensteps.game.rules import OPTIONS, Rules, read_rules
from tensteps.game.score_sheet import hand_result
from tensteps.game.shuffle import commitment_to, seed_from
from tensteps.game.state import Dealing, Played, State
from tensteps.game.turn.moves import Join, Stop, read_move
from tensteps.game.turn.play import play

_NUMBERS: Final = re.compile(r"\[[0-9]{1,2}(?:, [0-9]{1,2})*\]")


def read_record(file: bytes) -> Record:
    """Raises `BadRecord` at the first line that is damaged, or is not what the game would give."""
    lines = Lines(file)
    (table,) = lines.match(r"table: (\S+)", "the table’s code")
    (game,) = lines.match(r"game: ([0-9]{1,9})", "the game’s number")
    (ended,) = lines.match(r"ended: (.+)", "the time at which the game ended")
    dealing, secret, (rules, positions) = _dealing(lines), _secret(lines), _rules(lines)
    holders = Holders(lines, dealing)
    entrants = holders.starting
    if len(rules.head_start) > len(entrants):
        cause = f"there is no seat {len(entrants)} to have a head start"
        raise lines.fault(cause, positions["head_start"])
    seed = seed_from(secret, (entrant.nonce for entrant in entrants))
    hand, state = _hand(lines, holders, new_game(rules, len(entrants), seed, dealing))
    hands = [hand]
    while state.step == "deal" and not lines.comes("result:"):
        hand, state = _hand(lines, holders, *_next_deal(lines, holders, state))
        hands.append(hand)
    outcomes = tuple(Outcome(seat.place, len(seat.done), seat.score) for seat in state.seats)
    lines.expect(result_lines(outcomes), "the moves")
    lines.match(END, f"“{END}”")
    lines.close()
    return Record(table, int(game), ended, secret, entrants, tuple(hands), outcomes)


def _dealing(lines: Lines) -> Dealing:
    if not lines.comes("dealing:"):
        return "standard"
    lines.match(MATCHED, f"“{MATCHED}”")
    lines.require_version_2("a matched deal")
    return "matched"


def _secret(lines: Lines) -> bytes:
    (commitment,) = lines.match(r"commitment: ([0-9a-f]{64})", "the commitment")
    (digits,) = lines.match(f"{SECRET}([0-9a-f]{{64}})", "the secret, as 64 hex digits")
    secret = bytes.fromhex(digits)
    if commitment_to(secret) != commitment:
        raise lines.fault("the secret does not match the commitment")
    return secret


def _rules(lines: Lines) -> tuple[Rules, dict[str, int]]:
    """The rules, and where the line of each option is."""
    phases: list[str] = []
    positions: dict[str, int] = {}
    options: dict[str, object] = {"phases": phases}
    while not phases or lines.comes("phase "):
        number = len(phases) + 1
        phases += lines.match(f"phase {number}: (.+)", f"phase {number}")
        rules = _playable(lines, options)
    while lines.comes("rule "):
        option, value = lines.match(r"rule (\w+): (.+)", "an option and its value")
        if option in options:
            raise lines.fault("this rule has been given already")
        options[option], positions[option] = _value(lines, option, value), lines.position
        rules = _playable(lines, options)
        if option not in RULES_OF_VERSION_1 or version_for(rules) > 1:
            lines.require_version_2("this rule")
    return rules, positions


def _value(lines: Lines, option: str, text: str) -> object:
    if option == "head_start":
        if not _NUMBERS.fullmatch(text):
            raise lines.fault("expected a head start for each seat, such as [0, 2]")
        return [int(number) for number in text[1:-1].split(", ")]
    if option not in OPTIONS:
        advice = ": upgrade Ten Steps" if lines.version > 1 else ""
        raise lines.fault(f"this release has no rule “{option[:40]}”{advice}")
    return OPTIONS[option].read(text)


def _playable(lines: Lines, options: dict[str, object]) -> Rules:
    try:
        return read_rules(options)
    except InvalidRules as error:
        raise lines.fault(str(error)) from None


def _next_deal(lines: Lines, holders: Holders, state: State) -> tuple[State, tuple[Entrant, ...]]:
    """The state once it is dealt, and those who joined for it."""
    joined = []
    while lines.comes("join "):
        joined.append(holders.join(state))
        with _refusals_as_faults(lines):
            state = play(state, Join())
    return _move(lines, state)[1], tuple(joined)


def _hand(
    lines: Lines, holders: Holders, dealt: State, joined: tuple[Entrant, ...] = ()
) -> tuple[Hand, State]:
    """From a deal up to the next one, or to the result."""
    source = "the secret" if dealt.dealing == "matched" else "the secret and the nonces"
    lines.expect(deal_lines(dealt), source)
    state, result = dealt, None
    entries: list[Entry] = []
    while not lines.comes("result:"):
        if lines.comes("takeover "):
            entries.append(holders.take_over(state))
        elif lines.comes(STOP):
            state = _stop(lines, state)
            entries.append(Stop())
        elif not state.in_hand:
            break
        elif lines.comes("join "):
            holders.join(state)  # Which refuses it.
        else:
            before = state
            played, state = _move(lines, before)
            entries.append(played)
            if not state.in_hand:
                result = hand_result(before, state)
                lines.expect(score_lines(result), "the moves")
    return Hand(dealt, tuple(entries), result, joined), state


def _stop(lines: Lines, state: State) -> State:
    lines.match(STOP, f"“{STOP}”")
    lines.require_version_2("a stop")
    if state.stopping:
        raise lines.fault("the game has been stopped already")
    with _refusals_as_faults(lines):
        return play(state, Stop())


def _move(lines: Lines, state: State) -> tuple[Played, State]:
    (text,) = lines.match(f"{state.turn}: (.+)", f"a move by seat {state.turn}")
    with _refusals_as_faults(lines):
        if isinstance(move := read_move(text), Stop | Join):
            raise lines.fault(f"“{move}” is not a seat’s move")
        return Played(state.turn, text), play(state, move)


@contextmanager
def _refusals_as_faults(lines: Lines) -> Iterator[None]:
    try:
        yield
    except IllegalMove as refusal:
        raise lines.fault(f"the rules refuse this move: {refusal}") from None
