"""The languages. Each is a folder of Fluent files in `locales`, and words any `Message`."""

import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Final

import msgspec
from babel import Locale
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from tensteps.game.messages.message import Message
from tensteps.text.direction import isolated, without_isolates


class _Phrase(str):
    """A worded parameter that `FORM` can word again."""

    message: Message


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder: Final = folder
        self.tag: Final = folder.name
        self.say: Final = lru_cache(maxsize=4096)(self._say)
        # Any value as JSON, with each `Message` in it worded.
        self.json: Final = msgspec.json.Encoder(enc_hook=self.say).encode

    def __reduce__(self) -> tuple[object, tuple[Path]]:
        return Language, (self.folder,)

    def say_plainly(self, message: Message) -> str:
        """For a terminal or a log, which may print direction marks instead of obeying them."""
        return without_isolates(self.say(message))

    @cached_property
    def _bundle(self) -> FluentBundle:
        functions: dict[str, Any] = {**_FUNCTIONS, "FORM": self._form, "LANGUAGE": self._name_of}
        bundle = FluentBundle([self.tag], functions, use_isolating=False)
        for path in sorted(self.folder.glob("*.ftl")):
            bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text("utf-8")))
        return bundle

    def _say(self, message: Message, form: str = "") -> str:
        """By the attribute `form` if the message has it, and the phrases inside it likewise."""
        params = {name: self._parameter(value, form) for name, value in message.params.items()}
        entry = self._bundle.get_message(message.id)
        pattern = entry.attributes.get(form, entry.value)
        assert pattern
        words, faults = self._bundle.format_pattern(pattern, params)
        if faults:
            raise ValueError(f"{self.tag}/{message.id} cannot be worded: {faults[0]}")
        return str(words)

    def _parameter(self, value: str | float | Message, form: str) -> object:
        if isinstance(value, Message):
            return self._phrase(value, form)
        return isolated(value) if isinstance(value, str) else value

    def _phrase(self, message: Message, form: str) -> _Phrase:
        phrase = _Phrase(self.say(message, form) if form else self.say(message))
        phrase.message = message
        return phrase

    def _form(self, phrase: object, form: str) -> object:
        """`{ FORM($card, "dative") }` in a catalogue. What is not a phrase stays as it is."""
        return self.say(phrase.message, form) if isinstance(phrase, _Phrase) else phrase

    def _name_of(self, tag: str) -> str:
        """`{ LANGUAGE($tag) }` in a catalogue: "German" in English, and "alemán" in Spanish."""
        names = Locale(self.tag.partition("-")[0]).languages
        return str(names.get(tag.replace("-", "_")) or names.get(tag.partition("-")[0], tag))


def _capital(phrase: str) -> str:
    """`{ CAPITAL($card) }` in a catalogue, for a phrase that begins a sentence."""
    return phrase[:1].upper() + phrase[1:]


def _lower(label: str) -> str:
    """`{ LOWER($label) }` in a catalogue, for a label in the middle of a line."""
    return label.lower()


def _begins(words: object, pattern: str) -> str:
    """`{ BEGINS($last, "i|hi") -> [true] ...`, for a word that changes with the next sound."""
    return "true" if re.match(f"\u2068*(?:{pattern})", str(words), re.IGNORECASE) else "false"


_FUNCTIONS: Final = {"BEGINS": _begins, "CAPITAL": _capital, "LOWER": _lower}
LANGUAGES: Final = {
    folder.name.lower(): Language(folder)
    for folder in Path(__file__).with_name("locales").iterdir()
    if folder.is_dir()
}
ENGLISH: Final = LANGUAGES["en"]
