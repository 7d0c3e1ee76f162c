"""Where the server's code and a catalogue disagree. `client/lint/messages.mjs` is the client's."""

import ast
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, nodes

import tensteps
from tensteps.text.catalogue import ENGLISH

SOURCE = Path(tensteps.__file__).parent


@cache
def uses():
    """Each `Message(...)` in the source: a pattern for its id, its parameters, and where it is."""
    found = []
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        for node in ast.walk(ast.parse(text)) if "Message(" in text else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message":
                names = {keyword.arg for keyword in node.keywords}
                if pattern := _id_pattern(node.args[0]):
                    where = f"{path.name}:{node.lineno}"
                    found.append((pattern, None if None in names else names, where))
    for path in [*SOURCE.rglob("*.html"), *ENGLISH.folder.rglob("*.md")]:
        if "static" not in path.parts:
            found += _uses_in_template(path)
    return found


def _uses_in_template(path):
    for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        is_message = getattr(call.node, "name", None) in ("t", "t_in", "Message")
        if is_message and isinstance(id := call.args[-1], nodes.Const):
            yield id.value, {each.key for each in call.kwargs}, f"{path.name}:{call.lineno}"


def _id_pattern(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(p.value if isinstance(p, ast.Constant) else ".+" for p in node.values)
    return node.value if isinstance(node, ast.Constant) else None


def code_faults(catalogue, english, uses):
    """An id that is made at run time may be any English one that fits its pattern."""
    asked = set()
    for pattern, given, where in uses:
        fitting = list(filter(re.compile(pattern).fullmatch, english.entries))
        asked.update(fitting)
        for name in fitting or [pattern]:
            if name not in catalogue.entries:
                yield f"{name} is missing, for {where}"
            elif given is not None and (lacking := catalogue.whole(name).variables - given):
                yield f"{name} needs {sorted(lacking)} at {where}"
    for name in sorted(catalogue.entries.keys() - catalogue.reached(asked)):
        yield f"{name} is not used"
