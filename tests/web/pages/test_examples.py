"""Every picture on the pages is played through the engine, under the rules that the page shows."""

import pytest

from tensteps import IllegalMove
from tensteps.game.kinds import KINDS
from tensteps.game.rules import PRESETS, read_rules
from tests.game.notation import after, each, holding, seat, table
from tests.web.pages.reader import PAGES, WORDIEST_PHASE, of_class, read, rows, words

EVERY_KIND = [f"{kind} {size}" for kind in KINDS for size in (2, 5, 10)]
RULE_SETS = {name: {"preset": name} for name in PRESETS} | {
    "every kind": {"phases": [*EVERY_KIND, WORDIEST_PHASE, "set 5 + set 5"], "hit": "next-turn"},
    "own groups": {"phases": ["run 4"], "hit_from": 5},
    "swaps": {"swap": True, "advance": "always", "hands": 3},
}


def refusal_of(example, rules):
    cards = [" ".join(row) for row in rows(example)]
    if phase := example.get("data-lay"):
        game = holding(" ".join([*cards, "S"]), **rules | {"phases": [phase]})
        move = f"lay {' / '.join(cards)}"
    else:
        group, card = cards
        verb = "swap" if example.get("data-swap") else "hit"
        game = holding(f"{card} S", down=f"{example.get(f'data-{verb}')} {group}", **rules)
        move = f"{verb} {card} 0.0"
    try:
        game.play(move)
    except IllegalMove as error:
        return error.code
    return None


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("path", PAGES)
def test_the_engine_takes_every_right_example_and_refuses_every_wrong_one(server, path, name):
    rules = RULE_SETS[name]
    page = read(server, path, rules)
    examples = [*of_class(page, "example"), *page.findall(".//ol[@class='phases']/li")]
    assert examples
    for example in examples:
        fault = "not-the-phase" if example.get("data-lay") else "does-not-fit"
        expected = fault if "Not allowed." in words(example) else None
        assert refusal_of(example, rules) == expected, words(example)


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("path", ["/rules", "/card"])
def test_every_phase_of_the_rules_is_drawn_in_order(server, path, name):
    [phases] = of_class(read(server, path, RULE_SETS[name]), "phases")
    assert tuple(phase.get("data-lay") for phase in phases) == read_rules(RULE_SETS[name]).phases


def test_every_kind_of_group_in_the_phases_is_taught_with_a_wrong_example(server):
    page = read(server, "/rules", RULE_SETS["every kind"])
    wrong = page.findall(".//figure[@data-lay][@data-allowed='false']")
    assert {example.get("data-lay").split()[0] for example in wrong} == set(KINDS)


@pytest.mark.parametrize("points", ["standard", "face"])
@pytest.mark.parametrize("path", ["/rules", "/faq"])
def test_the_cards_shown_cost_what_the_engine_charges(server, path, points):
    def charged(cards):
        game = table(seat("B1"), seat(" ".join(cards)), rules={"points": points})
        return each(after(game, "discard B1"), "score")[1]

    [picture] = of_class(read(server, path, {"points": points}), "points")
    costs = [int(words(cost)) for cost in of_class(picture, "cost")]
    assert costs == [charged(row) for row in rows(picture)]
    assert f"you add {charged(card for [card] in rows(picture))} points" in words(picture)


def test_the_chips_shown_are_what_a_table_pays(server, ann):
    winner = seat("B1", "set R5 B5 G5 / set R9 B9 G9", phase=10)
    seats = [winner, seat("R1"), seat("R12"), seat("W")]
    code = server.table_at({"step": "play", "seats": seats}, [ann, *["easy"] * 3], stake=10)
    paid = [each["chips"] for each in ann.play(code, "discard B1")["result"]]

    [picture] = of_class(read(server, "/rules"), "payouts")
    assert [int(words(chips).replace("−", "-")) for chips in picture.iter("dd")] == paid
    assert "at a stake of 10" in words(picture)
