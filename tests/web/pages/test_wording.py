"""The text follows the rules shown, and the figures follow their sources."""

import re
from collections import OrderedDict

import pytest
from msgspec.structs import replace

from tensteps.game.rules import FIRST_OPTIONS, OPTIONS, STANDARD, Rules
from tensteps.text.catalogue import ENGLISH
from tensteps.text.guide import guide, say_option
from tensteps.web.pages import evidence, prose
from tensteps.web.pages.templating import templates_in
from tests.web.pages.reader import PAGES, of_class, read, words

ONE_PHASE = {"phases": ["run 4"]}
# The prose need not mention a newer option at a table that does not use it.
CHOICES = [
    {option: value}
    for option, each in OPTIONS.items()
    for value in each.offered
    if option in FIRST_OPTIONS or value != each.default
]


@pytest.mark.parametrize("rules", CHOICES, ids=str)
def test_an_option_is_stated_and_its_other_values_are_not(server, rules):
    [(option, chosen)] = rules.items()
    for path in ("/rules", "/card", "/faq"):
        text = words(read(server, path, rules))
        stated = [
            value
            for value in OPTIONS[option].offered
            if str(say_option(option, Rules(**{option: value}))) in text
        ]
        assert stated == [chosen], path


@pytest.mark.parametrize("path", ["/rules", "/card", "/faq"])
@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({}, "If several finish in one hand, fewest points decides", "If equal"),
        ({}, "The rest are placed by most phases done, then by fewest points", "playoff"),
        ({"winner": "lowest-score"}, "If equal, most phases done decides", "The rest are placed"),
        ({"places": 3}, "or fewer than two are left", "The game ends after"),
        ({"order": "free", "hit_from": 5}, "Until you have done 4 phases", "(?i)until phase"),
        ({"order": "free", "finish": "go-out"}, "Your last phase counts", "(?i)the last phase"),
        ({"phases": STANDARD[:3], "hit_from": 5}, "all game long", "Until you|groups too"),
        (ONE_PHASE | {"order": "free"}, "enough to finish", "any phase|any other|choose your"),
        (ONE_PHASE | {"finish": "go-out"}, "only if someone goes out", "last phase"),
        (ONE_PHASE, "The rest are placed by fewest points", "last phase|played in order"),
    ],
    ids=str,
)
def test_each_page_is_true_of_options_in_combination(server, path, rules, said, unsaid):
    [*_, page] = of_class(read(server, path, rules), "paper" if path == "/card" else "article")
    assert said in words(page)
    assert re.findall(unsaid, words(page)) == []


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [
        ({"order": "free"}, "choose your phase", "the same phase again"),
        ({"order": "free"}, "choose again in the next hand", "switch on “Free phases”"),
        ({"skip": "next"}, "the next player miss", "already waiting"),
        ({"hit": "next-turn"}, "exactly the size", "may be longer"),
        ({"hit": "next-turn"}, "on an earlier turn", "if you are down"),
        ({"hit_from": 5}, "other players’ groups too", "anyone’s groups"),
        ({"hit_from": 11}, "all game long", "anyone’s groups"),
        ({"finish": "go-out"}, "they all play it again", "need not be the one who goes out"),
        ({"finish": "go-out"}, "except at the very end", "Going out just saves you points"),
        ({"finish": "go-out"}, "so nobody finishes", "count as usual."),
        ({"winner": "lowest-score"}, "still has phases to do", "most phases done, then"),
        ({"places": 3}, "again once someone has won", "After that, at a table"),
        ({"tie": "playoff"}, "on phase 10 and for no points", "Players who tie share"),
        ({"phases": STANDARD[:2]}, "do both phases", "must do all"),
        (ONE_PHASE, "just one phase", "often on different phases"),
        (ONE_PHASE, "played without", "The host sets a stake"),
        (ONE_PHASE, "so it has no stake", "same as coming last"),
    ],
)
def test_what_an_option_makes_false_gives_way_to_what_it_makes_true(server, rules, true, false):
    usual, changed = (
        " ".join(words(read(server, path, shown)) for path in ("/rules", "/faq"))
        for shown in ({}, rules)
    )
    assert (true in usual, false in usual) == (False, True)
    assert (true in changed, false in changed) == (True, False)


def test_the_faq_says_who_may_move_for_whom_and_how_to_check_a_deal(server):
    said = words(read(server, "/faq"))
    for part in ("With no clock, the others may", "you are asked first", "“Check the deals”"):
        assert part in said


def test_no_markdown_is_left_raw_or_taken_for_a_list_by_mistake(server):
    for path in PAGES:
        for rules in [{}, ONE_PHASE, {"preset": "family", "order": "free"}, {"tie": "playoff"}]:
            page = read(server, path, rules)
            assert re.findall(r"[#*<>{}\[\]]|&\w+;", words(page)) == []
            assert page.findall(".//ol[@start]") + page.findall(".//pre") == []


def test_the_odds_are_shown_as_they_were_counted(server):
    lines = [list(map(words, line)) for line in read(server, "/strategy").findall(".//tbody/tr")]
    assert [line[2].split()[0] for line in lines] == [f"{o.chance:.2%}" for o in evidence.odds()]
    assert lines[6] == ["7", "2 sets of 4", "0.33% 1 in 301"]


def test_every_trial_that_the_arena_made_is_shown(server):
    shown = sorted(map(words, of_class(read(server, "/strategy"), "trial")))
    assert len(shown) == len(evidence.trials()) > 0
    for trial in evidence.trials():
        assert any(f"{trial.share:.1%} of {trial.games:,} games" in text for text in shown)
    assert len({text.partition("?")[0] for text in shown}) == len(shown)  # Each has its own habit.


@pytest.mark.parametrize(
    ("share", "verdict"),
    [
        (0.2, "loses far more"),
        (0.4, "loses more"),
        (0.46, "loses a little"),
        (0.48, "no clear difference"),
        (0.52, "no clear difference"),
        (0.6, "does better"),
    ],
)
def test_the_verdict_on_a_habit_follows_its_figures(server, monkeypatch, share, verdict):
    trial = evidence.Trial("skips", share, share - 0.03, share + 0.03, games=1000)
    monkeypatch.setattr(evidence, "trials", lambda: [trial])
    monkeypatch.setattr(prose, "recent", OrderedDict())
    [shown] = of_class(read(server, "/strategy"), "trial")
    assert verdict in words(shown)


@pytest.mark.parametrize("path", ["/rules", "/card", "/faq"])
def test_an_option_that_no_prose_explains_is_stated_all_the_same(server, monkeypatch, path):
    def with_a_new_option(rules):
        new = replace(guide(rules).rules[0], option="jokers", text="Jokers are dealt.")
        return replace(guide(rules), rules=(*guide(rules).rules, new))

    monkeypatch.setitem(templates_in(ENGLISH).globals, "guide", with_a_new_option)
    monkeypatch.setattr(templates_in(ENGLISH), "cache", {})  # A compiled macro keeps its globals.
    monkeypatch.setattr(prose, "recent", OrderedDict())
    assert "Jokers are dealt." in map(words, read(server, path).iter("li"))
