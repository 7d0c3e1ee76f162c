"""The C simulator as `lib`, compiled on import, and the package's objects in its form."""

import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from cffi import FFI

from bench.bots.priors import PRIORS
from tensteps.bots.expert.card_vectors import FACE_INDEX, FACES, Array, counts, mask_vector
from tensteps.bots.expert.estimates import FACE_RELATIONS, FADING, phase_shape
from tensteps.bots.expert.hand_value import HandValue, hand_value
from tensteps.bots.expert.model import Model
from tensteps.bots.expert.plans import all_plans
from tensteps.bots.history import histories
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, cards_named
from tensteps.game.kinds import Kind, Slot
from tensteps.game.messages.phrases import face_of
from tensteps.game.phases import Phase
from tensteps.game.rules import Rules

HERE = Path(__file__).parent
FLAGS = os.environ.get("CFLAGS", "-O3 -march=native -ffast-math").split()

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


def group(kind: Kind, slots: tuple[Slot, ...]) -> tuple[int, bool, int, int]:
    if not kind.is_run:
        return mask(mask_vector(slots[0])), False, 1, len(slots)
    return (1 << lib.NORMALS) - 1, True, face_of(slots[0]).number, face_of(slots[-1]).number


@cache
def phase(needs: Phase):
    plans = all_plans(needs)
    assert plans.inside is None, "the simulator knows only phases whose slots do not overlap"
    layout = [
        [group(need.kind, pattern.slots) for need, pattern in zip(needs, plan, strict=True)]
        for plan in plans.each
    ]
    sizes = len(plans.each), len(needs), sum(need.size for need in needs)
    masks = list(map(mask, plans.faces)), list(map(mask, plans.takes))
    return ffi.new("Phase *", (*sizes, phase_shape(needs), *masks, plans.demand.tolist(), layout))


class PackedModel:
    """Keeps alive the arrays that `pointer` refers to."""

    def __init__(self, model: Model) -> None:
        arrays = [
            *model.rival_network,
            *(model.weights[question] for question in PRIORS),
            FACE_RELATIONS,
        ]
        self.arrays = [ffi.from_buffer("float[]", np.ascontiguousarray(a, "f4")) for a in arrays]
        self.pointer = ffi.new("Model *", (self.arrays[:3], self.arrays[3:-1], self.arrays[-1]))


def new_table(rules: Rules, seats: int, random_state: int = 1):
    return ffi.new(
        "Table *", (seats, rules.exact_lay, rules.skip == "next", _costs(rules), random_state)
    )


@cache
def _costs(rules: Rules) -> list[int]:
    return [rules.cost(card) for card in FACES]


def take_seat(
    seat, rules: Rules, done: int, value: HandValue, model: PackedModel, style: int
) -> None:
    seat.phase, seat.model, seat.style = phase(rules.phase(done + 1)), model.pointer, style
    seat.hits_rivals = done + 1 >= rules.hit_from
    seat.is_on_last_phase = done + 1 == len(rules.phases)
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
        groups = [group(g.kind, g.slots) for place, g in obs.table.items() if place[0] == at]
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
