"""A language's words are one file in its folder."""

import pytest

from tensteps.text.catalogue import LANGUAGES, Language
from tensteps.text.phase_lists import read_phase_list
from tensteps.text.phase_lists.words.languages import vocabularies
from tensteps.text.phase_lists.words.vocabulary import (
    FILE_NAME,
    InvalidVocabulary,
    read_vocabulary,
)

ITALIAN = """
numbers = ["uno", "due", "tre", "quattro"]
[phrases]
sets-of-3 = ["tris"]
run = ["scala"]
of = ["di|da"]
article = ["un|una"]
"""


def folder_with(words, parent):
    (folder := parent / "it").mkdir()
    (folder / FILE_NAME).write_text(words, "utf-8")
    return folder


def test_every_language_has_its_words():
    assert {each.tag for each in vocabularies()} == {each.tag for each in LANGUAGES.values()}


def test_a_new_folder_is_read_and_is_named_in_refusals(tmp_path, monkeypatch, request):
    typed = "Due tris\nuna scala di quattro\n2 тройки"
    assert [line.phase for line in read_phase_list(typed)] == [None] * 3
    monkeypatch.setitem(LANGUAGES, "it", Language(folder_with(ITALIAN, tmp_path)))
    vocabularies.cache_clear()
    request.addfinalizer(vocabularies.cache_clear)
    sets, run, russian = read_phase_list(typed)
    assert list(map(str, sets.phase + run.phase)) == ["set 3", "set 3", "run 4"]
    assert "French and Italian" in str(russian.fault)
    assert "Französisch und Italienisch" in LANGUAGES["de"].say(russian.fault)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (ITALIAN + "runs = scale", "line 8"),
        (ITALIAN + 'runs = "scale"', "Expected `array`, got `str`"),
        ("numeri = []" + ITALIAN, "unknown field `numeri`"),
        ("[phrases]", "missing required field `numbers`"),
        (ITALIAN + 'ladders = ["scale"]', "no key `ladders`"),
        (ITALIAN + 'runs = ["Scala"]', "“scala” is under both `run` and `runs`"),
        (ITALIAN + 'runs = ["{scale}"]', "“{scale}” names something not in [lists]"),
        (ITALIAN + 'runs = ["scale?"]', "stands for no words"),
        (ITALIAN + 'example = ["es."]', "“es.” needs spaces"),
        ('compounds = ["mini scala"]' + ITALIAN, "“mini” is in `compounds`, but has no meaning"),
    ],
)
def test_a_fault_in_the_file_is_named(words, cause, tmp_path):
    with pytest.raises(InvalidVocabulary, match=FILE_NAME) as error:
        read_vocabulary(folder_with(words, tmp_path))
    assert cause in str(error.value)
