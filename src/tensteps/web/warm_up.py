"""Work that is done once. It is done before serving, so that no table waits for it."""

from contextlib import suppress

from tensteps.game.kinds import KINDS, patterns
from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_CARDS
from tensteps.game.rules import Rules
from tensteps.table.lesson.steps import lesson
from tensteps.text.catalogue import LANGUAGES
from tensteps.text.choices import choices
from tensteps.text.phase_lists import read_phase_list
from tensteps.web import static
from tensteps.web.api import openapi
from tensteps.web.pages import checker
from tensteps.web.pages.templating import templates_in


def warm_up(source_url: str | None) -> None:
    for name in static.file_names():
        with suppress(FileNotFoundError):  # Under `scripts/dev`, a build may be replacing it.
            static.asset(name)
    for language in LANGUAGES.values():
        language.say(Message("language-name"))  # The first message reads the catalogue.
        templates = templates_in(language)
        for name in templates.list_templates(extensions=("html", "md", "xml")):
            templates.get_template(name)
        if checker.FILE.format(language.tag) in static.file_names():
            checker.checker_page(source_url, language)
    openapi.document()
    for kind in KINDS.values():
        for size in range(2, MOST_CARDS + 1):
            patterns(kind, size)
    choices(Rules())
    lesson()
    read_phase_list("run of 7")  # Loads and checks each language's words.
