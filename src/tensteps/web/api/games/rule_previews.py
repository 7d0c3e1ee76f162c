"""The route behind the rule chooser: what some rules come to, and what else could be chosen."""

import secrets
from typing import Annotated, Any, Final

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tensteps.game.messages.message import Message
from tensteps.game.phases import write_phase
from tensteps.game.rules import (
    MOST_PHASES,
    PLAYERS,
    RULES_REQUEST,
    Rules,
    RulesJson,
    write_rules,
)
from tensteps.game.stats import lengths
from tensteps.game.surprise import surprise_list
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.table.refusals import Invalid
from tensteps.table.terms import playable_rules, why_no_stake
from tensteps.text.choices import Choices, ListChoice, choices, list_choices
from tensteps.text.guide import Guide, PhaseGuide, guide, phase_guide
from tensteps.text.phase_lists import read_phase_list
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller
from tensteps.web.limits import LONGEST_PHASE_LIST, PREVIEWS
from tensteps.web.parsing import Body


class RulesDraft(Struct):
    """`humans` and `ai` are who will play, for the lengths of games.

    `surprise` asks for so many phases, freshly drawn, in the place of those in `rules`.
    """

    rules: Annotated[Any, RULES_REQUEST] = {}
    phase_list: Annotated[str, Meta(max_length=LONGEST_PHASE_LIST)] | None = None
    humans: Annotated[int, Meta(ge=1)] = 4
    ai: Annotated[int, Meta(ge=0)] = 0
    surprise: Annotated[int, Meta(ge=1, le=MOST_PHASES)] | None = None


class TypedLine(Struct):
    """A line of `phase_list`: the phase that it names, or what is wrong with it."""

    line: int
    phase: PhaseGuide | None
    fault: Message | None


class RulesPreview(Choices, frozen=True):
    rules: RulesJson
    guide: Guide
    lines: list[TypedLine]
    lists: list[ListChoice]
    minutes: int
    method: Message
    no_stake: Message | None


async def preview(caller: Caller, body: Body[RulesDraft]) -> RulesPreview:
    """Say what some rules come to, and what else could be chosen."""
    caller.limits.spend(PREVIEWS, caller.address)
    draft = body.read()
    if draft.humans + draft.ai not in PLAYERS:
        raise Invalid(
            "bad-seats", Message("refused-seats-in-all", fewest=min(PLAYERS), most=max(PLAYERS))
        )
    rules = playable_rules(draft.rules)
    if draft.surprise:
        rules = _with_phases(rules, surprise_list(draft.surprise, secrets.token_bytes(16)))
    lines = []
    if draft.phase_list is not None:
        await next_slice()
        lines = read_phase_list(draft.phase_list)
        await next_slice()
    phases = tuple(write_phase(line.phase) for line in lines if line.phase)
    if lines and len(phases) == len(lines):
        rules = _with_phases(rules, phases)
    lists = await collect(list_choices(rules, draft.humans, draft.ai))
    minutes = lengths.minutes(rules, draft.humans, draft.ai)
    await next_slice()
    return RulesPreview(
        **asdict(choices(rules)),
        rules=write_rules(rules),
        guide=guide(rules),
        lines=[
            TypedLine(number, phase_guide(phase) if phase else None, fault)
            for number, phase, fault in lines
        ],
        lists=lists,
        minutes=minutes,
        method=lengths.method(draft.humans, draft.ai),
        no_stake=why_no_stake(rules),
    )


def _with_phases(rules: Rules, phases: tuple[str, ...]) -> Rules:
    """Read afresh, since a head start may not fit the new phases."""
    return playable_rules(write_rules(replace(rules, phases=phases)))


ROUTES: Final = [ApiRoute("POST", "/rules/preview", preview)]
