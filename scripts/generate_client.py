"""Writes client/src/api/generated from the server's declarations. `--check` only compares."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from msgspec.structs import asdict

from tensteps.bots.levels import Level
from tensteps.game.lists import LISTS
from tensteps.game.rules import MOST_PHASES, PLAYERS
from tensteps.game.stats import lengths
from tensteps.site.players import accounts, names
from tensteps.table import faces, model, terms
from tensteps.table.play import starting
from tensteps.table.seats import absence
from tensteps.web import limits
from tensteps.web.api.openapi import Schema, document
from tensteps.web.pages.screens import SCREENS

CLIENT = Path(__file__).resolve().parent.parent / "client"
FOLDER = CLIENT / "src/api/generated"
HEADER = "// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.\n"

LIMITS = {
    "FEWEST_SEATS": min(PLAYERS),
    "MOST_SEATS": max(PLAYERS),
    "MOST_PHASES": MOST_PHASES,
    "LEVELS": get_args(Level),
    "LONGEST_NAME": names.LONGEST_NAME,
    "SHORTEST_PASSWORD": min(names.PASSWORD_LENGTHS),
    "LONGEST_PHASE_LIST": limits.LONGEST_PHASE_LIST,
    "FEWEST_STAKED_HANDS": terms.FEWEST_STAKED_HANDS,
    "HIGHEST_STAKE": terms.HIGHEST_STAKE,
    "PUBLIC_CLOCK": terms.PUBLIC_CLOCK,
    "SHORTEST_SLOW_CLOCK": model.SHORTEST_SLOW_CLOCK,
    "TOP_UP_TO": accounts.TOP_UP_TO,
    "PATIENCE_SECONDS": absence.PATIENCE,
    "ABANDONED_AFTER_SECONDS": absence.ABANDONED_AFTER,
    "NONCE_BYTES": starting.NONCE_BYTES,
    "STANDARD_PHASES": LISTS["standard"],
    # The lengths of a game alone, each with its number of phases against 1, 2, 3… AI players.
    "BREAKS": tuple(map(asdict, lengths.breaks())),
}
# The client gets the options from the chooser's route, so a new one changes nothing here.
OPEN_RULES: dict[str, Schema] = {
    "Rules": {
        "properties": {"phases": {"type": "array", "items": {"type": "string"}}},
        "required": ["phases"],
        "additionalProperties": {},
    },
    "RulesRequest": {},
}
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


def type_of(schema: Schema) -> str:
    """The TypeScript for a JSON Schema of the kinds that msgspec writes."""
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": options}:
            return " | ".join(map(type_of, options))
        case {"prefixItems": items}:
            return f"[{', '.join(map(type_of, items))}]"
        case {"type": "array", "items": item}:
            return f"({inner})[]" if "|" in (inner := type_of(item)) else f"{inner}[]"
        case {"type": "object"}:
            return f"Record<string, {type_of(schema.get('additionalProperties', {}))}>"
        case {"type": "null"}:
            return "null"
        case {"type": name}:
            return SCALARS[name]
        case _:
            return "unknown"


def declaration(name: str, schema: Schema) -> Iterator[str]:
    yield ""
    if about := schema.get("description"):
        yield f"/** {' '.join(about.split())} */"
    if not schema.get("properties"):
        is_empty = "properties" in schema
        yield f"export type {name} = {'Record<string, never>' if is_empty else type_of(schema)};"
        return
    yield f"export interface {name} {{"
    for field, kind in schema["properties"].items():
        yield f"  {field}{'' if field in schema['required'] else '?'}: {type_of(kind)};"
    if "additionalProperties" in schema:
        yield f"  [name: string]: {type_of(schema['additionalProperties'])};"
    yield "}"


def json_type(part: Schema) -> str:
    found = part["content"].get("application/json")
    return type_of(found["schema"]) if found else "string"


def protocol() -> Iterator[str]:
    yield "\n/** What each route under /api takes, as a body or a query, and answers. */"
    yield "export interface Routes {"
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            query = [each for each in operation["parameters"] if each["in"] == "query"]
            takes = "Record<string, never>"
            if body := operation.get("requestBody"):
                takes = json_type(body)
            elif query:
                fields = (f"{each['name']}?: {type_of(each['schema'])}" for each in query)
                takes = f"{{ {'; '.join(fields)} }}"
            route = f"{method.upper()} {path.removeprefix('/api')}"
            answers = json_type(operation["responses"]["2XX"])
            yield f'  "{route}": {{ takes: {takes}; answers: {answers} }};'
    yield "}"
    for name, schema in sorted((document()["components"]["schemas"] | OPEN_RULES).items()):
        yield from declaration(name, schema)


def constants() -> Iterator[str]:
    yield ""
    for name, value in LIMITS.items():
        as_const = " as const" if isinstance(value, tuple) else ""
        yield f"export const {name} = {json.dumps(value)}{as_const};"


def screens() -> Iterator[str]:
    yield "\nexport const SCREEN_PATHS = {"
    yield from (f"  {json.dumps(screen.name)}: {json.dumps(screen.path)}," for screen in SCREENS)
    yield "} as const;"


def face_files() -> Iterator[str]:
    yield f"\nexport const PERSON_FACES = {json.dumps(faces.PERSON_FACES)} as const;"


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--check"]):
        sys.exit("usage: generate_client.py [--check]")
    stale = []
    for name, lines in {
        "protocol": protocol(),
        "limits": constants(),
        "screens": screens(),
        "faces": face_files(),
    }.items():
        path, text = FOLDER / f"{name}.ts", HEADER + "\n".join(lines) + "\n"
        if not path.exists() or path.read_text("utf-8") != text:
            stale.append(path.name)
            if not arguments:
                path.write_text(text, "utf-8", newline="\n")
    if arguments and stale:
        sys.exit(f"Out of date: {', '.join(stale)} in {FOLDER}. Run `scripts/lint --fix`.")


if __name__ == "__main__":
    main(sys.argv[1:])
