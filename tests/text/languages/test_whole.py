"""Every language says all that English says, and nothing that is never asked for."""

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax.ast import Resource

from tensteps.game.messages.message import Message
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tests.text.languages.code_faults import code_faults, uses
from tests.text.languages.fluent import catalogue
from tests.text.languages.message_faults import differences, own_faults
from tests.text.languages.page_faults import page_faults

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
# What the server draws and the client takes over, or draws too: the server's id, and the client's.
TWINS = {
    "site-name": "site-name",
    "home-pitch": "home-tagline",
    "home-play": "home-play-now",
    "home-game": "home-game",
    "home-learn": "home-learn",
    "home-friends": "home-play-with-friends",
    "home-free": "home-free",
    "home-more": "home-more",
    "home-code": "home-code-label",
    "home-pad": "home-score-pad",
    "home-new-club": "home-start-club",
    "home-lobby": "home-public-tables",
    "home-lesson": "home-lesson",
    "home-profile": "screen-profile",
    "home-sign-in": "screen-sign-in",
    "page-rules-label": "links-rules",
    "picture-wild": "card-face-wild",
    "picture-skip": "card-face-skip",
}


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


def test_no_word_changes_when_the_client_takes_a_page_over(language):
    client = FluentBundle([language.tag], use_isolating=False)
    client.add_resource(Resource(catalogue(language.folder / "client").body))
    game = {"count": 2, "level": "normal", "minutes": 10}
    assert {id: language.say(Message(id)) for id in TWINS} == {
        id: client.format_pattern(client.get_message(twin).value, game)[0]
        for id, twin in TWINS.items()
    }
