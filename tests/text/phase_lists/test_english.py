import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tensteps.game.kinds import KINDS
from tensteps.game.lists import MASTERS, STANDARD
from tensteps.game.messages.phrases import say_need, say_phase
from tensteps.game.phases import MOST_CARDS, Need, checked_phase, read_phase, write_phase
from tensteps.text.phase_lists import read_phase_list
from tensteps.text.phase_lists.words.languages import say_languages
from tests import pseudo_locale

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)

TYPED = {
    "set 3 + set 3": [
        "2 sets of 3",
        "Two Sets Of Three.",
        "2 set of 3",
        "2x set 3",
        "2 × set of 3",
        "set of 3 x2",
        "2*set 3",
        "2 sets of 3 cards each",
        "two three-of-a-kind",
        "2 triples",
        "set 3 set 3",
        "1 2 sets of 3",
        "2-sets of 3",
        "2 - sets of 3",
        "(2) sets of 3",
        "2 sets x 3",
        "2 sets/3",
        "two 3 of a kinds",
        "2 sets, each 3 of a kind",
        "2 groups of 3 cards with the same number",
        "2 sets (books) of 3, in any colours",
        "2 sets of 3 (6 cards in all)",
        "2 sets of 3 (3 cards each)",
        "2 sets of 3 = 6 cards",
        "6 cards: 2 sets of 3",
        "2 sets of 3+",
        "2 (two) sets of three (3)",
        "2 sets of 3 - two triplets",
        "２　sets of ٣",  # noqa: RUF001
    ],
    "set 3 + run 4": [
        "1 set of 3 + 1 run of 4",
        "a set of three and a run of four",
        "set of 3, run of 4",
        "set3&run4",
        "set of 3 / run of 4",
        "SET OF 3 plus RUN OF 4",
        "3 of a kind, and 4 in a row",
        "1 set of 3 1 run of 4",
        "3-card set + 4-card run",
        "3 cards of the same number with 4 consecutive cards",
        "Set (3) + Run (4)",
        "1 set of 3\t1 run of 4",
        '"set 3 + run 4",',
        "3 set + 4 run",
        "set/3 run/4",
        "set of 3 (any colour) + run of 4 (any colour)",
        "set of 3 (3 cards) + run of 4 (7 cards total)",
        "set of 3 + run of 4 (a triple and four in a row)",
        "<li>set of 3<br>run of 4</li>",
    ],
    "colour 7": [
        "7 cards of one color",
        "7 cards of 1 colour",
        "seven of the same colour",
        "7 cards, all one color",
        "color 7",
        "7 same-colored cards",
        "7 cards of any single colour",
        "7 cards/1 colour",
        "seven (7) cards of one (1) colour, any numbers",
    ],
    "parity 8": [
        "8 even or odd",
        "8 odd or even cards",
        "8 evens/odds",
        "8 cards, even or odd",
        "1 even or odd of 8",
        "8 cards all even or all odd",
        "8 evens or 8 odds",
        "8 cards, any colour, even or odd",
    ],
    "run 7": [
        "run of 7 (any color)",
        "run of 7 of any suit",
        "run of 7, colours don't matter",
        "7 in a row, regardless of colour",
        "1 run x 7",
        "run or sequence of 7",
        "4 - run of 7",
    ],
    "colour-run 4": [
        "run of 4 of one color",
        "1 color run of 4",
        "colour-run 4",
        "run of 4 (same colour)",
        "run of 4, one colour",
        "4-card straight flush",
    ],
    "colour-run 3 + colour-run 3": ["2 colour runs of 3", "2 runs of 3 in one colour"],
    "colour 4 + colour 4": ["a 4-flush x 2", "two 4-flushes"],
    "colour-parity 6": ["6 even or odd of one color", "color even/odd of 6", "colour-parity 6"],
    "set 2 + set 2 + set 2 + set 2": [
        "4 pairs",
        "four sets of two",
        "four pair",
        "4-pair",
        "4 sets of pairs",
    ],
    "set 3 + set 2": ["a full house", "full house (a triple + a pair)"],
    "set 5 + set 2": ["a set of 5 and a pair", "1 set of 5 and one of 2", "5 of a kind + 1 pair"],
}


CASES = json.loads((Path(__file__).parent / "worked-cases.json").read_text(encoding="utf-8"))


def phases(text):
    lines = read_phase_list(text)
    assert [line for line in lines if line.fault] == []
    return [write_phase(line.phase) for line in lines]


def faults(text):
    return {line.number: str(line.fault) for line in read_phase_list(text) if line.fault}


@pytest.mark.parametrize(
    ("typed", "phase"), [(typed, phase) for phase, ways in TYPED.items() for typed in ways]
)
def test_a_phase_is_read_as_people_type_it(typed, phase):
    assert phases(typed) == [phase]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_a_worked_case(case):
    read = "refuse" if faults(case["text"]) else phases(case["text"])
    assert read in (case["expect"], case.get("or"))


@pytest.mark.parametrize(
    "layout",
    [
        *("{n}. {}", "{n}.{}", "{n}) {}", "({n}) {}", "{n} - {}", "{n}: {}", "{n}\t{}", "{n} {}"),
        *("Phase {n}: {}", "PHASE {n} — {}", "Phase {n} {}", "#{n} {}", "**Phase {n}:** {}"),
        *(
            "- {}",
            "* {}",
            "• {}",
            "- [ ] {}",
            "  {}  ",
            "{};",
            "{n}\ufe0f\u20e3 {}",
            "| {n} | {} |",
            "Phase {n}:\n{}",
        ),
    ],
)
@pytest.mark.parametrize("listed", [STANDARD, MASTERS])
def test_lines_may_be_numbered_or_bulleted(layout, listed):
    for say in (say_phase, write_phase):
        lines = (layout.format(say(read_phase(text)), n=at + 1) for at, text in enumerate(listed))
        assert phases("\n".join(lines)) == list(listed)


def test_a_list_saved_by_another_editor_reads_the_same():
    saved = "\ufeffOur 2 phases\r\n\r\n2\u00a0sets of\u200b 3\r\n# the hard one\rrun of 9\r\n"
    assert phases(saved) == ["set 3 + set 3", "run 9"]


def test_counts_that_happen_to_go_up_do_not_number_the_lines():
    assert phases("1 run of 7\n2 sets of 3") == ["run 7", "set 3 + set 3"]
    assert phases("1 pair\n2 pairs") == ["set 2", "set 2 + set 2"]
    assert phases("1 pair\n2 pair") == ["set 2", "set 2 + set 2"]
    assert phases("one set of 3\ntwo set of 3") == ["set 3", "set 3 + set 3"]
    assert phases("2 set of 3\n3 set of 3") == ["set 3 + set 3", "set 3 + set 3 + set 3"]


@pytest.mark.parametrize(
    "typed",
    [
        "Phase 1: set of 3\n+ run of 4\nPhase 2: run of 8",
        "Phase 1: set of 3\nrun of 4\nPhase 2: run of 8",
        "set of 3 with\nrun of 4\nrun of 8",
        "set of 3 and\nrun of 4\nrun of 8",
        "set of 3\n+\nrun\nof 4\nrun of 8",
        "1. set of 3,\nrun of 4\n2. run of 8",
        "1. set of 3\n   run of 4\n2. run of 8",
        "1\nset of 3\nrun of 4\n2\nrun of 8",
        "1\tset of 3\n\trun of 4\n2\trun of 8",
        "# Phase 1\n+ set of 3\n+ run of 4\n# Phase 2\n+ run of 8",
        "First hand\nset of 3\nrun of 4\nSecond hand\nrun of 8\nEight cards in a row",
        "Phase 10\nset of 3\nrun of 4\nPhase 11\nrun of 8",
        "Phase 1: set of 3 + run of 4. Phase 2: run of 8.",
        "1. set of 3 + run of 4 2. run of 8",
        "1. set of 3 + run of 4\nrun of 8",
        "+ set of 3 + run of 4\n+ run of 8",
        "1-1 set of 3 + 1 run of 4\n2-1 run of 8",
        "11 set of 3 + run of 4\n12 1 run of 8",
        "No.;Group 1;Group 2\n1;set of 3;run of 4\n2;run of 8;",
        '"Phase","Goal","Cards"\n"1","set of 3, run of 4","7"\n"2","run of 8","8"',
        "| 1 | set of 3 + run of 4 | a triple and 4 in a row |\n| 2 | run of 8 | 8 in a row |",
    ],
)
def test_the_layout_tells_where_a_phase_ends(typed):
    assert phases(typed) == ["set 3 + run 4", "run 8"]


UNCLEAR_LAYOUTS = [
    ("1 set of 3\n2 run of 4", 2, "“2.” to number the line, or “2 x” to count"),
    ("1 run of 4\n2 run of 4\n3 run of 4\n4 run of 4", 2, "number the line or count"),
    ("1 - 3 of a kind\n2 - 4 of a kind", 1, "number the line or count"),
    ("1. set of 3\nrun of 4\n2. run of 8", 2, "part of the one above"),
    ("1. run of 7\nseven in a row\n2. run of 8", 2, "part of the one above"),
    ("- set of 3\n  run of 4\n- run of 8", 2, "part of the one above"),
    ("1\tset of 3\n1\trun of 4\n2\trun of 8", 2, "part of the one above"),
    ("set of 3,\nrun of 4\nrun of 8", 2, "part of the one above"),
    ("2 sets of 3\n\n1 set of 3\n1 run of 4\n\n1 run of 7", 4, "a blank line between the two"),
    ("Our phases\n\n- set of 3\n- run of 4\n\n- run of 8", 4, "a blank line between the two"),
    ("set of 3+\nrun of 4", 2, "part of the one above"),
    ("- set of 3\n  - run of 4\n- run of 8", 2, "part of the one above"),
    ("Phase 1-2: run of 4", 1, "a line of its own"),
    ("Phase 1\nset of 3\nBonus:\nrun of 4", 1, "“bonus” is not understood"),
    ("Phase:\nset of 3\nrun of 4\nPhase:\nrun of 8", 4, "“phase” is not understood"),
    ("1. set of 3 +\n2. run of 4", 1, "a group is missing"),
    ("Phase 1\nPhase 2\nrun of 7", 1, "has no phase"),
    ("Phase 1\nrun of 4\nfour cards in a row", 1, "the same thing twice"),
    ("| 1 | 2 sets of 3 | 6 | run of 4 |", 1, "a line of its own"),
    ("1. run of 7\n# 2. run of 8", 2, "a comment or a phase"),
    ("1,run of 7\n#REF!,run of 8", 2, "a comment or a phase"),
    ("Goal 1:\nset of 3\nrun of 4\nGoal 2:\nrun of 8", 4, "“goal” is not understood"),
    ("# run of 7", 1, "is a comment"),
    ("1. run of 7\nHave fun!", 2, "put # before it"),
]


@pytest.mark.parametrize(("typed", "line", "fault"), UNCLEAR_LAYOUTS)
def test_a_layout_that_could_mean_two_things_is_refused(typed, line, fault):
    first, said = next(iter(faults(typed).items()))
    assert first == line
    assert fault in said


@pytest.mark.parametrize(
    "title",
    [
        *("Phase 10", "Phase 10 Masters", "The 10 phases", "Phases 11-20", "Grandma's list"),
        *(
            "Easy ones:",
            "## Summer",
            "Christmas 2024\n",
            "Summer\n======",
            "Power\n",
            "```text",
            "// 2 sets",
        ),
    ],
)
@pytest.mark.parametrize("listed", ["run of 5\nset of 4", "1. run of 5\n2. set of 4"])
def test_a_title_is_passed_over(title, listed):
    assert phases(f"{title}\n{listed}") == ["run 5", "set 4"]


@pytest.mark.parametrize(
    "line",
    [
        *("rnu of 7", "rnu of svn", "tow piars", "a flsh", "2 sts of 3:", "## 2 sts of 3"),
        *("Phase 10: rnu of 7", "No wilds", "Phases, all in one colour:", "Count\tGroup"),
    ],
)
def test_what_may_be_a_phase_or_a_rule_is_no_title(line):
    assert 1 in faults(f"{line}\n\n1. run of 5\n2. set of 4")


def test_blank_lines_may_divide_a_list_into_parts():
    assert phases("run of 4\nrun of 5\n\nrun of 6\nrun of 7") == [f"run {n}" for n in range(4, 8)]
    assert phases("1. run of 4\n2. run of 5\n\n3. run of 6") == ["run 4", "run 5", "run 6"]


def test_an_unknown_word_is_a_title_only_if_it_is_set_apart():
    assert phases("Yahtzee\n1. run of 5") == ["run 5"]
    assert "put # before it" in faults("Yahtzee\nrun of 5")[1]


REFUSED = [
    ("2 sets", "how many cards"),
    ("sets of 3", "how many groups"),
    ("0 sets of 3 + run of 4", "how many groups"),
    ("set of 3 4", "how many groups"),
    ("run of 11", "at most 10 cards"),
    ("6 pairs", "1 to 5 groups"),
    ("set of 1", "at least 2 cards"),
    ("8 even cards", "“8 even or odd”"),
    ("7 red cards", "“7 cards of one colour”"),
    ("4 cards of 2 colours", "“7 cards of one colour”"),
    ("set of 3 in one colour", "no group is all of that"),
    ("run of 4 + 1 colour", "how many groups"),
    ("2 sets of 3 and 4", "what kind of group"),
    ("set of 3 or run of 4", "cannot offer a choice"),
    ("set of 3; run of 4", "a line of its own"),
    ("rnu of 7", "“rnu” is not understood"),
    ("run of 3-6", "how many groups"),
    ("pairs", "how many groups"),
    ("3 set", "how many groups"),
    ("2 set x 3", "how many groups"),
    ("set of 4, 4", "how many groups"),
    ("2 sets (4 cards in all)", "how many groups"),
    ("1 run, 4 of one colour", "how many groups"),
    ("3-4 of a kind", "number the line or count"),
    ("2-3 sets of 3", "number the line or count"),
    ("set of 2 pairs", "no group is all of that"),
    ("7 cards of any colour", "what kind of group"),
    ("any colour run of 7", "“run of 4” for any colours"),
    ("run of 7 (colour: any)", "what may be any"),
    ("two-colour run of 4", "in one colour or in any"),
    ("set of 3 + a 2 color run of 3", "in one colour or in any"),
    ("2 cards of each colour", "in one colour or in any"),
    ("4 of one colour + 4 of another colour", "in one colour or in any"),
    ("run of 7 (not one colour)", "“not” is not understood"),
    ("run of 3 + run of 4, all one colour", "each group that is meant"),
    ("2 x (set of 3 + run of 2)", "each group its own count"),
    ("2 x (set of 3 + 1 of 2)", "each group its own count"),
    ("set of 3 + run of 2 (x2)", "each group its own count"),
    ("set of 3 + run of 4 (8 cards)", "7 cards, not 8"),
    ("2 sets of 600 (8 cards)", "1200 cards, not 8"),
    ("2 sets of 600", "this one has 1200"),
    ("three (4) sets of 2", "“three” and “4” differ"),
    ("8 evens or 7 odds", "how many groups"),
    ("set of 3 (run of 4)", "two groups or one"),
    ("set of 3 - set of 3", "two groups or one"),
    ("run of 4 (e.g. all red)", "leave the example out"),
    ('["set of 3", "run of 4"]', "a line of its own"),
    ("run of " + "9" * 5000, "is not understood"),
]


@pytest.mark.parametrize(
    ("typed", "fault"),
    REFUSED,
    ids=lambda text: text[:30],
)
def test_what_is_wrong_or_unclear_is_refused_on_its_line(typed, fault):
    found = faults(f"run of 7\n\n{typed}\nrun of 8")
    assert list(found) == [3]
    assert fault in found[3]


def test_every_fault_is_worded_by_the_catalogue_but_for_the_words_it_quotes(tmp_path, monkeypatch):
    pseudo = pseudo_locale.install(tmp_path, monkeypatch)
    lists = [typed for typed, *_ in UNCLEAR_LAYOUTS] + [f"1. {typed}" for typed, _ in REFUSED]
    lists += ["", "run of 7\n" * 21, "so " * 801, "no wilds", "set of 3 twice", "set, " * 13]
    names = str(say_languages())
    for typed in lists:
        said = [pseudo.say(line.fault) for line in read_phase_list(typed) if line.fault]
        unmarked = pseudo_locale.unmarked_words(" ".join(said))
        assert said, typed
        assert [word for word in unmarked if word not in typed.lower() + names] == []


def test_the_examples_in_the_manual_are_read_as_it_says():
    manual = (Path(__file__).parents[3] / "docs/phase-lists.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*`) \| (.*) \|$", manual, re.MULTILINE)
    assert len(rows) > 10
    for examples, meaning in rows:
        for typed in re.findall("`(.*?)`", examples):
            if meaning.startswith("`"):
                assert phases(typed) == [meaning.strip("`")]
            else:
                assert faults(typed)


def test_a_list_has_one_to_twenty_phases():
    assert "one phase on each line" in faults(" \n")[1]
    assert len(phases("run of 7\n" * 20)) == 20
    assert faults("run of 7\n" * 30) == {21: "a game has at most 20 phases"}


@pytest.mark.parametrize(
    "typed",
    ["# a note\n" * 100 + "run of 7", "# " + "so " * 801 + "\nrun of 7"],
    ids=["lines", "words"],
)
def test_a_list_past_the_limits_is_refused_and_not_cut_short(typed):
    assert list(faults(typed).values()) == ["a list has at most 100 lines and 800 words and signs"]


@st.composite
def any_phase(draw):
    needs, room = [], MOST_CARDS
    while room >= 2 and (not needs or draw(st.booleans())):
        fresh = st.builds(Need, st.sampled_from(list(KINDS.values())), st.integers(2, room))
        twins = [need for need in needs[-1:] if need.size <= room]
        needs.append(draw(st.one_of(fresh, *map(st.just, twins))))
        room -= needs[-1].size
    return tuple(needs)


@quickly
@given(st.lists(any_phase(), min_size=1, max_size=4))
def test_every_phase_that_the_site_prints_is_read_back(listed):
    for say in (say_phase, write_phase, lambda phase: " + ".join(map(str, map(say_need, phase)))):
        assert phases("\n".join(str(say(each)) for each in listed)) == list(
            map(write_phase, listed)
        )


WORDS = sorted({word for ways in TYPED.values() for way in ways for word in way.split()})


@quickly
@given(
    st.lists(
        st.sampled_from([*WORDS, *"\n\t()#-:|", "Phase", "1."]) | st.text(max_size=3), max_size=12
    ).map(" ".join)
)
def test_any_text_gives_playable_phases_or_faults(text):
    lines = read_phase_list(text)
    assert lines
    for line in lines:
        assert line.fault if line.phase is None else checked_phase(line.phase)


def test_the_wordiest_list_that_fits_the_box_is_read():
    groups = ", and ".join(["1 set of 2"] * 5)
    assert len(phases("\n".join(f"Phase {n}: {groups}" for n in range(1, 21)))) == 20
