"""The options that tables differ by, and the presets that bundle them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from tensteps.game.cards import SKIP, WILD, Card
from tensteps.game.errors import InvalidPhase, InvalidRules
from tensteps.game.json_fields import read_fields, say_choices, say_fault, write_fields
from tensteps.game.lists import MASTERS, STANDARD
from tensteps.game.messages.message import Message
from tensteps.game.options import OptionMeta, options_of, write_value
from tensteps.game.phases import Phase, read_phase, write_phase

PLAYERS: Final = range(2, 9)
MOST_PHASES: Final = 20

PRESETS: Final[dict[str, dict[str, object]]] = {
    "ten-steps": {},
    "face-value": {"points": "face", "winner": "lowest-score", "tie": "playoff"},
    "family": {"skip": "next", "hit": "next-turn", "finish": "go-out"},
    "masters": {"phases": MASTERS},
}

# Written even at their defaults, as the first release wrote them. This list never grows.
FIRST_OPTIONS: Final = frozenset(
    ("phases", "order", "points", "skip", "hit", "hit_from", "finish", "winner", "places", "tie")
)

# `Rules` as plain JSON, from `write_rules`; and as `read_rules` takes them, in a request. The
# references are to the OpenAPI document.
RulesJson: TypeAlias = Annotated[
    dict[str, Any], Meta(extra_json_schema={"$ref": "#/components/schemas/Rules"})
]
RULES_REQUEST: Final = Meta(extra_json_schema={"$ref": "#/components/schemas/RulesRequest"})

_phase = lru_cache(maxsize=4096)(read_phase)


def _hit_from_params(rules: "Rules") -> dict[str, str | int]:
    # Phases done, never a phase's number: they differ in free order, and in a playoff.
    count, phases = rules.hit_from - 1, len(rules.phases)
    if count < phases:
        allowed = "later" if count else "always"
    else:
        allowed = "playoff" if count == phases and rules.tie == "playoff" else "never"
    return {"count": count, "allowed": allowed, "order": rules.order}


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's phases and options. An option that is absent has its default."""

    # Each field but the two lists is the one declaration of an option. Validation, records, the
    # chooser and the guide follow from it. Its words are in text/locales/en/options.ftl.
    phases: Annotated[
        tuple[Annotated[str, Meta(max_length=200)], ...],
        Meta(min_length=1, max_length=MOST_PHASES),
    ] = STANDARD
    order: Annotated[Literal["fixed", "free"], OptionMeta(house_rule="free")] = "fixed"
    points: Literal["standard", "face"] = "standard"
    skip: Literal["chosen", "next"] = "chosen"
    hit: Literal["same-turn", "next-turn"] = "same-turn"
    hit_from: Annotated[
        int,
        Meta(ge=1, le=99),
        OptionMeta(offered=range(1, 11), house_rule=5, params=_hit_from_params),
    ] = 1
    finish: Literal["lay", "go-out"] = "lay"
    winner: Literal["first", "lowest-score"] = "first"
    places: Annotated[
        Literal[1, 3],
        OptionMeta(house_rule=3, clashes={3: [("winner", "lowest-score"), ("tie", "playoff")]}),
    ] = 1
    tie: Literal["share", "playoff"] = "share"
    hands: Annotated[
        Annotated[int, Meta(ge=1, le=99)] | None,
        OptionMeta(
            offered=(None, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20),
            params=lambda rules: {"tie": rules.tie},
        ),
    ] = None
    advance: Annotated[
        Literal["lay", "always"],
        OptionMeta(
            house_rule="always",
            clashes={"always": [("order", "free"), ("finish", "go-out"), ("places", 3)]},
        ),
    ] = "lay"
    swap: Annotated[bool, OptionMeta(house_rule=True, params=_hit_from_params)] = False
    # For each seat, how many of the lowest phases it begins with done.
    head_start: Annotated[
        tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=max(PLAYERS))
    ] = ()

    def phase(self, number: int) -> Phase:
        return _phase(self.phases[number - 1])

    def head_start_of(self, seat: int) -> int:
        return self.head_start[seat] if seat < len(self.head_start) else 0

    @property
    def exact_lay(self) -> bool:
        """Whether groups are laid at just their size: extra cards would be hits a turn early."""
        return self.hit == "next-turn"

    @property
    def ranks_by_points(self) -> bool:
        """Whether points count before phases. When everyone moves on, phases tell nobody apart."""
        return self.winner == "lowest-score" or self.advance == "always"

    def cost(self, card: Card) -> int:
        if card is WILD:
            return 25
        if card is SKIP:
            return 15
        if self.points == "face":
            return card.number
        return 5 if card.number < 10 else 10


OPTIONS: Final = options_of(Rules, but=("phases", "head_start"))
# Each pair of an option's value and another's that no table can have together.
CLASHES: Final = tuple(
    ((option.name, value), other)
    for option in OPTIONS.values()
    for value, others in option.meta.clashes.items()
    for other in others
)


def read_rules(given: object) -> Rules:
    """Rules from their JSON form: a preset, and the options that differ from it."""
    if not isinstance(given, Mapping):
        raise _invalid("rules", Message("field-not-rules", example='{"preset": "family"}'))
    options = dict(given)
    preset = options.pop("preset", "ten-steps")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise _invalid("rules.preset", say_choices(PRESETS))
    rules = read_fields(PRESETS[preset] | options, Rules, "rules", InvalidRules)
    for (option, value), (other, theirs) in CLASHES:
        if getattr(rules, option) == value and getattr(rules, other) == theirs:
            clash = Message(
                "field-clash", value=write_value(value), other=other, theirs=write_value(theirs)
            )
            raise _invalid(f"rules.{option}", clash)
    phases = []
    for index, text in enumerate(rules.phases):
        try:
            phases.append(write_phase(_phase(text)))
        except InvalidPhase as error:
            raise _invalid(f"rules.phases[{index}]", error.said) from None
    return msgspec.structs.replace(rules, phases=tuple(phases), head_start=_head_start(rules))


def _head_start(rules: Rules) -> tuple[int, ...]:
    if not any(rules.head_start):
        return ()
    if rules.advance == "always":
        raise _invalid("rules.advance", Message("field-clash-head-start"))
    for seat, done in enumerate(rules.head_start):
        if done >= len(rules.phases):
            cause = Message("field-head-start-too-long", most=len(rules.phases) - 1)
            raise _invalid(f"rules.head_start[{seat}]", cause)
    return rules.head_start


def check_seat_count(rules: Rules, seats: int) -> None:
    """Refuses rules that speak of a seat which the game does not have."""
    if len(rules.head_start) > seats:
        raise _invalid(f"rules.head_start[{seats}]", Message("field-no-such-seat", seats=seats))


def _invalid(field: str, cause: Message) -> InvalidRules:
    return InvalidRules(say_fault(field, cause))


def write_rules(rules: Rules) -> RulesJson:
    fields = write_fields(rules, FIRST_OPTIONS)
    fields["phases"] = list(rules.phases)
    if rules.head_start:
        fields["head_start"] = list(rules.head_start)
    return fields
