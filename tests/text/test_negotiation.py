import pytest

from tensteps.text.negotiation import best_language, nearest_language


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("de", "de"),
        ("DE-at", "de"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("fr_CA", "fr"),
        ("en-GB, de", "en"),
        ("ja, zh-Hant-TW;q=0.9, fr;q=0.1", "fr"),
        ("en;q=0.3, de;q=0.8, fr;q=0.5", "de"),
        ("fr ; Q=0.5, es;q=0.5", "fr"),
        ("de;\tq=0.5", "de"),
        ("de;q=0", "en"),
        ("de;q=0.000, es;q=0.001", "es"),
        ("de-CH, de;q=0, fr;q=0.2", "fr"),
        ("de-CH;q=0, de", "de"),
        ("*", "en"),
        ("*;q=0.5, fr", "fr"),
        ("*, de;q=0.5", "en"),
        ("en;q=0, de;q=0, *", "es"),
        ("*;q=0", "en"),
        ("deutsch, esperanto", "en"),
        ("de;q=high, es;q=nan, de;q=-1, fr;q=0.4", "fr"),
        (",;,=,../de, \x00", "en"),
        ("xx," * 5000 + "de", "en"),
    ],
    ids=lambda given: given[:30],
)
def test_a_header_gets_the_language_that_it_likes_best(header, tag):
    assert best_language(header).tag == tag


def test_a_tag_loses_its_region_but_never_part_of_a_word():
    assert nearest_language("fr-BE").tag == "fr"
    assert nearest_language("fry") is nearest_language("") is None
