"""What a catalogue can do with a phrase, on the server and in the client alike."""

import json

import pytest

from tensteps.game.messages.message import Message, say_list
from tensteps.text.catalogue import Language
from tests.client.evaluating import evaluated

CATALOGUE = """
-wild = Joker
wild = { -wild }
    .dative = einem { -wild }
    .gender = masculine
colour = rot
    .dative = roten
five = { $colour } 5
    .dative = einer { $colour } 5
    .gender = feminine
bare = { $colour } Karte
list-of-one = { $only }
list-end = { $most } { BEGINS($last, "i|hi(?!e)") ->
        [true] e
       *[false] y
    } { $last }
named = { LANGUAGE($tag) }
plain = { $card }
with = mit { FORM($card, "dative") }
opening = { CAPITAL(FORM($card, "dative")) }
pronoun = { FORM($card, "gender") ->
        [masculine] er
        [feminine] sie
       *[other] es
    }
"""
WILD, FIVE = Message("wild"), Message("five", colour=Message("colour"))


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales") / "de"
    folder.mkdir()
    (folder / "all.ftl").write_text(CATALOGUE, "utf-8")
    return Language(folder)


CASES = [
    ("plain", FIVE, "rot 5"),
    ("with", WILD, "mit einem Joker"),
    ("with", FIVE, "mit einer roten 5"),
    ("with", Message("bare", colour=Message("colour")), "mit roten Karte"),
    ("with", say_list([WILD, FIVE]), "mit einem Joker y einer roten 5"),
    ("with", "Ann", "mit Ann"),
    ("with", 7, "mit 7"),
    ("opening", WILD, "Einem Joker"),
    ("pronoun", FIVE, "sie"),
    ("pronoun", say_list([WILD]), "er"),
    ("pronoun", "Ann", "es"),
    ("plain", say_list(["Ana", "Inés"]), "Ana e Inés"),
    ("plain", say_list(["Ana", "\u2068Hilda\u2069"]), "Ana e \u2068Hilda\u2069"),
    ("plain", say_list(["agua", "hielo"]), "agua y hielo"),
]


@pytest.mark.parametrize(("id", "card", "words"), CASES)
def test_a_phrase_takes_the_form_that_its_sentence_asks_for(language, id, card, words):
    assert language.say(Message(id, card=card)) == words


@pytest.mark.parametrize(
    ("tag", "name"), [("fr", "Französisch"), ("en-XA", "Englisch"), ("qq", "qq")]
)
def test_a_language_is_named_in_the_readers(language, tag, name):
    assert language.say(Message("named", tag=tag)) == name


def script(value):
    if not isinstance(value, Message):
        return json.dumps(value)
    params = ", ".join(f"{name}: {script(each)}" for name, each in value.params.items())
    return f'phrase("{value.id}", {{ {params} }})'


def test_the_client_words_a_phrase_as_the_server_does():
    calls = ", ".join(f't("{id}", {{ card: {script(card)} }})' for id, card, _ in CASES)
    [said] = evaluated("text/catalogue.ts", f"[{calls}]", CATALOGUE)
    assert said == [words for _, _, words in CASES]
