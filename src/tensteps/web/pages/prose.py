"""A page's text: a Jinja template that writes Markdown for the rules shown."""

import re
from collections import OrderedDict
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from tensteps.game.rules import Rules
from tensteps.site.runtime.work.time_slices import collect, next_slice
from tensteps.text.catalogue import ENGLISH, Language
from tensteps.text.guide import say_option
from tensteps.web.pages.templating import templates_in

_MARKDOWN: Final = MarkdownIt("commonmark")
_BEFORE_HEADING: Final = re.compile(r"(?<=\n\n)(?=#)")
_MOST_KEPT: Final = 64


class Section(NamedTuple):
    anchor: str
    title: str


class Prose(NamedTuple):
    html: Markup
    sections: list[Section]
    anchors: list[str]  # Of every heading, where `sections` has only the main ones.


recent: Final[OrderedDict[tuple[str, Rules, Language], Prose]] = OrderedDict()


async def prose(name: str, rules: Rules, language: Language) -> Prose:
    """Only checked rules go in, never anybody's own text, so the result is safe as markup."""
    key = name, rules, language
    found = recent.pop(key, None) or await _written(*key)
    recent[key] = found
    if len(recent) > _MOST_KEPT:
        recent.popitem(last=False)
    return found


async def _written(name: str, rules: Rules, language: Language) -> Prose:
    # A heading has its English anchor in every language, so a link to it holds in all.
    given = iter([] if language is ENGLISH else (await prose(name, rules, ENGLISH)).anchors)
    template = templates_in(language).get_template(f"pages/{name}.md")
    await next_slice()
    pieces = template.generate(rules=rules, say=lambda option: say_option(option, rules))
    text = "".join(await collect(pieces))
    parts = await collect(_from_markdown(part, given) for part in _BEFORE_HEADING.split(text))
    sections = [section for part in parts for section in part.sections]
    anchors = [anchor for part in parts for anchor in part.anchors]
    return Prose(Markup().join(part.html for part in parts), sections, anchors)


def _from_markdown(text: str, given: Iterator[str]) -> Prose:
    tokens, sections, anchors = _MARKDOWN.parse(text), [], []
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            own = "-".join(re.findall(r"\w+", words.content.lower().replace("’", "")))
            anchors.append(anchor := next(given, own))
            token.attrSet("id", anchor)
            if token.tag == "h2":
                sections.append(Section(anchor, words.content))
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Prose(Markup(html), sections, anchors)
