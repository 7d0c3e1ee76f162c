"""What a word can mean, and the key under which a `phase-words.toml` lists the words for it."""

from typing import Final, Literal, NamedTuple

from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_CARDS
from tensteps.game.rules import MOST_PHASES

Role = Literal[
    # The words of a group.
    "number",
    "noun",  # set, runs, group
    "sized",  # a noun that implies its size: pair
    "quality",  # same colour, in a row
    "any_colour",
    "any",
    "cards",
    "times",
    "of",
    "article",
    "each",
    "or_more",
    "filler",
    # Between groups, and in remarks on them.
    "and",
    "comma",
    "slash",
    "dash",
    "colon",
    "cell",
    "semicolon",
    "stop",
    "open",
    "close",
    "total",
    "example",
    # Around the phases.
    "label",  # phase, round
    "ordinal",
    "hash",
    "phases",
    "title",  # rules, edition
    # Never part of a phase.
    "unplayable",  # red, wilds
    "unknown",
    "symbol",
]


class Meaning(NamedTuple):
    role: Role
    number: int = 0
    kinds: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()
    plural: bool = False
    advice: Message | None = None  # What to say if the phrase is refused.
    yields: bool = False  # Its kinds count only if no other word has any: "grupo".
    may_be_run: bool = False  # Most players mean a set by it, but not all: "série".


SIZES: Final = range(2, MOST_CARDS + 1)
_SET, _RUN, _COLOUR = ("set",), ("run",), ("colour",)

_NOUNS: Final = {
    ("set", "sets"): Meaning("noun", kinds=_SET),
    ("run", "runs"): Meaning("noun", kinds=_RUN),
    ("colour-run", "colour-runs"): Meaning("noun", kinds=_COLOUR + _RUN),
    ("group", "groups"): Meaning("noun"),
    ("usually-set", "usually-sets"): Meaning("noun", kinds=_SET, yields=True),
    ("set-or-run", "sets-or-runs"): Meaning("noun", kinds=_SET, yields=True, may_be_run=True),
    ("same-number", "same-number-plural"): Meaning("quality", kinds=_SET),
    ("same-colour", "same-colour-plural"): Meaning("quality", kinds=_COLOUR),
    **{(f"set-of-{n}", f"sets-of-{n}"): Meaning("sized", kinds=_SET, sizes=(n,)) for n in SIZES},
}
_NAMED_AS_THEIR_KEYS: Final[tuple[Role, ...]] = (
    *("any_colour", "any", "cards", "times", "of", "article", "each", "or_more", "filler"),
    *("and", "total", "label", "phases", "title"),
)
_REFUSED: Final = {
    "named-parity": Message("typed-named-parity"),
    "named-colour": Message("typed-named-colour"),
    "mixed-colours": Message("typed-mixed-colours"),
    "wilds": Message("typed-wilds"),
    "or": Message("typed-choice"),
    "count-after": Message("typed-count-first"),
    "unclear-size": Message("typed-how-many"),
    "unclear-kind": Message("typed-what-kind"),
    "unclear-colour": Message("typed-any-colour-run"),
}

MEANINGS: Final = {
    **{one: meaning for (one, _), meaning in _NOUNS.items()},
    **{many: meaning._replace(plural=True) for (_, many), meaning in _NOUNS.items()},
    "size-ending": Meaning("cards", kinds=_SET, yields=True, may_be_run=True),
    "full-house": Meaning("sized", kinds=_SET, sizes=(3, 2)),
    "two-pairs": Meaning("sized", kinds=_SET, sizes=(2, 2)),
    "in-a-row": Meaning("quality", kinds=_RUN),
    "parity": Meaning("quality", kinds=("parity",)),
    "with": Meaning("comma"),
    "example": Meaning("example", advice=Message("typed-example")),
    **{role.replace("_", "-"): Meaning(role) for role in _NAMED_AS_THEIR_KEYS},
    **{f"ordinal-{n}": Meaning("ordinal", n) for n in range(1, MOST_PHASES + 1)},
    **{key: Meaning("unplayable", advice=why) for key, why in _REFUSED.items()},
}
