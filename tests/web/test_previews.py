from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from tensteps.game.lists import LISTS, STANDARD
from tensteps.game.rules import PRESETS, Rules

PATH = "/api/rules/preview"


def test_every_preset_and_option_is_on_offer_to_a_stranger(server):
    preview = server.watcher.post(PATH)
    assert [preset["name"] for preset in preview["presets"]] == list(PRESETS)
    offered = {each["option"]: each["values"] for each in preview["options"]}
    options = get_type_hints(Rules)
    assert offered.keys() == options.keys() - {"phases", "head_start"}
    for option, values in offered.items():
        if get_origin(options[option]) is Literal:
            assert {value["value"] for value in values} == set(get_args(options[option]))
    assert offered["places"][1]["clashes"] == [
        {"option": "winner", "value": "lowest-score"},
        {"option": "tie", "value": "playoff"},
        {"option": "advance", "value": "always"},
    ]


def test_the_choices_are_worded_for_the_rules_that_they_would_join(server):
    def hitting(**rules):
        preview = server.watcher.post(PATH, rules=rules)
        [name] = (each["title"] for each in preview["house_rules"] if each["option"] == "hit_from")
        [values] = (each["values"] for each in preview["options"] if each["option"] == "hit_from")
        return f"{name}. {values[4]['label']}. {values[4]['text']}"

    assert hitting().startswith("No hitting until phase 5. After 4 phases. Until you have done 4")
    assert "phase 5" not in hitting(order="free")
    assert "all game long" in hitting(phases=STANDARD[:3])


def test_a_presets_sentence_depends_on_every_option_that_it_sets(server):
    for preset in server.watcher.post(PATH)["presets"]:
        assert set(PRESETS[preset["name"]]) <= set(preset["about"])


def test_a_short_game_is_shorter_and_so_is_one_against_ai_players(server):
    def games(**company):
        listed = server.watcher.post(PATH, **company)["lists"][0]["games"]
        return {game["title"]: game for game in listed}

    people, alone = games(humans=4), games(humans=1, ai=3)
    assert people["Even ones"]["phases"] == [STANDARD[at] for at in (1, 3, 5, 7, 9)]
    assert people["First five"]["minutes"] < people["All ten"]["minutes"] / 2
    assert alone["All ten"]["minutes"] < people["All ten"]["minutes"] / 2


def test_the_released_lists_keep_their_places_and_every_list_has_a_rank(server):
    lists = server.watcher.post(PATH)["lists"]
    assert [each["title"] for each in lists[:2]] == ["Standard", "Masters"]
    ranked = sorted(lists, key=lambda each: each["rank"])
    assert [tuple(each["games"][0]["phases"]) for each in ranked] == list(LISTS.values())


def test_a_typed_list_is_timed_as_the_named_list_that_it_spells(server):
    asked = {"rules": {"hands": 6}, "humans": 5, "ai": 3}
    typed = server.watcher.post(PATH, phase_list="\n".join(LISTS["runs"]), **asked)
    [named] = (each["games"][0] for each in typed["lists"] if each["name"] == "runs")
    unlimited = server.watcher.post(PATH, **asked | {"rules": {"phases": LISTS["runs"]}})
    assert typed["minutes"] == named["minutes"] < unlimited["minutes"]


def test_each_surprise_is_fresh_and_keeps_the_other_rules(server):
    first, second = (
        server.watcher.post(PATH, rules={"swap": True}, surprise=15)["rules"] for _ in range(2)
    )
    assert (len(first["phases"]), first["swap"]) == (15, True)
    assert first["phases"] != second["phases"]  # There are over 10**9 such lists.


@pytest.mark.parametrize(
    "rules",
    [{}, {"hands": 2}, {"hands": 3}, {"phases": STANDARD[:2]}, {"head_start": [1]}],
    ids=str,
)
def test_a_preview_says_why_a_table_would_refuse_a_stake(server, ann, rules):
    answer = ann.call("POST", "/api/tables", rules=rules, stake=5).json()
    assert server.watcher.post(PATH, rules=rules)["no_stake"] == answer.get("message")


def test_a_list_is_read_in_any_language_and_answered_in_the_callers(ann):
    ann.headers["Accept-Language"] = "fr"
    typed = "Zwei Vierlinge\n1 trío + 1 escalera de 5"
    assert ann.post(PATH, phase_list=typed)["rules"]["phases"] == ["set 4 + set 4", "set 3 + run 5"]
    german, italian = ann.post(PATH, phase_list="Zwei Vierlinge\ndue tris")["lines"]
    assert german["phase"]["text"] == "2 carrés"
    assert "anglais, allemand, espagnol et français" in italian["fault"]


def test_a_typed_list_replaces_the_phases_only_if_all_of_it_reads(server):
    good = server.watcher.post(PATH, rules={"preset": "family"}, phase_list="2 sets of 3\nrun of 7")
    assert (good["rules"]["skip"], good["rules"]["phases"]) == ("next", ["set 3 + set 3", "run 7"])
    bad = server.watcher.post(PATH, phase_list="2 sets of 3\n\nrun")
    assert bad["rules"]["phases"] == list(STANDARD)
    first, second = bad["lines"]
    assert (first["phase"]["text"], first["fault"]) == ("2 sets of 3", None)
    assert (second["line"], second["phase"]) == (3, None)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"rules": {"skip": "all"}}, "rules.skip"),
        ({"rules": "family"}, "rules"),
        ({"phase_list": "x" * 2001}, "phase_list"),
        ({"humans": 4, "ai": 5}, "humans and ai"),
        ({"surprise": 0}, "surprise"),
        ({"surprise": 21}, "surprise"),
        ({"rules": {"head_start": [3]}, "surprise": 3}, "rules.head_start[0]"),
        ({"rules": {"head_start": [0, 1]}, "phase_list": "run of 4"}, "rules.head_start[1]"),
    ],
)
def test_a_wrong_field_is_named(server, body, named):
    answer = server.watcher.call("POST", PATH, **body)
    assert answer.status_code == 422
    assert answer.json()["message"].startswith(named)
