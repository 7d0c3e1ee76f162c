"""The languages. Each is a folder of Fluent files in `locales`, and words any `Message`."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Final

import msgspec
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from tensteps.game.messages.message import Message

MOST_PREFERENCES: Final = 10  # That are read from an Accept-Language header.


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder: Final = folder
        self.tag: Final = folder.name
        self.say: Final = lru_cache(maxsize=4096)(self._say)
        # Any value as JSON, with each `Message` in it worded.
        self.json: Final = msgspec.json.Encoder(enc_hook=self.say).encode

    def __reduce__(self) -> tuple[object, tuple[Path]]:
        return Language, (self.folder,)

    @cached_property
    def _bundle(self) -> FluentBundle:
        bundle = FluentBundle([self.tag], _FUNCTIONS, use_isolating=False)
        for path in sorted(self.folder.glob("*.ftl")):
            bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text("utf-8")))
        return bundle

    def _say(self, message: Message) -> str:
        params = {
            name: self.say(value) if isinstance(value, Message) else value
            for name, value in message.params.items()
        }
        pattern = self._bundle.get_message(message.id).value
        assert pattern
        words, faults = self._bundle.format_pattern(pattern, params)
        if faults:
            raise ValueError(f"{self.tag}/{message.id} cannot be worded: {faults[0]}")
        return str(words)


def _capital(phrase: str) -> str:
    """`{ CAPITAL($card) }` in a catalogue, for a phrase that begins a sentence."""
    return phrase[:1].upper() + phrase[1:]


def _lower(label: str) -> str:
    """`{ LOWER($label) }` in a catalogue, for a label in the middle of a line."""
    return label.lower()


_FUNCTIONS: Final[dict[str, Any]] = {"CAPITAL": _capital, "LOWER": _lower}
LANGUAGES: Final = {
    folder.name.lower(): Language(folder)
    for folder in Path(__file__).with_name("locales").iterdir()
    if folder.is_dir()
}
ENGLISH: Final = LANGUAGES["en"]


def language_for(accept_language: str) -> Language:
    """The first language of the header that there is a folder for. Browsers list the best first."""
    for preference in accept_language.lower().split(",", MOST_PREFERENCES)[:MOST_PREFERENCES]:
        tag = preference.partition(";")[0].strip()
        if language := LANGUAGES.get(tag) or LANGUAGES.get(tag.partition("-")[0]):
            return language
    return ENGLISH
