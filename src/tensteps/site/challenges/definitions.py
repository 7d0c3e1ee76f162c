"""The thirty challenges, easiest first. Their words are in text/locales/en/challenges.ftl.

Players' wins are stored by number, so a challenge may be retuned but not moved. After a change,
`python -m bench.challenges` measures how hard and how long each is.
"""

from typing import Final, NamedTuple

from tensteps.game.lists import (
    COLOURS,
    GENTLE,
    MASTERS,
    ODDS_AND_EVENS,
    RUNS,
    STANDARD,
    TWENTY,
    VERY_HARD,
)
from tensteps.game.rules import Rules, read_rules
from tensteps.table.faces import CAST, CastMember

_MEMBERS: Final = {member.name: member for member in CAST}


class Challenge(NamedTuple):
    id: str  # Of its messages.
    stake: int  # With each rival.
    minutes: int  # As measured: the estimate for any rules misses what a twist does to length.
    rivals: tuple[str, ...]
    rules: Rules

    @property
    def cast(self) -> list[CastMember]:
        return [_MEMBERS[name] for name in self.rivals]


def _row(
    id: str, stake: int, minutes: int, rivals: str, phases: tuple[str, ...], **options: object
) -> Challenge:
    rules = read_rules({"phases": phases, **options})
    return Challenge(id, stake, minutes, tuple(rivals.split()), rules)


# Each row has an id, a stake, minutes, rivals, phases, and the options that are not the default.
CHALLENGES: Final = (
    _row("kitchen-table", 5, 9, "Pebble", GENTLE[:5], preset="family"),
    _row("true-colours", 6, 8, "Clover", COLOURS[5:]),
    _row("take-your-pick", 8, 9, "Muffin", STANDARD[:5], order="free"),
    _row("small-change", 10, 8, "Acorn", STANDARD[:4], preset="face-value"),
    _row("fair-swap", 12, 8, "Drizzle", GENTLE[:6], swap=True),
    # 6
    _row("ready-or-not", 14, 9, "Turnip", GENTLE[:6], advance="always"),
    _row("odds-and-evens", 16, 10, "Waffle", ODDS_AND_EVENS),
    _row("wild-chase", 18, 9, "Pebble Clover", GENTLE, swap=True),
    _row("catch-me", 0, 10, "Muffin", COLOURS[:8], head_start=[0, 1]),
    _row("paint-box", 20, 8, "Acorn Drizzle", COLOURS[:8], advance="always"),
    # 11
    _row("on-the-run", 22, 8, "Turnip", RUNS[:6]),
    _row("keep-off", 25, 9, "Waffle", GENTLE[:5], hit_from=6),
    _row("wait-for-it", 28, 7, "Pebble Turnip", STANDARD[:4], hit="next-turn"),
    _row("master-class", 30, 8, "Clover Acorn", MASTERS[:5]),
    _row("travel-light", 32, 6, "Kettle Waffle", COLOURS[:7], winner="lowest-score"),
    # 16
    _row("short-and-sweet", 35, 6, "Otter", STANDARD, order="free", hands=4),
    _row("finders-keepers", 38, 6, "Comet Muffin", STANDARD[:5], swap=True),
    _row("small-steps", 40, 8, "Maple", TWENTY[:8]),
    _row("next-in-line", 45, 6, "Nimbus Drizzle", STANDARD[:4], skip="next"),
    _row("deep-end", 50, 5, "Tinsel", VERY_HARD[:3]),
    # 21
    _row("two-at-a-time", 55, 9, "Spike Jingle", STANDARD[1::2]),
    _row("masters-choice", 60, 7, "Comet Maple", MASTERS[:6], order="free"),
    _row("crowded-climb", 65, 5, "Blaze Kettle", TWENTY[:7]),
    _row("marathon", 70, 6, "Rook", RUNS[6:]),
    _row("flying-colours", 75, 7, "Gizmo", COLOURS[5:], advance="always"),
    # 26
    _row("between-two-fires", 80, 7, "Blaze Rook", ODDS_AND_EVENS[:9]),
    _row("clean-finish", 85, 6, "Saturn", STANDARD[:4], finish="go-out"),
    _row("on-your-own", 90, 8, "Prism", STANDARD[:4], hit_from=5),
    _row("sleight-of-hand", 95, 6, "Tinsel", STANDARD[:4], swap=True),
    _row("summit", 100, 7, "Merlin", STANDARD[7:], order="free"),
)
