import pytest

from tensteps import InvalidRules
from tensteps.game.rules import Rules, read_rules
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.text.choices import choices, list_choices

OPTIONS = choices(Rules()).options


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.option)
def test_each_value_of_an_option_has_words_of_its_own(language, option):
    for field in ("label", "summary", "text"):
        words = [language.say(getattr(value, field)) for value in option.values]
        assert len(set(words)) == len(words), words


def is_playable(rules):
    try:
        read_rules(rules)
    except InvalidRules:
        return False
    return True


def test_the_chooser_marks_as_clashes_just_the_pairs_that_are_refused():
    values = [(option.option, value) for option in OPTIONS for value in option.values]
    for name, value in values:
        refused = {
            (other, theirs.value)
            for other, theirs in values
            if other != name and not is_playable({name: value.value, other: theirs.value})
        }
        assert {(clash.option, clash.value) for clash in value.clashes} == refused


def test_a_summary_names_the_option_or_any_list_but_the_standard_one():
    [skip] = [option for option in OPTIONS if option.option == "skip"]
    assert ENGLISH.say(skip.values[1].summary) == "A Skip stops: the next player"
    even = [ENGLISH.say(each.games[2].summary) for each in list_choices(Rules(), humans=4, ai=0)]
    assert even[:3] == ["Even ones", "Masters, even ones", "Gentle, even ones"]
