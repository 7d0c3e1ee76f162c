"""The server's code and its catalogues agree. The client's lint does the same for the client."""

import ast
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import tensteps
from tensteps.game.cards import card_named
from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import say_card
from tensteps.text.catalogue import ENGLISH, LANGUAGES, language_for
from tests import pseudo_locale

SOURCE = Path(tensteps.__file__).parent


class References(Visitor):
    def __init__(self, entry):
        self.variables, self.messages = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def entries(language):
    for path in sorted(language.folder.glob("*.ftl")):
        yield from FluentParser().parse(path.read_text("utf-8")).body


def catalogue(language):
    return {e.id.name: References(e) for e in entries(language) if isinstance(e, ftl.Message)}


def variables(messages, name):
    """A message that is referred to shares the parameters of the one that refers to it."""
    inner = (variables(messages, other) for other in messages[name].messages)
    return messages[name].variables.union(*inner)


def uses():
    """Each `Message(...)` in the source: a pattern for its id, its parameters, and where it is."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message":
                names = {keyword.arg for keyword in node.keywords}
                if pattern := id_pattern(node.args[0]):
                    yield pattern, None if None in names else names, f"{path.name}:{node.lineno}"
    for path in [*SOURCE.rglob("*.html"), *ENGLISH.folder.rglob("*.md")]:
        if "static" not in path.parts:
            for name in re.findall(r"""\bt\(\s*["']([\w-]+)["']""", path.read_text("utf-8")):
                yield name, None, path.name


def id_pattern(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(p.value if isinstance(p, ast.Constant) else ".+" for p in node.values)
    return node.value if isinstance(node, ast.Constant) else None


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_a_catalogue_parses_and_names_no_message_twice(language):
    assert [e.content for e in entries(language) if isinstance(e, ftl.Junk)] == []
    names = Counter(e.id.name for e in entries(language) if isinstance(e, ftl.Message))
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_message_that_is_used_is_there_and_is_given_its_parameters(language):
    messages, faults = catalogue(language), []
    for pattern, given, where in uses():
        found = [name for name in messages if re.fullmatch(pattern, name)]
        if not found:
            faults.append(f"{where}: no message {pattern}")
        for name in found if given is not None else ():
            if lacking := variables(messages, name) - given:
                faults.append(f"{where}: {name} needs {sorted(lacking)}")
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_message_is_used(language):
    messages = catalogue(language)
    inner = set().union(*(each.messages for each in messages.values()))
    used = re.compile("|".join(f"(?:{pattern})" for pattern, _, _ in uses()))
    assert [name for name in messages.keys() - inner if not used.fullmatch(name)] == []


@pytest.mark.parametrize(
    ("parts", "joiner", "words"),
    [("a", "and", "a"), ("ab", "or", "a or b"), ("abcd", "and", "a, b, c and d")],
)
def test_a_list_is_said_as_english_says_it(parts, joiner, words):
    assert ENGLISH.say(say_list(parts, joiner)) == words


def test_a_players_text_is_never_read_as_part_of_a_message():
    assert ENGLISH.say(say_list(["{ $last }", "{ card-wild }"])) == "{ $last } and { card-wild }"


def test_a_missing_parameter_is_an_error_and_not_a_gap_in_the_sentence():
    with pytest.raises(ValueError, match=r"en/phase-count .* count"):
        ENGLISH.say(Message("phase-count"))


def test_a_message_from_a_worker_process_is_the_same_message():
    code = (
        "import pickle, sys; from tensteps.game.messages.message import say_list;"
        "sys.stdout.buffer.write(pickle.dumps(say_list('abc')))"
    )
    sent = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert pickle.loads(sent) in {say_list("abc")}


def test_a_language_is_one_folder_and_is_chosen_by_the_browsers_header(tmp_path, monkeypatch):
    pseudo = pseudo_locale.install(tmp_path, monkeypatch)
    assert language_for("xx, EN-xa;q=0.9, en;q=0.8") is pseudo
    assert language_for("en-GB, en-XA") is language_for("") is language_for(",;,") is ENGLISH
    assert pseudo.json([say_card(card_named("R5"))]).decode() == '["ŕéðŕé 5"]'
