"""The Jinja templates of one language, and the names that they may use."""

import re
from collections.abc import Iterable
from functools import cache
from types import CodeType
from typing import Final

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from tensteps.game.cards import DECK, NUMBERS, SKIP, WILD, card_named
from tensteps.game.dealing import HAND_SIZE
from tensteps.game.lists import LISTS
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card
from tensteps.game.rules import PLAYERS, PRESETS, Rules
from tensteps.game.scoring import TURNS_PER_SEAT
from tensteps.site.players.accounts import GRANT, TOP_UP_TO
from tensteps.table.play.pausing import can_pause
from tensteps.table.seats.absence import PATIENCE
from tensteps.table.terms import (
    FEWEST_STAKED_HANDS,
    FEWEST_STAKED_PHASES,
    HIGHEST_STAKE,
    why_no_stake,
)
from tensteps.text.catalogue import Language
from tensteps.text.choices import say_preset
from tensteps.text.guide import ending, guide, plays_on, say_list_character, say_list_name
from tensteps.text.negotiation import all_languages
from tensteps.web.pages import evidence
from tensteps.web.pages.addresses import alternates
from tensteps.web.pages.page_list import PAGES
from tensteps.web.pages.page_rules import rules_query
from tensteps.web.static import HASHED, static

_GLOBE: Final = "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17"


def _t_in(language: Language, id: str) -> str:
    return language.say(Message(id))


def _say_row(names: Iterable[str]) -> Message:
    said, *rest = (say_card(card_named(name)) for name in names)
    for card in rest:
        said = Message("picture-row", most=said, next=card)
    return said


def _unindented(html: Markup) -> Markup:
    """Preact keeps the server's elements in place only if no blank text lies between them."""
    return Markup(re.sub(r"\n *", "", html))


def _links_under(html: Markup, prefix: str) -> Markup:
    return Markup(str(html).replace(' href="/', f' href="{prefix}/'))


_GLOBALS: Final = {
    "DECK": DECK,
    "FEWEST_STAKED_HANDS": FEWEST_STAKED_HANDS,
    "FEWEST_STAKED_PHASES": FEWEST_STAKED_PHASES,
    "GLOBE": _GLOBE,
    "GRANT": GRANT,
    "HAND_SIZE": HAND_SIZE,
    "HASHED": f"/static/{HASHED}",
    "HIGHEST_STAKE": HIGHEST_STAKE,
    "LISTS": LISTS,
    "Message": Message,
    "NUMBERS": NUMBERS,
    "PAGES": PAGES,
    "PATIENCE": PATIENCE,
    "PLAYERS": PLAYERS,
    "PRESETS": PRESETS,
    "SKIP": SKIP,
    "TOP_UP_TO": TOP_UP_TO,
    "TURNS_PER_SEAT": TURNS_PER_SEAT,
    "WILD": WILD,
    "all_languages": all_languages,
    "alternates": alternates,
    "can_pause": can_pause,
    "card_named": card_named,
    "ending": ending,
    "evidence": evidence,
    "guide": guide,
    "plays_on": plays_on,
    "query_for": lambda phases: rules_query(Rules(phases)),
    "say_list_character": say_list_character,
    "say_list_name": say_list_name,
    "say_preset": say_preset,
    "say_row": _say_row,
    "static": static,
    "t_in": _t_in,
    "why_no_stake": why_no_stake,
    "prefix": "",  # What a link begins with, to stay in the language of the page's address.
    "opens_at": None,  # A screen's own address, if it was asked for at another.
    "site_url": None,
    "indexed_as": None,  # head.html marks a page `noindex` unless it is given this path.
}


class _Compiled(BytecodeCache):
    """All languages share `web/templates`, so each of those is compiled only once."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED: Final = _Compiled()


@cache
def templates_in(language: Language) -> Environment:
    """`web/templates`, and the language's `pages/*.md`. Each is compiled when it is first used."""

    def t(id: str, /, **params: str | int | float | Message) -> str:
        return language.say(Message(id, **params))

    def worded(value: object) -> object:
        return language.say(value) if isinstance(value, Message) else value

    templates = Environment(
        loader=ChoiceLoader([PackageLoader("tensteps.web"), FileSystemLoader(language.folder)]),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=worded,  # So `{{ message }}` is worded, and then escaped.
        # A blank line would end a block of HTML in Markdown, so a tag on its own line leaves none.
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(_GLOBALS, language=language, preview_language=language, t=t)
    templates.filters.update(links_under=_links_under, unindented=_unindented, worded=worded)
    return templates
