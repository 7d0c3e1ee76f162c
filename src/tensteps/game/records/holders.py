"""The lines of a record that say who has a seat: at the start, by joining, or by taking it over."""

from tensteps.game.dealing import MATCHED_SEATS
from tensteps.game.records.lines import Lines
from tensteps.game.records.record import Entrant, Takeover
from tensteps.game.records.versions import SEATS_OF_VERSION_1
from tensteps.game.rules import PLAYERS
from tensteps.game.state import Dealing, State


class Holders:
    """Who has each seat, as far as the record has been read."""

    def __init__(self, lines: Lines, dealing: Dealing) -> None:
        self._lines = lines
        self._is_matched = dealing == "matched"
        self._holders: list[Entrant] = []
        while len(self._holders) < min(PLAYERS) or lines.comes("seat "):
            self._holders.append(self._starter(seat=len(self._holders)))
        self.starting = tuple(self._holders)

    def _starter(self, seat: int) -> Entrant:
        lines = self._lines
        kind, left, name = lines.match(rf"seat {seat} \((\w+)(, left)?\): (.+)", f"seat {seat}")
        if seat >= SEATS_OF_VERSION_1:
            lines.require_version_2(f"more than {SEATS_OF_VERSION_1} seats")
        self._require_room()
        nonce = ""
        if lines.comes("nonce "):
            (nonce,) = lines.match(f"nonce {seat}: ([0-9a-f]{{32}})", f"the nonce of seat {seat}")
            if self._is_matched:
                raise lines.fault("a matched deal has no nonces")
            if kind != "human":
                raise lines.fault("an AI seat has a nonce, so the server could pick the deals")
        return Entrant(name, kind, bool(left), bytes.fromhex(nonce))

    def join(self, state: State) -> Entrant:
        seat, entrant = self._latecomer("join")
        if state.in_hand:
            raise self._lines.fault("a seat can be added only between hands")
        self._require_room()
        if seat != len(self._holders):
            raise self._lines.fault(f"the new seat should be seat {len(self._holders)}")
        self._holders.append(entrant)
        return entrant

    def take_over(self, state: State) -> Takeover:
        seat, entrant = self._latecomer("takeover")
        if seat not in state.playing:
            raise self._lines.fault(f"seat {seat} is not in play, so nobody can take it over")
        if self._holders[seat].kind == "human" and not self._holders[seat].left:
            raise self._lines.fault(f"a person still has seat {seat}, so nobody can take it over")
        self._holders[seat] = entrant
        return Takeover(seat, entrant)

    def _latecomer(self, word: str) -> tuple[int, Entrant]:
        lines = self._lines
        pattern = rf"{word} ([0-9]) \(human(, left)?\): (.+)"
        seat, left, name = lines.match(pattern, "a seat, and the person who came late to it")
        lines.require_version_2("a latecomer")
        if lines.comes("nonce "):
            lines.take()
            raise lines.fault("a latecomer adds no nonce")
        return int(seat), Entrant(name, "human", bool(left))

    def _require_room(self) -> None:
        if self._is_matched and len(self._holders) == MATCHED_SEATS:
            raise self._lines.fault(f"a matched deal has only {MATCHED_SEATS} seats")
        if len(self._holders) == max(PLAYERS):
            raise self._lines.fault(f"a game has at most {max(PLAYERS)} seats")
