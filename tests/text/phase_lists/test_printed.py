"""Whatever a language prints as a phase can be typed back in."""

import re
from itertools import product

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl

from tensteps.game.kinds import KINDS
from tensteps.game.lists import LISTS
from tensteps.game.messages.message import say_list
from tensteps.game.messages.phrases import say_need, say_pattern, say_phase
from tensteps.game.phases import MOST_CARDS, Need, read_phase
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.text.phase_lists import read_phase_list
from tensteps.text.phase_lists.words.spelling import plain_text
from tensteps.text.phase_lists.words.tokens import read_tokens

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))

NEEDS = [Need(kind, size) for kind in KINDS.values() for size in range(2, MOST_CARDS + 1)]
PHASES = [
    *((need,) * times for need in NEEDS for times in range(1, MOST_CARDS // need.size + 1)),
    *((Need(a, 5), Need(b, size)) for a, b in product(KINDS.values(), repeat=2) for size in (2, 4)),
]
QUOTED = re.compile(r"[“„«]\s*([^“”„«»{}]+?)(?:\s*\+\s*…)?\s*[”“»]")


def read(text):
    return [line.phase or str(line.fault) for line in read_phase_list(text)]


def say_needs(phase):
    return say_list(map(say_need, phase), "plus")


@each_language
@pytest.mark.parametrize("say", [say_phase, say_needs])
def test_every_label_is_read_back(language, say):
    labels = {language.say(say(phase)): [phase] for phase in PHASES}
    assert {label: read(label) for label in labels} == labels


@each_language
def test_every_named_list_is_read_back_whole(language):
    for texts in LISTS.values():
        phases = list(map(read_phase, texts))
        assert read("\n".join(language.say(say_phase(each)) for each in phases)) == phases


@each_language
def test_the_words_for_a_newcomer_are_never_read_as_another_group(language):
    for need in NEEDS:
        (line,) = read_phase_list(language.say(say_pattern(need)))
        assert line.phase in ((need,), None), language.say(say_pattern(need))


def examples(language):
    """What is in quotation marks in each message about typing a list."""
    found = {}
    for name in ("phase-lists.ftl", "client/chooser.ftl"):
        for entry in FluentParser().parse((language.folder / name).read_text("utf-8")).body:
            if isinstance(entry, ftl.Message) and re.match("typed-|chooser-own-", entry.id.name):
                entry.comment = None
                found[entry.id.name] = QUOTED.findall(FluentSerializer().serialize_entry(entry))
    del found["typed-choice"]  # It quotes the word "or".
    return found


@each_language
def test_every_example_in_the_advice_is_read(language):
    quoted = examples(language)
    assert [name for name, texts in examples(ENGLISH).items() if texts and not quoted[name]] == []
    texts = {text for texts in quoted.values() for text in texts}
    assert [text for text in texts if read_phase_list(text)[0].fault] == []


def looks_like_a_phase(text):
    tokens = read_tokens(plain_text(text), 6) or []
    has_size = any(token.role in ("number", "sized") for token in tokens)
    return has_size and any(token.role in ("noun", "sized") for token in tokens)


@each_language
def test_every_phase_that_a_page_quotes_is_read(language):
    pages = [*language.folder.glob("pages.ftl"), *language.folder.glob("pages/*.md")]
    quoted = {text for page in pages for text in QUOTED.findall(page.read_text("utf-8"))}
    phases = filter(looks_like_a_phase, quoted)
    assert [text for text in phases if read_phase_list(text)[0].fault] == []
