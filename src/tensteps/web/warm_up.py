"""Work that is done once. It is done before serving, so that no table waits for it."""

from contextlib import suppress

from tensteps.game.kinds import KINDS, patterns
from tensteps.game.phases import MOST_CARDS
from tensteps.game.rules import Rules
from tensteps.table.lesson.steps import lesson
from tensteps.text.catalogue import ENGLISH
from tensteps.text.choices import choices
from tensteps.web import static
from tensteps.web.api import openapi
from tensteps.web.pages import checker
from tensteps.web.pages.templating import templates_in


def warm_up(source_url: str | None) -> None:
    templates = templates_in(ENGLISH)  # Another language's are compiled when they are first used.
    for name in templates.list_templates(filter_func=lambda name: not name.endswith(".ftl")):
        templates.get_template(name)
    for name in static.file_names():
        with suppress(FileNotFoundError):  # Under `scripts/dev`, a build may be replacing it.
            static.asset(name)
    if checker.FILE.format("en") in static.file_names():
        checker.checker_page(source_url)
    openapi.document()
    for kind in KINDS.values():
        for size in range(2, MOST_CARDS + 1):
            patterns(kind, size)
    choices(Rules())
    lesson()
