"""The server and the client isolate the same words, and leave all others as they are."""

import json
from unicodedata import bidirectional

from tensteps.game.messages.message import Message, say_list
from tensteps.text.catalogue import ENGLISH
from tensteps.text.direction import isolated
from tests.client.evaluating import evaluated

ISOLATED = {
    "Ann (2), Zoë, 李雷 🎲": "Ann (2), Zoë, 李雷 🎲",
    "مريم 7!": "\u2068مريم 7!\u2069",
    "Al\u200f": "\u2068Al\u200f\u2069",
    "\U0001e900": "\u2068\U0001e900\u2069",
    "\u2068مريم\u2069 won": "\u2068مريم\u2069 won",
    "\u2069\u202eabc": "\u2068abc\u2069",
    "\u2068مريم\u2069\u2067 1": "\u2068مريم 1\u2069",
    "مريم\nAnn\nمريم": "\u2068مريم\u2069\nAnn\n\u2068مريم\u2069",
}


def test_both_sides_isolate_right_to_left_words_once_and_let_no_control_out():
    texts = [*ISOLATED, *ISOLATED.values()]
    expected = [*ISOLATED.values()] * 2
    assert list(map(isolated, texts)) == expected
    assert evaluated("text/direction.ts", f"{json.dumps(texts)}.map(isolated)") == [expected]


def test_every_right_to_left_character_is_noticed():
    every = map(chr, range(0x20000))
    turning = [each for each in every if bidirectional(each) in ("R", "AL", "AN")]
    assert [each for each in turning if isolated(each) == each] == []


def test_a_name_is_isolated_for_a_player_and_not_for_the_command_line():
    names = say_list(["مريم", Message("list-of-one", only="דנה"), "Ann"])
    assert ENGLISH.say(names) == "\u2068مريم\u2069, \u2068דנה\u2069 and Ann"
    assert str(names) == "مريم, דנה and Ann"
