"""How the server words a message."""

import pickle
import subprocess
import sys

import pytest

from tensteps.game.cards import card_named
from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import say_card
from tensteps.text.catalogue import ENGLISH
from tests import pseudo_locale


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


def test_a_language_is_one_folder(tmp_path, monkeypatch):
    pseudo = pseudo_locale.install(tmp_path, monkeypatch)
    assert pseudo.json([say_card(card_named("R5"))]).decode() == '["ŕéðŕé 5"]'
