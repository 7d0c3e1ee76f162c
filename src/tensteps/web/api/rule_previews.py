"""The route behind the rule chooser: what some rules come to, and what else could be chosen."""

from typing import Annotated, Any, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tensteps.game.errors import InvalidRules
from tensteps.game.messages.message import Message
from tensteps.game.phases import write_phase
from tensteps.game.rules import PLAYERS, RULES_REQUEST, RulesJson, read_rules, write_rules
from tensteps.game.stats import lengths
from tensteps.site.runtime.work.time_slices import next_slice
from tensteps.table.refusals import Invalid
from tensteps.text.choices import Choices, ListChoice, choices, list_choices
from tensteps.text.guide import Guide, PhaseGuide, guide, phase_guide
from tensteps.text.phase_lists import read_phase_list
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller
from tensteps.web.limits import LONGEST_PHASE_LIST, PREVIEWS
from tensteps.web.parsing import Body


class RulesDraft(Struct):
    """`humans` and `ai` are who will play, for the lengths of games."""

    rules: Annotated[Any, RULES_REQUEST] = {}
    phase_list: Annotated[str, Meta(max_length=LONGEST_PHASE_LIST)] | None = None
    humans: Annotated[int, Meta(ge=1)] = 4
    ai: Annotated[int, Meta(ge=0)] = 0


class TypedLine(Struct):
    """A line of `phase_list`: the phase that it names, or what is wrong with it."""

    line: int
    phase: PhaseGuide | None
    fault: Message | None


class RulesPreview(Choices, frozen=True):
    rules: RulesJson
    guide: Guide
    lines: list[TypedLine]
    lists: tuple[ListChoice, ...]
    method: Message


async def preview(caller: Caller, body: Body[RulesDraft]) -> RulesPreview:
    """Say what some rules come to, and what else could be chosen."""
    caller.limits.spend(PREVIEWS, caller.address)
    draft = body.read()
    if draft.humans + draft.ai not in PLAYERS:
        raise Invalid(
            "bad-seats", Message("refused-seats-in-all", fewest=min(PLAYERS), most=max(PLAYERS))
        )
    try:
        rules = read_rules(draft.rules)
    except InvalidRules as error:
        raise Invalid("bad-rules", error.said) from None
    lines = []
    if draft.phase_list is not None:
        await next_slice()
        lines = read_phase_list(draft.phase_list)
        await next_slice()
    phases = tuple(write_phase(line.phase) for line in lines if line.phase)
    if lines and len(phases) == len(lines):
        rules = replace(rules, phases=phases)
    return RulesPreview(
        **asdict(choices(rules)),
        rules=write_rules(rules),
        guide=guide(rules),
        lines=[
            TypedLine(number, phase_guide(phase) if phase else None, fault)
            for number, phase, fault in lines
        ],
        lists=list_choices(draft.humans, draft.ai),
        method=lengths.method(draft.humans, draft.ai),
    )


ROUTES: Final = [ApiRoute("POST", "/rules/preview", preview)]
