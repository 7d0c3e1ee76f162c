import pytest

from tensteps.bots.hints import Hint
from tensteps.game.messages.message import Message
from tests.game.notation import seat


def at_the_last_phase(server, ann, cards):
    rules = {"phases": ["set 3 + run 4"]}
    position = {"step": "play", "seats": [seat(cards), seat("R1")], "rules": rules}
    return server.table_at(position, [ann, "easy"])


def test_a_lay_lists_the_placements_of_a_run_only_where_there_is_a_choice(server, ann):
    code = at_the_last_phase(server, ann, "B6 G6 R6 W W Y8 R10 B1")
    picked = ann.do(code, "arrange", cards=["B6", "G6", "R6", "W", "W", "Y8", "R10"])
    assert picked == ann.table(code)["offers"]["lay"]
    sixes, run = picked["groups"]
    assert "placements" not in sixes
    assert [(each["label"], " ".join(each["cards"])) for each in run["placements"]] == [
        ("7 to 10", "W Y8 W R10"),
        ("8 to 11", "Y8 W R10 W"),
    ]


def test_a_hint_to_lay_comes_with_the_groups_as_they_will_lie(server, ann):
    code = at_the_last_phase(server, ann, "B6 G6 R6 W W Y8 R10 G11 R12 G5 B1")
    hint = ann.do(code, "hint")
    assert hint["lay"]["move"] == hint["move"]
    laid = ann.play(code, hint["move"])["view"]["seats"][0]["groups"]
    assert [group["cards"] for group in laid] == [group["cards"] for group in hint["lay"]["groups"]]
    assert ann.do(code, "hint")["lay"] is None


def test_a_hint_is_legal_even_if_the_experts_move_is_not(server, ann, monkeypatch):
    async def ask(*_, **__):
        return Hint("discard Y12", Message("hint-deal"))

    code = at_the_last_phase(server, ann, "B6 G7")
    monkeypatch.setattr(server.site.node.ai_moves.workers, "ask", ask)
    assert ann.do(code, "hint")["move"] == "discard B6"


def test_the_offers_say_when_a_skip_would_have_no_target(server, ann, bob):
    def offers(**rival):
        position = {"step": "play", "seats": [seat("S R5"), seat("R1", **rival)]}
        return ann.table(server.table_at(position, [ann, bob]))["offers"]

    assert offers(skipped=True)["skips_nobody"] and "skips_nobody" not in offers()


def test_a_simple_hint_lays_a_phase_that_the_expert_would_hold_back(server, ann):
    hands = seat("R5 B5 G5 R8 B8 G8 Y2 B10 R11 G12 Y1"), seat("Y3 Y4 G6 B7 Y9 G11 B12 R2 G4 Y6")
    code = server.table_at({"step": "play", "seats": hands}, [ann, "easy"])
    assert ann.do(code, "hint")["move"].startswith("discard")
    simple = ann.do(code, "hint", simple=True)
    assert simple["move"] == simple["lay"]["move"] == "lay R8 B8 G8 / R5 B5 G5"


def offered(server, players, mine, terms=None, **position):
    position = {"step": "play", "seats": [mine, seat("R1")], **position}
    return players[0].table(server.table_at(position, players, **terms or {}))["offers"]


def test_help_is_offered_only_where_hints_are_allowed(server, ann, bob):
    def offers(top, hints):
        mine = seat("R5 B5 W R9 B9 G12")
        return offered(server, [ann, bob], mine, {"hints": hints}, step="draw", discards=[top])

    helped = offers("G9", hints=True)
    assert helped["completes"] and "completes" not in offers("G1", hints=True)
    assert helped["nearest"] == [
        {"cards": ["R5", "B5", "W"], "faces": ["5"] * 3},
        {"cards": ["R9", "B9", None], "faces": ["9"] * 3},
    ]
    assert not {"nearest", "completes"} & offers("G9", hints=False).keys()


@pytest.mark.parametrize("top", ["G9", "G2", "B9"])
def test_the_gap_in_the_phase_so_far_is_for_the_discard_that_completes_it(server, ann, top):
    mine = seat("R5 B5 G5 R9 B9 R2 B2")
    helped = offered(server, [ann, "easy"], mine, step="draw", discards=[top])
    [short] = [group for group in helped["nearest"] if None in group["cards"]]
    assert helped["completes"] and short["faces"] == [top[1:]] * 3
    assert short["cards"].count(None) == 1


def test_adding_all_that_fit_keeps_to_the_groups_that_the_rules_allow(server, ann, bob):
    seats = [seat("Y5 R8 W G2", "set R5 B5 G5 / set R9 B9 G9"), seat("R1", "run R3 B4 Y5 G6")]
    anywhere = offered(server, [ann, bob], None, seats=seats)
    assert anywhere["add_all"] == ["hit W 1.0 high", "hit R8 1.0", "hit G2 1.0", "hit Y5 0.0"]
    assert set(anywhere["add_all"]) - set(anywhere["moves"]) == {"hit R8 1.0"}
    own = offered(server, [ann, bob], None, seats=seats, rules={"hit_from": 3})
    assert own["add_all"] == ["hit Y5 0.0", "hit W 0.0"]


@pytest.mark.parametrize(
    ("mine", "spare"),
    [
        (seat("R5 B5 R9 B9 G1"), "G1"),
        (seat("R5 B5 G1 R9 B9"), None),
        (seat("R5 B5 G1 W"), None),
        (seat("S R5 B5 R9 B9"), "S"),
        (seat("R5 B5 G5 R9 B9 G9 G1"), None),
        (seat("R12 G1", "set R5 B5 G5 / set R9 B9 G9"), "R12"),
        (seat("Y5 G1", "set R5 B5 G5 / set R9 B9 G9"), None),
    ],
)
def test_a_card_is_spare_only_if_it_is_useless_and_nothing_else_can_be_played(
    server, ann, bob, mine, spare
):
    assert offered(server, [ann, bob], mine).get("spare") == spare


def test_the_spare_card_is_never_one_that_help_has_marked(server, ann, bob):
    mine = seat("G1 R3 R5 G8 G9 B2 G7 W Y9 R9 G2", phase=3)
    assert offered(server, [ann, bob], mine)["spare"] == "G2"
    helped = offered(server, [ann, bob], mine, {"hints": True})
    assert "G2" in helped["nearest"][1]["cards"] and "spare" not in helped


def test_a_phase_in_hand_is_marked_as_it_would_be_laid(server, ann, bob):
    helped = offered(server, [ann, bob], seat("R2 B2 R7 B7 G7 Y7 R10 B10 W"), {"hints": True})
    laid = [group["cards"] for group in helped["lay"]["groups"]]
    assert [group["cards"] for group in helped["nearest"]] == laid


def offered_with_swaps(server, players, mine, rival="run R3 B4 W G6", **rules):
    seats = [mine, seat("R1", rival)]
    return offered(server, players, None, seats=seats, rules={"swap": True, **rules})


def test_adding_all_swaps_only_where_that_sheds_more(server, ann, bob):
    def add_all(cards):
        mine = seat(cards, "set R9 G9 Y9 / set R11 W G11")
        return offered_with_swaps(server, [ann, bob], mine)["add_all"]

    assert add_all("Y5 G12") == ["swap Y5 1.0", "hit W 0.0"]
    assert add_all("B11 G12") == ["hit B11 0.1"]
    assert add_all("B11 Y8") == ["swap B11 0.1", "hit W 1.0 high", "hit Y8 1.0"]


def test_no_card_is_spare_while_one_can_be_swapped(server, ann, bob):
    offers = offered_with_swaps(server, [ann, bob], seat("R8 B8 R9 B9 Y5"))
    assert "swap Y5 1.0" in offers["moves"] and not {"spare", "add_all"} & offers.keys()


def test_a_card_that_could_be_swapped_next_turn_is_not_spare(server, ann, bob):
    seats = [seat("Y5 G1", "set R9 G9 Y9 / set R8 B8 G8"), seat("R1", "run R3 B4 W G6")]
    rules = {"swap": True, "hit": "next-turn"}
    assert (
        offered(server, [ann, bob], None, seats=seats, rules=rules, step="discard")["spare"] == "G1"
    )
