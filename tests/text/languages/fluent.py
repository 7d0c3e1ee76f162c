"""Reads a folder of Fluent files, and says what each entry takes and shows."""

import re
from collections import defaultdict
from functools import cache

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor


def name_of(node):
    """A term's name begins with its dash, since a message may have the same id."""
    return "-" * isinstance(node, ftl.Term | ftl.TermReference) + node.id.name


class Contents(Visitor):
    """All that is in some entries."""

    def __init__(self, *nodes):
        self.variables = set()
        self.shown = set()  # The variables whose own words come out, and do not only choose.
        self.choices = []  # Each selector, with its variants.
        self.references = set()  # Each message or term that is included, with its attribute.
        self.calls = []
        self.patterns = []  # The text of each, without its placeables.
        self._is_choosing = False
        self.visit(list(nodes))

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        if not self._is_choosing:
            self.shown.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.choices.append((node.selector, node.variants))
        # With a variant for each number, it is spelled out: "Drilling", "Vierling".
        self._is_choosing = sum(isinstance(v.key, ftl.NumberLiteral) for v in node.variants) < 3
        self.visit(node.selector)
        self._is_choosing = False
        self.visit(node.variants)

    def visit_MessageReference(self, node):
        self.references.add((name_of(node), node.attribute and node.attribute.name))

    visit_TermReference = visit_MessageReference

    def visit_FunctionReference(self, node):
        self.calls.append(node)
        self.visit(node.arguments)

    def visit_Pattern(self, node):
        texts = (each.value for each in node.elements if isinstance(each, ftl.TextElement))
        self.patterns.append("".join(texts))
        self.visit(node.elements)

    @property
    def tags(self):
        return set(re.findall(r"<(\w+)>", " ".join(self.patterns)))

    @property
    def has_lines(self):
        return any("\n" in text for text in self.patterns)

    @property
    def keys(self):
        """For each variable that chooses, the names of its variants."""
        keys = defaultdict(set)
        for selector, variants in self.choices:
            if isinstance(selector, ftl.VariableReference):
                keys[selector.id.name] |= key_names(variants)
        return keys


def key_names(variants):
    return {each.key.name for each in variants if isinstance(each.key, ftl.Identifier)}


def attributes(entry):
    return {each.id.name: each.value for each in entry.attributes}


class Catalogue:
    """The server's messages in one language, or the client's."""

    def __init__(self, folder):
        parser = FluentParser(with_spans=False)
        texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.ftl")))
        self.body = [entry for text in texts for entry in parser.parse(text).body]
        named = [each for each in self.body if isinstance(each, ftl.Message | ftl.Term)]
        self.names = [name_of(each) for each in named]
        self.entries = dict(zip(self.names, named, strict=True))
        self.own = {name: Contents(entry) for name, entry in self.entries.items()}

    def reached(self, names):
        """These entries, and all that they include."""
        found = [name for name in names if name in self.entries]
        for name in found:
            included = {other for other, _ in self.own[name].references}
            found += included.intersection(self.entries).difference(found)
        return found

    def pattern(self, name, attribute=None):
        entry = self.entries.get(name)
        return entry and (attributes(entry).get(attribute) if attribute else entry.value)

    def included(self, name, attribute=None):
        """Each name and attribute that wording this one can come to."""
        found = list(Contents(self.pattern(name, attribute)).references)
        for each in found:
            found += Contents(self.pattern(*each)).references.difference(found)
        return found

    def plain(self, name):
        """A message's value, with what that includes."""
        return Contents(self.pattern(name), *(self.pattern(*each) for each in self.included(name)))

    def whole(self, name):
        """A message with those that it includes, which share its parameters. A term has its own."""
        return Contents(*(self.entries[each] for each in self.reached([name]) if each[0] != "-"))


catalogue = cache(Catalogue)
