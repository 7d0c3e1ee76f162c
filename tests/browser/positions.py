"""Positions for the browser tests. The player is in seat 0."""

LONGEST_NAMES = [
    "Maximiliana Featherstonehaugh II",
    "W" * 32,
    "Wolfgang Amadeus Mozart",
    "محمد عبد الرحمن",
]


def seat(cards="", *groups, **fields):
    """A seat that holds `cards`, with groups such as "run: R3 B4 W G6"."""
    laid = [group.split(": ") for group in groups]
    groups = [{"kind": kind, "cards": cards.split()} for kind, cards in laid]
    return {"cards": cards.split(), "groups": groups, **fields}


def position(*seats, deck="", discards="Y12", **fields):
    return {"seats": list(seats), "deck": deck.split(), "discards": discards.split(), **fields}


RIVAL = seat("Y1 Y3 G5 B7 Y9 G11 B12 R2 G4 Y6")

TO_DRAW = position(seat("R1 B2 G3 R5 B5 Y7 G8 R10 B11 W"), RIVAL, deck="G9 Y2 B1 R12")
TO_DISCARD = position(seat("R1 B2 G3 R5 B6 Y7 G8 G9 R10 B11 W"), RIVAL, step="play")
TO_LAY = position(seat("R5 B5 G5 Y5 R8 B8 G8 Y2 B10 R11 G12"), RIVAL, step="play")
TO_LAY_WILDS = position(seat("B6 G6 R6 W W R9 R10 B1 G1 S S", phase=2), RIVAL, step="play")
TO_HIT = position(
    seat("R7 B9 Y2 W", "set: R5 B5 G5", "set: R9 G9 Y9"),
    seat("Y1 G11 B12", "set: R8 B8 G8", "run: B3 W Y5 G6", phase=2),
    step="play",
)
TO_GO_OUT = position(seat("B2", "set: R5 B5 G5", "set: R9 G9 Y9"), RIVAL, step="play")
TO_WIN = {**TO_GO_OUT, "rules": {"phases": ["set 3 + set 3"]}}
TO_WIN_CHIPS = position(
    {**TO_GO_OUT["seats"][0], "phase": 1, "done": [2, 3]},
    {**RIVAL, "phase": 1},
    rules={"phases": ["set 3 + set 3", "run 7", "run 8"], "order": "free"},
    step="play",
)
TO_SKIP = position(
    seat("S R1 B2 G3 R5 B6 Y7 G8 G9 R10 B11"),
    RIVAL,
    seat("Y2 B1 R4", "run: R3 B4 Y5 G6 R7 B8 R9", phase=4),
    step="play",
)

MID_GAME = position(
    seat("G2 Y4 B7 R11 W", "set: R9 B9 G9", "run: B3 R4 W Y6", phase=2, score=15),
    seat("Y1 G11 B12", "set: R7 Y7 W G7", "run: Y8 R9 B10 G11", phase=3, score=5),
    seat("Y1 Y3 G5 B1 Y9 G10 B12 R2 G4 Y6", phase=2, score=70),
    seat("R1 B2 R12 Y11", "set: G8 B8 Y8", "set: R3 W G3", phase=1, score=125),
    discards="B6 S R10",
    step="play",
    hand=3,
)

FOUR_AT_WORK = position(
    seat("R1 R3 B4 B6 G8 G9 Y11 Y12 W S", phase=1, score=1005),
    seat("Y1 G11 B12", "set: R7 Y7 W G7", "run: Y8 R9 B10 G11", phase=2, score=995),
    seat("Y1 Y3 G5 B1 Y9 G10 B12 R2 G4 Y6", phase=1, score=450),
    seat("R1 B2 R12 Y11 G1 G2 G3 B3 B5 R5", phase=2, score=125),
    rules={"phases": ["colour-parity 4 + colour-run 6", "set 4 + run 4"]},
    turn=1,
)

CROWDED = position(
    seat("R1 B1 G1 Y2 R3 G4 B6 Y10 R11 W S", phase=10, score=1005),
    seat("R2", "set: R5 B5 G5 Y5 W R5", "set: R12 B12 G12", phase=10, score=995),
    seat("B2 G2", "set: R7 B7 G7 Y7", "set: R10 B10 G10 W", phase=7, score=450, skipped=True),
    seat("Y1", "set: R8 B8 G8", "run: B1 R2 G3 Y4 W G6 W B8 R9 G10 B11 Y12", phase=2, score=120),
    seat("Y3 B3", "set: R9 B9 G9 Y9", "run: Y6 R7 G8 B9", phase=3, score=300),
    seat("B4 R4 G4", "set: G11 Y11 R11", "set: R6 B6 W Y6", phase=1, score=75),
    step="play",
    hand=14,
)
TWELVE_GROUPS = {
    **CROWDED,
    "seats": [
        seat("Y2 R3 W S", "set: R1 B1 G1 Y1 R1", "set: Y10 R10 B10", phase=10, score=1005),
        *CROWDED["seats"][1:],
    ],
}
_LAST_CARD = {**TWELVE_GROUPS["seats"][0], "cards": ["Y2"]}
CROWD_TO_WIN = {**CROWDED, "seats": [_LAST_CARD, *CROWDED["seats"][1:]]}
CROWD_TO_GO_OUT = {
    **CROWD_TO_WIN,
    "seats": [{**each, "phase": min(each["phase"], 9)} for each in CROWD_TO_WIN["seats"]],
}


def _three_sets(cards, first, colours, **fields):
    """A seat that has laid the numbers from `first`. A W among the `colours` ends the first set."""
    sets = [" ".join(f"{colour}{first + at}" for colour in colours[:3]) for at in range(3)]
    sets[0] += " W" * colours.count("W")
    return seat(cards, *(f"set: {cards}" for cards in sets), **fields)


# Every seat is down on three groups, and a 4 could be added to seat 1's first or swapped into it.
EIGHT_DOWN = position(
    _three_sets("G4 Y7 W S", 1, "RBG", phase=9, score=1005),
    _three_sets("G1 Y1", 4, "RBGW", phase=9, score=999),
    _three_sets("G2 Y2", 7, "RBG", phase=7, score=450),
    _three_sets("G3 Y3", 10, "RBGW", phase=2, score=120),
    _three_sets("G5 Y5", 1, "YRB", phase=9, score=1300),
    _three_sets("G6 Y6", 4, "YRB", phase=1, score=75),
    _three_sets("G8 Y8", 7, "YRBW", phase=9, score=1110),
    _three_sets("G9 Y9", 10, "YRB", phase=9, score=1280),
    rules={"phases": ["set 3 + set 3 + set 3"] * 10, "swap": True},
    discards="G12",
    step="play",
    hand=14,
)
_EIGHT_LAST_CARD = {**EIGHT_DOWN["seats"][0], "cards": ["Y12"]}
EIGHT_TO_GO_OUT = {**EIGHT_DOWN, "seats": [_EIGHT_LAST_CARD, *EIGHT_DOWN["seats"][1:]]}
EIGHT_TO_WIN = {**EIGHT_TO_GO_OUT, "rules": {"phases": ["set 3 + set 3 + set 3"] * 9}}
TO_SWAP = position(
    seat("Y4 B8 G12 R1", "set: R5 B5 G5", "set: R9 G9 Y9"),
    seat("Y1 G11 B12", "set: R8 W G8", "run: B3 W W G6", phase=2),
    rules={"swap": True},
    step="play",
)
RUN_OF_TWELVE = position(
    seat("R7 B9", "run: R1 B2 G3 Y4 W R6 B7 G8 Y9 W R11 B12", phase=6),
    RIVAL,
    discards="",
    step="play",
)
FIVE_GROUPS = position(
    seat("R1 B1 G2 Y2 R3 B3 G4 Y4 R6 B6 G12"),
    seat("B2", "set: R7 B7", "set: R8 B8", "set: R9 B9", "set: R10 W", "set: R11 B11"),
    rules={"phases": ["set 2 + set 2 + set 2 + set 2 + set 2"]},
    step="play",
)
TO_CHOOSE = position(
    {**TO_DRAW["seats"][0], "done": [2]}, RIVAL, rules={"order": "free"}, step="choose"
)
FINISHED = position(
    seat(done=list(range(1, 11)), phase=None, place=1, score=140),
    {**RIVAL, "phase": 9},
    seat("R1 B2 G3 R5 B5 Y7 G8 R10 B11 W", phase=8),
    seat("R3 B3 G6 R6 B8 Y8 G9 R9 B10 W", phase=10),
    rules={"places": 3},
    turn=1,
    hand=12,
)
# Throwing the last card leaves both seats finished, on five points each.
TO_TIE = position(
    seat("B2", "set: R5 B5 G5", "set: R9 G9 Y9", score=5),
    seat("Y1", "set: R7 B7 G7", "set: R8 G8 Y8"),
    rules={"phases": ["set 3 + set 3"], "tie": "playoff"},
    step="play",
)
