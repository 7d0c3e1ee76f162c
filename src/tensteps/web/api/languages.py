"""The list of languages, and reading a choice from it."""

from typing import Final

from msgspec import Struct

from tensteps.game.messages.message import Message, say_list
from tensteps.table.refusals import Invalid
from tensteps.text.catalogue import Language
from tensteps.text.negotiation import all_languages, nearest_language
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller

_LONGEST_QUOTED: Final = 40


class LanguageView(Struct):
    """`name` is in the language itself."""

    tag: str
    name: str


class LanguageList(Struct):
    """`chosen` is null while the caller follows `Accept-Language`, which asks for `browser`."""

    languages: list[LanguageView]
    chosen: str | None
    browser: str


async def languages(caller: Caller) -> LanguageList:
    """The site's languages, and the caller's."""
    listed = [
        LanguageView(each.tag, each.say(Message("language-name"))) for each in all_languages()
    ]
    chosen = caller.chosen_language
    return LanguageList(listed, chosen.tag if chosen else None, caller.browser_language.tag)


def checked_language(tag: str | None) -> Language | None:
    if tag is None:
        return None
    if language := nearest_language(tag):
        return language
    tags = say_list((each.tag for each in all_languages()), "or")
    said = Message("refused-unknown-language", tag=tag[:_LONGEST_QUOTED], languages=tags)
    raise Invalid("bad-language", said)


ROUTES: Final = [ApiRoute("GET", "/languages", languages)]
