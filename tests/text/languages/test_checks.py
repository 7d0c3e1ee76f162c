"""Each check of a language can fail, and names what is wrong."""

import pytest

from tests.text.languages.code_faults import code_faults
from tests.text.languages.fluent import Catalogue
from tests.text.languages.message_faults import differences, own_faults
from tests.text.languages.page_faults import page_faults

USES = [("took", {"name", "card", "you"}, "log.py"), ("card-.+", {"colour"}, "cards.py")]
ENGLISH = """
took = { subject } took <b>{ $card }</b>
subject = { $you ->
        [true] You
       *[false] { $name }
    }
card-wild = wild
card-five = { $colour ->
        [red] red 5
       *[blue] blue 5
    }
"""
GERMAN = """
took = { $name } { verb } <b>{ FORM($card, "accusative") }</b>
verb = { FORM($card, "gender") ->
        [feminine] nahm sie:
       *[other] nahm:
    }
-wild = Joker
card-wild = der { -wild }
    .accusative = den { -wild }
card-five = { $colour ->
        [red] die rote 5
       *[blue] die blaue 5
    }
    .gender = feminine
"""
PAGE = """## Wilds
{% if rules.swap %}There are <b>{{ WILDS }}</b>. [Swap](/faq#swaps) them.{% endif %}
"""


def written(folder, name, text):
    folder.mkdir()
    (folder / name).write_text(text, "utf-8")
    return folder


def faults(folder, german):
    english = Catalogue(written(folder / "en", "all.ftl", ENGLISH))
    ours = Catalogue(written(folder / "de", "all.ftl", german))
    found = *code_faults(ours, english, USES), *own_faults(ours, "server")
    return "\n".join((*found, *differences(ours, english)))


def test_a_language_may_have_its_own_forms_terms_and_helpers(tmp_path):
    assert faults(tmp_path, GERMAN) == ""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("card-wild =", "card-joker =", "card-wild is missing"),
        ("took =", "spare = Rest\ntook =", "spare is not used"),
        ("took =", "-spare = Rest\ntook =", "-spare is not used"),
        ("took =", "subject = { $name }\ntook =", "subject is not used"),
        ("= feminine", "= feminine\n    .dative = der 5", "card-five.dative is not used"),
        ("took =", "card-wild = Joker\ntook =", "card-wild is defined twice"),
        ("{ $name }", "{ $name", "this is not Fluent"),
        ("{ $name }", "{ $Name }", "took needs ['Name'] at log.py"),
        ("nahm:", "nahm { $count }", "took is not given $count"),
        ("{ $name }", "Jemand", "took drops $name"),
        ('{ FORM($card, "accusative") }', "etwas", "took drops $card"),
        ("= der {", "= der\n    {", "card-wild must not break its line"),
        ("{ $name } { verb }", "{ verb }\n    .gender = { $name }", "took drops $name"),
        ("b>", "i>", "took has the tags ['i'], not ['b']"),
        ("</b>", "", "took has a <b> with no partner"),
        ("[red]", "[rot]", "card-five chooses by [rot], which $colour never is"),
        ("        [red] die rote 5\n", "", "card-five has no [red] for $colour"),
        ("[feminine]", "[female]", "verb chooses by [female], which FORM never answers"),
        ('"accusative"', '"dative"', "took asks for the form dative, which no message has"),
        (', "accusative"', "", "took gives FORM the wrong arguments"),
        ("{ $name }", "{ NUMBER($name, digits: 2) }", "took gives NUMBER the wrong arguments"),
        ("{ $name }", '{ BEGINS($name, "[a") }', "took gives BEGINS no regular expression"),
        ("{ $name }", "{ ORDINAL($name) }", "took calls ORDINAL, which this side does not have"),
        ("-wild = Joker\n", "", "card-wild includes -wild, which is not defined"),
        ("nahm:", "{ card-wild.dative }", "verb includes card-wild.dative, which is not defined"),
        ("nahm:", "{ took }", "took includes itself"),
        ("= der { -wild }", "=", "card-wild has no value"),
    ],
)
def test_a_fault_in_a_message_is_named(tmp_path, old, new, fault):
    assert fault in faults(tmp_path, GERMAN.replace(old, new))


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("rules.md", "There are", "Es gibt {{ WILDS }}, ja", None),
        ("regeln.md", "", "", "rules.md is missing"),
        ("regeln.md", "", "", "regeln.md is not used"),
        ("rules.md", "{{ WILDS }}", "8", "rules.md lacks the expression WILDS"),
        ("rules.md", "if rules", "if not rules", "rules.md adds the statement if not rules.swap"),
        ("rules.md", "#swaps", "#tausch", "rules.md lacks the link /faq#swaps"),
        ("rules.md", "</b>", "", "rules.md lacks the HTML tag /b"),
        ("rules.md", "## ", "### ", "rules.md has other headings"),
    ],
)
def test_a_fault_in_a_page_is_named(tmp_path, name, old, new, fault):
    english = written(tmp_path / "en", "rules.md", PAGE)
    found = list(page_faults(written(tmp_path / "de", name, PAGE.replace(old, new)), english))
    assert fault in found if fault else found == []
