"""A language made from English, in which every letter is marked and every word is 40% longer."""

import re
from math import ceil

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Visitor

from tensteps.text.catalogue import ENGLISH, LANGUAGES, Language

TAG = "en-XA"
_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_MARKED = "áƀçðéƒĝĥíĵķĺṁñóþɋŕšţúṽŵẋýž"
_MARKS = str.maketrans(_PLAIN + _PLAIN.upper(), _MARKED + _MARKED.upper())
# What a translator leaves alone: Jinja's tags, HTML's tags, and the target of a Markdown link.
_CODE = r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<[^>]*>|\]\([^)]*\)"
_CODE_OR_WORD = re.compile(rf"({_CODE})|[A-Za-z]+", re.DOTALL)


def lengthened(text):
    def word(found):
        letters = found[0]
        return found[1] or (letters + letters.lower()[: ceil(0.4 * len(letters))]).translate(_MARKS)

    return _CODE_OR_WORD.sub(word, text)


def unmarked_words(text):
    """The words that came from no catalogue."""
    return re.findall(r"[A-Za-z]{2,}", text)


class _Lengthen(Visitor):
    def visit_TextElement(self, node):
        node.value = lengthened(node.value)


def _lengthened_catalogue(text):
    resource = FluentParser(with_spans=False).parse(text)
    _Lengthen().visit(resource)
    return FluentSerializer().serialize(resource)


def write(parent):
    """Returns the language's folder."""
    folder = parent / TAG
    for pattern, translated in (("*.ftl", _lengthened_catalogue), ("*.md", lengthened)):
        for source in ENGLISH.folder.rglob(pattern):
            target = folder / source.relative_to(ENGLISH.folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(translated(source.read_text("utf-8")), "utf-8")
    return folder


def install(parent, monkeypatch):
    """Servers in this process then speak it to whoever sends `Accept-Language: en-XA`."""
    language = Language(write(parent))
    monkeypatch.setitem(LANGUAGES, TAG.lower(), language)
    return language
