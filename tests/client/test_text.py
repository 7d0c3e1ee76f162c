"""How the client words a message and reads a move, run in Node."""

import pytest

from tests.client.evaluating import evaluated


def test_a_sentence_holds_elements_and_nested_tags_in_its_own_order():
    said = evaluated(
        "text/rich.ts",
        'rich("m", { name: bold("Ann"), b: bold, i: bold, count: 2 })',
        "m = <b>{ $count } <i>cards</i></b> for { $name }.",
    )
    assert said == [["b", "2 ", ["b", "cards"]], " for ", ["b", "Ann"], "."]


def test_a_players_text_is_never_read_as_markup():
    said = evaluated(
        "text/rich.ts",
        r'rich("m", { name: "\0<b>\0{ $name }</b>", b: bold })',
        "m = { $name } <b>won</b>",
    )
    assert said == ["<b>{ $name }</b> ", ["b", "won"]]


@pytest.mark.parametrize(
    ("move", "verb"),
    [("deal", "deal"), ("lay R1 B1", "lay"), ("peek R1", "unknown"), ("draw spare", "unknown")],
)
def test_an_unknown_move_is_not_taken_for_another(move, verb):
    assert evaluated("ui/cards/notation.ts", f'readMove("{move}")') == [{"verb": verb}]
