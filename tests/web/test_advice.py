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
