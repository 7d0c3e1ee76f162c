"""Every language says all that English says, and nothing that is never asked for."""

import pytest

from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tests.text.languages.code_faults import code_faults, uses
from tests.text.languages.fluent import catalogue
from tests.text.languages.message_faults import differences, own_faults
from tests.text.languages.page_faults import page_faults

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))


def assert_none(faults):
    found = list(dict.fromkeys(faults))
    assert not found, "\n".join(found)


def test_the_servers_code_and_its_messages_agree(language):
    assert_none(code_faults(catalogue(language.folder), catalogue(ENGLISH.folder), uses()))


@pytest.mark.parametrize(
    ("side", "folder"), [("server", ""), ("client", "client")], ids=["server", "client"]
)
def test_each_message_can_be_worded_and_matches_the_english_one(language, side, folder):
    ours, english = catalogue(language.folder / folder), catalogue(ENGLISH.folder / folder)
    assert ours.entries
    assert_none([*own_faults(ours, side), *differences(ours, english)])


def test_each_reading_page_matches_the_english_one(language):
    assert_none(page_faults(language.folder / "pages", ENGLISH.folder / "pages"))
