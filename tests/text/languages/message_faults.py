"""What can be wrong with a catalogue: in itself, and beside the English one."""

import re
from collections import Counter

from fluent.syntax import ast as ftl

from tests.text.languages.fluent import Contents, attributes, key_names

PLURALS = {"zero", "one", "two", "few", "many", "other"}
TRUTHS = {"true", "false"}
# How many arguments each function takes.
_FUNCTIONS = {"BEGINS": 2, "CAPITAL": 1, "FORM": 2, "NUMBER": 1}
FUNCTIONS = {
    "server": {**_FUNCTIONS, "LANGUAGE": 1, "LOWER": 1},
    "client": {**_FUNCTIONS, "ORDINAL": 1},
}
NUMBER_OPTIONS = {"useGrouping", "minimumFractionDigits", "maximumFractionDigits"}


def own_faults(catalogue, side):
    """What would keep some variant of a message from being worded, and what nothing asks for."""
    for entry in catalogue.body:
        if isinstance(entry, ftl.Junk):
            yield f"this is not Fluent: {entry.content}"
    for name, times in Counter(catalogue.names).items():
        if times > 1:
            yield f"{name} is defined twice"
    forms = _forms(catalogue)
    for name, contents in catalogue.own.items():
        for fault in (
            *_reference_faults(catalogue, name),
            *_call_faults(contents, FUNCTIONS[side], forms),
            *_choice_faults(contents, forms),
            *_tag_faults(contents),
        ):
            yield f"{name} {fault}"
    yield from _unused_attributes(catalogue)


def differences(catalogue, english):
    """A translation is given what the English message is given, and must say as much."""
    known_keys = Contents(*english.entries.values()).keys
    for name in filter(catalogue.entries.__contains__, english.entries):
        ours, theirs = catalogue.whole(name), english.whole(name)
        if not catalogue.entries[name].value:
            yield f"{name} has no value"
        for variable in sorted(ours.variables - theirs.variables):
            yield f"{name} is not given ${variable}"
        for variable in sorted(theirs.shown - catalogue.plain(name).shown):
            yield f"{name} drops ${variable}"
        if ours.tags != theirs.tags:
            yield f"{name} has the tags {sorted(ours.tags)}, not {sorted(theirs.tags)}"
        if ours.has_lines != theirs.has_lines:  # A prompt's first line is drawn apart.
            yield f"{name} must {'' if theirs.has_lines else 'not '}break its line"
        for variable, keys in ours.keys.items():
            known = known_keys[variable]
            for key in sorted(keys - known - PLURALS - (TRUTHS if known & TRUTHS else set())):
                yield f"{name} chooses by [{key}], which ${variable} never is"
        # A language may have no need of a plural or of a yes or no. Any other choice is content.
        for variable, keys in theirs.keys.items():
            for key in sorted(keys - ours.keys[variable] - PLURALS - TRUTHS):
                yield f"{name} has no [{key}] for ${variable}"


def _forms(catalogue):
    """The name of each attribute that a message has, with all the words that it can be."""
    forms = {}
    for entry in catalogue.entries.values():
        for attribute in entry.attributes if isinstance(entry, ftl.Message) else ():
            words = " ".join(Contents(attribute).patterns).split()
            forms.setdefault(attribute.id.name, set()).update(words)
    return forms


def _reference_faults(catalogue, name):
    for other, attribute in catalogue.own[name].references:
        if not catalogue.pattern(other, attribute):
            yield f"includes {other}{f'.{attribute}' if attribute else ''}, which is not defined"
    for start in (None, *attributes(catalogue.entries[name])):
        if (name, start) in catalogue.included(name, start):
            yield "includes itself"


def _call_faults(contents, functions, forms):
    for call in contents.calls:
        function, given = call.id.name, call.arguments.positional
        options = NUMBER_OPTIONS if function == "NUMBER" else set()
        if function not in functions:
            yield f"calls {function}, which this side does not have"
        elif (
            len(given) != functions[function]
            or not all(isinstance(each, ftl.StringLiteral) for each in given[1:])
            or not all(
                each.name.name in options and isinstance(each.value, ftl.NumberLiteral)
                for each in call.arguments.named
            )
        ):
            yield f"gives {function} the wrong arguments"
        elif function == "FORM" and given[1].value not in forms:
            yield f"asks for the form {given[1].value}, which no message has"
        elif function == "BEGINS" and not _is_pattern(given[1].value):
            yield "gives BEGINS no regular expression"


def _is_pattern(text):
    try:
        return bool(re.compile(text))
    except re.error:
        return False


def _choice_faults(contents, forms):
    for selector, variants in contents.choices:
        if isinstance(selector, ftl.FunctionReference):
            function, asked = selector.id.name, _form_asked(selector)
            answers = (
                forms.get(asked, set()) if asked else TRUTHS if function == "BEGINS" else PLURALS
            )
            for key in sorted(key_names(each for each in variants if not each.default) - answers):
                yield f"chooses by [{key}], which {function} never answers"


def _form_asked(call):
    _, form, *_ = *call.arguments.positional, None, None
    return form.value if call.id.name == "FORM" and isinstance(form, ftl.StringLiteral) else None


def _tag_faults(contents):
    for text in contents.patterns:
        opened = []
        for slash, tag in re.findall(r"<(/?)(\w+)>", text):
            if slash and opened[-1:] == [tag]:
                opened.pop()
            else:
                opened.append(slash + tag)
        if opened:
            yield f"has a <{opened[0]}> with no partner"


def _unused_attributes(catalogue):
    everything = Contents(*catalogue.entries.values())
    asked = set(map(_form_asked, everything.calls))
    for name, entry in catalogue.entries.items():
        for attribute in attributes(entry):
            if attribute not in asked and (name, attribute) not in everything.references:
                yield f"{name}.{attribute} is not used"
