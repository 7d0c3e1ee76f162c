"""How the client names a seat."""

import json

import pytest

from tensteps.text.catalogue import LANGUAGES
from tests.client.evaluating import evaluated


def test_a_player_who_gave_no_name_is_a_guest_in_the_readers_language():
    seats = '[{ name: "Gast" }, { name: "Guest" }]'
    words = "you = Du\ndefault-name = Gast\nname-repeated = { $name } ({ $number })"
    said = evaluated("table/players/names.ts", f"distinctName({{ seats: {seats} }}, 1)", words)
    assert said == ["Gast (2)"]


def client_words(tag):
    folder = LANGUAGES[tag].folder / "client"
    files = ("formats.ftl", "scores.ftl", "seats.ftl")
    return "".join((folder / file).read_text("utf-8") for file in files)


def shared_win(left):
    """The reader in seat 0 ties with Ann, and the seats `left` were played out by an AI player."""
    seats = [{"name": name, "left_early": at in left} for at, name in enumerate(["Bob", "Ann"])]
    result = [{"place": 1, "done": 1, "score": 5}] * 2
    rest = {"sheet": [], "terms": {"rules": {}}, "guide": {"phases": [{}]}, "ended_early": None}
    return json.dumps({"seat": 0, "seats": seats, "result": result, **rest})


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", ["Ann and you share the win", "An AI player and you share the win"]),
        ("de", ["Geteilter Sieg: Ann und du", "Geteilter Sieg: Eine KI und du"]),
    ],
)
def test_among_winners_the_reader_comes_last_and_has_no_capital(tag, words):
    calls = f"[headline({shared_win([])}), headline({shared_win([1])})]"
    assert evaluated("table/scores/outcome.ts", calls, client_words(tag)) == [words]


def test_a_winner_who_left_is_told_so_in_a_sentence_of_their_own():
    call = f"explanation({shared_win([0, 1])})"
    [said] = evaluated("table/scores/outcome.ts", call, client_words("de"))
    assert said.startswith("Du bist vor dem Ende gegangen. Vor dem Ende gegangen: Ann.")


def test_the_reader_ends_a_list_of_seats_and_has_a_capital_only_when_alone():
    table = '{ seat: 0, seats: [{ name: "Bob" }, { name: "Ann" }] }'
    calls = f"[[0, 1], [0]].map((seats) => listed({table}, seats).map(({{ name }}) => name))"
    said = evaluated("table/players/names.ts", calls, client_words("de"))
    assert said == [[["Ann", "du"], ["Du"]]]
