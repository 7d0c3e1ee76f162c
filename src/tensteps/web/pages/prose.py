"""A page's text: a Jinja template that writes Markdown for the rules shown."""

import re
from collections import OrderedDict
from itertools import pairwise
from typing import Final, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from tensteps.game.cards import DECK, NUMBERS, SKIP, WILD, card_named
from tensteps.game.dealing import HAND_SIZE, PLAYERS
from tensteps.game.messages.phrases import say_card
from tensteps.game.rules import PRESETS, Rules
from tensteps.game.scoring import TURNS_PER_SEAT
from tensteps.site.players.accounts import GRANT, TOP_UP_TO
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.table.absence import PATIENCE
from tensteps.table.terms import FEWEST_STAKED_PHASES, HIGHEST_STAKE
from tensteps.text.choices import say_preset
from tensteps.text.guide import guide, say_option
from tensteps.web.pages import evidence
from tensteps.web.pages.shell import templates

_FACTS: Final = {
    "DECK": DECK,
    "FEWEST_STAKED_PHASES": FEWEST_STAKED_PHASES,
    "GRANT": GRANT,
    "HAND_SIZE": HAND_SIZE,
    "HIGHEST_STAKE": HIGHEST_STAKE,
    "NUMBERS": NUMBERS,
    "PATIENCE": PATIENCE,
    "PLAYERS": PLAYERS,
    "PRESETS": PRESETS,
    "SKIP": SKIP,
    "TOP_UP_TO": TOP_UP_TO,
    "TURNS_PER_SEAT": TURNS_PER_SEAT,
    "WILD": WILD,
    "card_named": card_named,
    "evidence": evidence,
    "guide": guide,
    "say_card": say_card,
    "say_preset": say_preset,
}
# A blank line would end a block of HTML in Markdown, so a tag on its own line leaves none.
page_templates: Final = templates.overlay(trim_blocks=True, lstrip_blocks=True)
page_templates.globals = templates.globals | _FACTS
_MARKDOWN: Final = MarkdownIt("commonmark")
_BEFORE_HEADING: Final = re.compile(r"(?<=\n\n)(?=#)")
_MOST_KEPT: Final = 64


class Section(NamedTuple):
    anchor: str
    title: str


class Prose(NamedTuple):
    html: Markup
    sections: list[Section]


recent: Final[OrderedDict[tuple[str, Rules], Prose]] = OrderedDict()


async def prose(name: str, rules: Rules) -> Prose:
    """Only checked rules go in, never anybody's own text, so the result is safe as markup."""
    found = recent.pop((name, rules), None) or await _written(name, rules)
    recent[name, rules] = found
    if len(recent) > _MOST_KEPT:
        recent.popitem(last=False)
    return found


async def _written(name: str, rules: Rules) -> Prose:
    template = page_templates.get_template(f"pages/{name}.md")
    await next_slice()
    pieces = template.generate(rules=rules, say=lambda option: say_option(option, rules))
    text = "".join(await collect(pieces))
    parts = await collect(map(_from_markdown, _BEFORE_HEADING.split(text)))
    sections = [section for part in parts for section in part.sections]
    return Prose(Markup().join(part.html for part in parts), sections)


def _from_markdown(text: str) -> Prose:
    tokens, sections = _MARKDOWN.parse(text), []
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            anchor = "-".join(re.findall(r"\w+", words.content.lower().replace("’", "")))
            token.attrSet("id", anchor)
            if token.tag == "h2":
                sections.append(Section(anchor, words.content))
    return Prose(Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})), sections)
