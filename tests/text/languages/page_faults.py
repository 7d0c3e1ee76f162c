"""What can be wrong with a language's reading pages, beside the English ones."""

import re
from collections import Counter

# What a page must have as often as the English one does, though a sentence may reorder them.
_COUNTED = {
    "statement": r"\{%[-+]?\s*(.*?)\s*[-+]?%\}",
    "link": r'(?:\]\(|href=")([^)"]*)',
    "HTML tag": r"<(/?\w+(?: class=\"[^\"]*\")?)",
}
# A sentence may repeat one of these, or say it once where English says it twice.
_EXPRESSION = r"\{\{-?\s*(.*?)\s*-?\}\}"


def page_faults(folder, english):
    names, wanted = ({path.name for path in each.glob("*.md")} for each in (folder, english))
    yield from (f"{name} is missing" for name in sorted(wanted - names))
    yield from (f"{name} is not used" for name in sorted(names - wanted))
    for name in sorted(names & wanted):
        texts = [(each / name).read_text("utf-8") for each in (folder, english)]
        ours, theirs = map(_skeleton, texts)
        yield from (f"{name} lacks the {what}" for what in theirs - ours)
        yield from (f"{name} adds the {what}" for what in ours - theirs)
        # A heading takes the anchor of the English one in its position.
        if _outline(texts[0]) != _outline(texts[1]):
            yield f"{name} has other headings"


def _skeleton(text):
    found = Counter({f"expression {each}" for each in re.findall(_EXPRESSION, text, re.DOTALL)})
    for what, pattern in _COUNTED.items():
        found.update(f"{what} {each}" for each in re.findall(pattern, text, re.DOTALL))
    return found


def _outline(text):
    return re.findall(r"^(#+) ", text, re.MULTILINE)
