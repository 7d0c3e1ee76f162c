"""Keeps players' words in a right-to-left script from reordering the sentence around them.

client/src/text/direction.ts does the same for the client.
"""

import re
from typing import Final

_LINE: Final = re.compile("[^\n\r\u2028\u2029]+")  # A line break ends an isolate.
_ISOLATE: Final = re.compile("\u2068([^\u2066-\u2069]*)\u2069")
_CONTROLS: Final = re.compile("[\u202a-\u202e\u2066-\u2069]")
# The blocks that Unicode keeps for those scripts, the right-to-left mark, and the controls.
_REORDERS: Final = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def isolated(text: str) -> str:
    """Puts such words between U+2068 and U+2069, less any control by which they could get out.

    Other text stays as it is, and so does a sentence whose names are isolated already.
    """
    return _LINE.sub(_isolated_line, text) if _REORDERS.search(text) else text


def _isolated_line(found: re.Match[str]) -> str:
    line = found[0]
    is_contained = not _REORDERS.search(_ISOLATE.sub("", line))
    return line if is_contained else f"\u2068{_CONTROLS.sub('', line)}\u2069"


def without_isolates(sentence: str) -> str:
    return _ISOLATE.sub(r"\1", sentence)
