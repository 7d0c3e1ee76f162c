"""Reads and checks a record: the game is dealt from its seed and played again."""

from tensteps.game.dealing import new_game
from tensteps.game.errors import IllegalMove, InvalidRules
from tensteps.game.records.lines import SECRET, Lines
from tensteps.game.records.record import Entrant, Hand, Outcome, Record
from tensteps.game.records.versions import version_for
from tensteps.game.records.writing import END, deal_lines, result_lines, score_lines
from tensteps.game.rules import OPTIONS, PLAYERS, Rules, read_rules
from tensteps.game.score_sheet import hand_result
from tensteps.game.shuffle import commitment_to, seed_from
from tensteps.game.state import Played, State
from tensteps.game.turn.moves import read_move
from tensteps.game.turn.play import play


def read_record(file: bytes) -> Record:
    """Raises `BadRecord` at the first line that is damaged, or is not what the game would give."""
    lines = Lines(file)
    (table,) = lines.match(r"table: (\S+)", "the table’s code")
    (game,) = lines.match(r"game: ([0-9]{1,9})", "the game’s number")
    (ended,) = lines.match(r"ended: (.+)", "the time at which the game ended")
    secret, rules, entrants = _secret(lines), _rules(lines), _entrants(lines)
    seed = seed_from(secret, (entrant.nonce for entrant in entrants))
    hand, state = _hand(lines, new_game(rules, len(entrants), seed))
    hands = [hand]
    while state.step == "deal" and not lines.comes("result:"):
        hand, state = _hand(lines, _move(lines, state)[1])
        hands.append(hand)
    outcomes = tuple(Outcome(seat.place, len(seat.done), seat.score) for seat in state.seats)
    lines.expect(result_lines(outcomes), "the moves")
    lines.match(END, f"“{END}”")
    lines.close()
    return Record(table, int(game), ended, secret, entrants, tuple(hands), outcomes)


def _secret(lines: Lines) -> bytes:
    (commitment,) = lines.match(r"commitment: ([0-9a-f]{64})", "the commitment")
    (digits,) = lines.match(f"{SECRET}([0-9a-f]{{64}})", "the secret, as 64 hex digits")
    secret = bytes.fromhex(digits)
    if commitment_to(secret) != commitment:
        raise lines.fault("the secret does not match the commitment")
    return secret


def _rules(lines: Lines) -> Rules:
    phases: list[str] = []
    options: dict[str, object] = {"phases": phases}
    while not phases or lines.comes("phase "):
        number = len(phases) + 1
        phases += lines.match(f"phase {number}: (.+)", f"phase {number}")
        rules = _playable(lines, options)
    while lines.comes("rule "):
        option, value = lines.match(r"rule (\w+): (.+)", "an option and its value")
        if option in options:
            raise lines.fault("this rule has been given already")
        if option not in OPTIONS:
            advice = ": upgrade Ten Steps" if lines.version > 1 else ""
            raise lines.fault(f"this release has no rule “{option[:40]}”{advice}")
        options[option] = OPTIONS[option].read(value)
        rules = _playable(lines, options)
        if version_for(rules) > lines.version:
            raise lines.fault(f"a record of version {lines.version} cannot have this rule")
    return rules


def _playable(lines: Lines, options: dict[str, object]) -> Rules:
    try:
        return read_rules(options)
    except InvalidRules as error:
        raise lines.fault(str(error)) from None


def _entrants(lines: Lines) -> tuple[Entrant, ...]:
    entrants: list[Entrant] = []
    while (seat := len(entrants)) < min(PLAYERS) or (seat < max(PLAYERS) and lines.comes("seat ")):
        kind, left, name = lines.match(rf"seat {seat} \((\w+)(, left)?\): (.+)", f"seat {seat}")
        nonce = ""
        if lines.comes("nonce "):
            (nonce,) = lines.match(f"nonce {seat}: ([0-9a-f]{{32}})", f"the nonce of seat {seat}")
            if kind != "human":
                raise lines.fault("an AI seat has a nonce, so the server could pick the deals")
        entrants.append(Entrant(name, kind, bool(left), bytes.fromhex(nonce)))
    return tuple(entrants)


def _hand(lines: Lines, dealt: State) -> tuple[Hand, State]:
    lines.expect(deal_lines(dealt), "the secret and the nonces")
    state, moves = dealt, []
    while not lines.comes("result:"):
        before = state
        played, state = _move(lines, before)
        moves.append(played)
        if not state.in_hand:
            result = hand_result(before, state)
            lines.expect(score_lines(result), "the moves")
            return Hand(dealt, tuple(moves), result), state
    return Hand(dealt, tuple(moves), None), state


def _move(lines: Lines, state: State) -> tuple[Played, State]:
    (move,) = lines.match(f"{state.turn}: (.+)", f"a move by seat {state.turn}")
    try:
        return Played(state.turn, move), play(state, read_move(move))
    except IllegalMove as refusal:
        raise lines.fault(f"the rules refuse this move: {refusal}") from None
