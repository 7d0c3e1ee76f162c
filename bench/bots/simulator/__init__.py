"""The C simulator as `lib`, compiled on import, and the package's objects in its form."""

import os
import platform
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from cffi import FFI

from bench.bots.feature_names import FEATURE_NAMES
from tensteps.bots.expert.card_vectors import FACE_INDEX, FACES, Array, counts, mask_vector
from tensteps.bots.expert.estimates import FACE_RELATIONS, FADING
from tensteps.bots.expert.hand_value import HandValue, hand_value
from tensteps.bots.expert.model import Model
from tensteps.bots.expert.phase_shape import phase_mix, phase_shape
from tensteps.bots.expert.plans import all_plans
from tensteps.bots.history import histories
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Cards, cards_named
from tensteps.game.kinds import Kind, Slot
from tensteps.game.messages.phrases import face_of
from tensteps.game.phases import Phase, write_phase
from tensteps.game.rules import Rules

HERE = Path(__file__).parent
WIDE = " -mprefer-vector-width=512" if platform.machine() == "x86_64" else ""
FLAGS = os.environ.get("CFLAGS", f"-O3 -march=native -ffast-math{WIDE}").split()

ffi = FFI()
ffi.cdef((HERE / "simulator.h").read_text())
with tempfile.TemporaryDirectory() as scratch:
    built = Path(scratch, "simulator.so")
    subprocess.run(
        ["cc", *FLAGS, "-shared", "-fPIC", HERE / "simulator.c", "-o", built, "-lm"], check=True
    )
    lib = ffi.dlopen(str(built))


def mask(faces: Array) -> int:
    return sum(1 << int(at) for at in np.flatnonzero(faces))


@cache
def group(
    kind: Kind, slots: tuple[Slot, ...], cards: Cards = ()
) -> tuple[int, bool, int, int, int]:
    """A group of a plan or, with its cards, one on the table."""
    first = face_of(slots[0])
    low = first.number if kind.is_run else 1
    wilds = sum(1 << (low + at) % 32 for at, card in enumerate(cards) if card is WILD)
    fits = mask(mask_vector(slots[0]))
    if kind.is_run:  # From the first slot's number, to all twelve in the same colours.
        fits = (fits >> (low - 1)) * 0xFFF
    return fits, kind.is_run, low, low + len(slots) - 1, wilds


@cache
def phase(needs: Phase):
    if len(needs) > lib.GROUPS or len((plans := all_plans(needs)).each) > lib.PLANS:
        raise ValueError(f"the simulator has no room for the plans of {write_phase(needs)}")
    made = ffi.new("Phase *")
    made.plans, made.groups, made.slots = len(plans.each), len(needs), len(plans.faces)
    made.size, made.shape, made.mix = (
        sum(n.size for n in needs),
        phase_shape(needs),
        phase_mix(needs),
    )
    made.slot, made.demand = list(map(mask, plans.faces)), plans.demand.T.astype(int).tolist()
    if plans.inside is not None:
        made.overlaps, made.inside = True, list(map(mask, plans.inside.T))
    made.layout = [
        [group(need.kind, pattern.slots) for need, pattern in zip(needs, plan, strict=True)]
        for plan in plans.each
    ]
    return made


def _number_relations() -> Array:
    """By number, other number and relation. The two relations that depend on colour are 0."""
    by_face = FACE_RELATIONS.reshape(lib.NORMALS, -1, lib.NORMALS)
    relations = by_face[:12, :, 12:24].transpose(0, 2, 1)  # From the first colour to the second.
    return np.pad(relations, ((0, 0), (0, 0), (0, 12 - relations.shape[2])))


class PackedModel:
    """Keeps alive the arrays that `pointer` refers to."""

    def __init__(self, model: Model, is_released: bool = False) -> None:
        self.pointer, self.is_released = ffi.new("Model *"), is_released
        self.replace(model)

    def replace(self, model: Model) -> None:
        """Every seat that was given this model now plays by the new one."""
        *hidden, last = model.rival_network
        last = np.pad(last, ((0, 0), (0, lib.LANES - last.shape[1])))
        self.arrays = (
            list(map(_floats, [*hidden, last])),
            [_floats(model.weights[question]) for question in FEATURE_NAMES],
            [list(map(_floats, model.corrections[question])) for question in FEATURE_NAMES],
            _floats(_number_relations()),
        )
        self.pointer[0] = (*self.arrays, self.is_released)


def _floats(array: Array):
    """A copy that starts on a cache line, since a vector that crosses two loads at half speed."""
    room = np.empty(array.size + lib.LANES, "f4")
    aligned = room[-room.ctypes.data // 4 % lib.LANES :][: array.size]
    aligned[:] = array.ravel()
    return ffi.from_buffer("float[]", aligned)


def new_table(rules: Rules, seats: int, random_state: int = 1):
    options = rules.exact_lay, rules.skip == "next", rules.swap
    return ffi.new("Table *", (seats, *options, _costs(rules), random_state))


@cache
def _costs(rules: Rules) -> list[int]:
    return [rules.cost(card) for card in FACES]


def take_seat(
    seat, rules: Rules, done: int, value: HandValue, model: PackedModel, style: int
) -> None:
    seat.phase, seat.model, seat.style = phase(rules.phase(done + 1)), model.pointer, style
    seat.hits_rivals = done + 1 >= rules.hit_from
    seat.laying_finishes = done + 1 == len(rules.phases) and rules.advance == "lay"
    seat.laying, seat.denying, seat.point = value


def table_of(obs: Observation, model: PackedModel, style: int = lib.BEST):
    """The table as this seat sees it: the piles are empty, and rivals hold only wilds."""
    view, discards = obs.view, cards_named(obs.view["discards"])
    table = new_table(obs.rules, len(view["seats"]))
    table.turn, table.turns, table.deck = obs.seat, view["turns"], view["deck"]
    table.discards, table.discard = len(discards), [FACE_INDEX[card] for card in discards]
    laid = counts(card for group in obs.table.values() for card in group.cards)
    table.laid = laid.astype(int).tolist()
    for at, (shown, history) in enumerate(zip(view["seats"], histories(obs), strict=True)):
        seat, done = table.seat[at], len(shown["done"])
        take_seat(seat, obs.rules, done, hand_value(obs, at), model, style)
        cards = obs.cards if at == obs.seat else [WILD] * shown["cards"]
        seat.cards, seat.skipped = counts(cards).astype(int).tolist(), shown["skipped"]
        seat.score = shown["score"]
        groups = [
            group(g.kind, g.slots, g.cards) for place, g in obs.table.items() if place[0] == at
        ]
        seat.groups, seat.group = len(groups), groups
        rows = [
            counts(seen, fade) for seen in (history.thrown, history.passed) for fade in (1, FADING)
        ]
        seat.history = (
            counts(history.holds).tolist(),
            *(row.tolist() for row in rows),
            history.taken,
        )
    return table
