"""The lesson's cards and moves. The learner has seat 0, and a rival who is a phase ahead seat 1."""

from typing import Final, NamedTuple


class Beat(NamedTuple):
    """One thing that happens. With no move, the learner only reads."""

    says: str  # Its words are `lesson-SAYS-title` and `lesson-SAYS`, in lesson.ftl.
    move: str | None = None
    points_at: str = ""  # Cards of the hand. By default, those that the move plays.
    shortcuts: bool = False  # The one-tap ways to add and discard, once the long ways are known.


POSITION: Final = {
    "seats": [
        {"cards": ["G1", "R2", "B4", "G6", "B7", "Y8", "R10", "R11", "B11", "S"]},
        {"cards": ["R12", "B12", "G12", "R5", "Y6", "G7", "Y1", "B3", "Y3", "R6"], "phase": 2},
    ],
    "deck": ["G11", "G9", "G10", "W", "Y11", "B9"],
    "discards": ["Y5"],
}

BEATS: Final = (
    Beat("goal"),
    Beat("near", points_at="G1 R11 B11"),
    Beat("draw", "draw deck"),
    Beat("set", points_at="R11 B11 G11"),
    Beat("discard", "discard G6"),
    Beat("rival", "draw deck"),
    Beat("rival", "discard Y1"),
    Beat("take", "draw discard"),
    Beat("discard-again", "discard B7"),
    Beat("rival-again", "draw deck"),
    Beat("rival-again", "discard G9"),
    Beat("draw-again", "draw deck"),
    Beat("wild", points_at="G1 Y1 W"),
    Beat("lay", "lay"),
    Beat("down", "discard Y8"),
    Beat("rival-lays", "draw discard"),
    Beat("rival-lays", "lay"),
    Beat("rival-lays", "discard R6"),
    Beat("draw-when-down", "draw deck"),
    Beat("add", "hit Y11 0.1"),
    Beat("run", "hit B4 1.1"),
    Beat("skip", "discard S 1"),
    Beat("skipped", "draw deck"),
    Beat("add-all", "hit B9 1.1", points_at="B9 R10", shortcuts=True),
    Beat("add-all", "hit R10 1.1", shortcuts=True),
    Beat("out", "discard R2", shortcuts=True),
    Beat("points"),
    Beat("climb"),
)
