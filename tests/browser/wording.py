"""Tests name things in English. This finds what a page in another language calls them."""

import re
from functools import cache

from fluent.syntax import FluentParser, ast

from tensteps.text.catalogue import LANGUAGES
from tests import pseudo_locale

ANYTHING = "(.*)"
CARD = re.compile(r"(red|blue|green|yellow) (\d+)|wild|Skip")
SUITS = {"red": "R", "blue": "B", "green": "G", "yellow": "Y", "wild": "W", "Skip": "S"}


def worded(tag, english, *, whole=True):
    """A string or a pattern for Playwright. `english` is a card, a message or the start of one."""
    if tag == pseudo_locale.TAG:
        return pseudo_locale.lengthened(english)
    if tag == "en" or tag not in LANGUAGES:
        return english
    if card := CARD.fullmatch(english):
        given = {"suit": SUITS[card[1] or english], "number": card[2]}
        return re.compile(f"^{_pattern(tag, _entries(tag)['card-name'].value, given)}$")
    patterns = (_pattern(tag, _entries(tag)[id].value, {}) for id in _ids_saying(english))
    return re.compile(f"^(?:{'|'.join(patterns)})$" if whole else "|".join(patterns))


@cache
def _ids_saying(english):
    """The messages that leave the least of it to their parameters, or else those that hold it."""
    matches = {id: pattern.fullmatch(english) for id, pattern in _english().items()}
    left = {id: len("".join(found.groups(""))) for id, found in matches.items() if found}
    least = min(left.values(), default=None)
    holding = [id for id, pattern in _english().items() if _literal(english) in pattern.pattern]
    ids = holding if holding and least != 0 else [id for id in left if left[id] == least]
    assert ids, f"No message says {english!r}"
    return ids


@cache
def _entries(tag):
    folder, parser = LANGUAGES[tag].folder, FluentParser(with_spans=False)
    files = [*folder.glob("*.ftl"), *folder.glob("client/*.ftl")]
    return {
        "-" * isinstance(entry, ast.Term) + entry.id.name: entry
        for file in files
        for entry in parser.parse(file.read_text("utf-8")).body
        if isinstance(entry, ast.Message | ast.Term) and entry.value
    }


@cache
def _english():
    return {id: re.compile(_pattern("en", each.value, {})) for id, each in _entries("en").items()}


def _pattern(tag, node, given):
    """Matches each way in which a piece of Fluent can come out, with the parameters `given`."""
    match node:
        case ast.Pattern():
            return "".join(_pattern(tag, each, given) for each in node.elements)
        case ast.TextElement():
            return _literal(re.sub(r"</?\w+>", "", node.value))
        case ast.Placeable():
            return _pattern(tag, node.expression, given)
        case ast.SelectExpression():
            key = isinstance(node.selector, ast.VariableReference) and node.selector.id.name
            chosen = [v for v in node.variants if getattr(v.key, "name", "") == given.get(key)]
            variants = (_pattern(tag, each.value, given) for each in chosen or node.variants)
            return f"(?:{'|'.join(variants)})"
        case ast.VariableReference():
            return given.get(node.id.name) or ANYTHING
        case ast.MessageReference(attribute=None) | ast.TermReference():
            name = "-" * isinstance(node, ast.TermReference) + node.id.name
            return _pattern(tag, _entries(tag)[name].value, given)
    return ANYTHING


def _literal(text):
    """Escaped as JavaScript reads it too. Any space stands for a no-break one."""
    return re.sub(r"\s+", r"\\s+", re.sub(r"[$()*+./?[\\\]^{|}]", r"\\\g<0>", text))
