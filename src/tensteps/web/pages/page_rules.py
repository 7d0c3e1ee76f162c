"""Which rules a page is about: the standard ones, a preset, any rules, or a table's."""

from typing import Final, NamedTuple
from urllib.parse import quote

import msgspec
from starlette.requests import Request

from tensteps.game.errors import InvalidRules
from tensteps.game.messages.message import Message, say_list
from tensteps.game.rules import PRESETS, Rules, read_rules, write_rules
from tensteps.table.model import Table
from tensteps.table.refusals import Invalid, Refusal
from tensteps.text.choices import say_preset
from tensteps.web.caller import Caller
from tensteps.web.limits import LARGEST_BODY
from tensteps.web.parsing import decoded

_PRESET_OF: Final = {read_rules({"preset": name}): name for name in PRESETS}


class PageRules(NamedTuple):
    rules: Rules = Rules()
    table: Table | None = None

    @property
    def preset(self) -> str | None:
        return None if self.table else _PRESET_OF.get(self.rules)

    @property
    def title(self) -> Message:
        if self.table:
            return Message("shown-table", code=self.table.code)
        if self.preset:
            return Message("shown-preset", preset=say_preset(self.preset))
        return Message("shown-house-rules")

    @property
    def query(self) -> str:
        """What a link to another page ends in, to be about the same rules."""
        if self.table:
            return f"?table={self.table.code}"
        if self.rules == Rules():
            return ""
        return f"?preset={self.preset}" if self.preset else rules_query(self.rules)


def rules_query(rules: Rules) -> str:
    usual = write_rules(Rules())
    changes = {
        name: value for name, value in write_rules(rules).items() if value != usual.get(name)
    }
    return f"?rules={quote(msgspec.json.encode(changes))}"


async def page_rules_for(caller: Caller, request: Request) -> PageRules:
    asked = request.query_params
    given = [name for name in ("preset", "rules", "table") if asked.get(name)]
    if len(given) > 1:
        quoted = say_list(Message("address-parameter", name=name) for name in given)
        raise _bad(Message("address-several-parameters", parameters=quoted))
    if "table" in given:
        table = await (await caller.room(asked["table"])).current()
        return PageRules(table.terms.rules, table)
    if "preset" in given:
        return PageRules(_preset(asked["preset"]))
    return PageRules(_written(asked["rules"])) if given else PageRules()


def _preset(name: str) -> Rules:
    if name.lower() not in PRESETS:
        raise _bad(
            Message("address-unknown-preset", name=name[:40], presets=say_list(PRESETS, "or"))
        )
    return read_rules({"preset": name.lower()})


def _written(text: str) -> Rules:
    if len(text.encode()) > LARGEST_BODY:
        raise _bad(Message("address-too-long", bytes=LARGEST_BODY))
    try:
        return read_rules(decoded(text, dict[str, object]))
    except Refusal:
        raise _bad(Message("address-unreadable")) from None
    except InvalidRules as error:
        raise _bad(Message("address-unplayable", reason=error.said)) from None


def _bad(said: Message) -> Invalid:
    return Invalid("bad-rules", said)
