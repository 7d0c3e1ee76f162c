"""The API as an OpenAPI document, made from the routes' signatures."""

from functools import cache
from typing import Any, Final, get_args

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from tensteps.game.messages.message import Message
from tensteps.game.rules import PRESETS, Rules
from tensteps.table.protocol.frames import ClientFrame, ServerFrame
from tensteps.web.answers import Json, Problem
from tensteps.web.api import routes
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.games import live_table
from tensteps.web.caller import COOKIE

Schema = dict[str, Any]

_ABOUT: Final = (
    "Answers may gain fields. Sentences follow the player's language, else `Accept-Language`. "
    f"The WebSocket at `{live_table.PATH}` takes a `ClientFrame` and sends a `ServerFrame`."
)
_SECURITY: Final = {
    "token": {"type": "http", "scheme": "bearer"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}


@cache
def document() -> Schema:
    shapes = [Problem, Rules, ClientFrame, *get_args(ServerFrame)]
    for route in routes.ROUTES:
        shapes += filter(_is_struct, (route.body, route.answer))
    _, schemas = msgspec.json.schema_components(
        shapes, schema_hook=_schema_of, ref_template=_reference("{name}")["$ref"]
    )
    for schema in schemas.values():
        # What is stored refuses unknown fields, but a program that reads answers must not.
        schema.pop("additionalProperties", None)
    schemas["ServerFrame"] = {
        "anyOf": [_reference(each.__name__) for each in get_args(ServerFrame)]
    }
    schemas["RulesRequest"] = _rules_request(schemas["Rules"])
    paths: Schema = {}
    for route in routes.ROUTES:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Ten Steps", "version": "1", "description": _ABOUT},
        "security": [{}, *({name: []} for name in _SECURITY)],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": _SECURITY},
    }


def _rules_request(rules: Schema) -> Schema:
    """Without the options' defaults, since what is left out comes from the preset."""
    options = {
        name: {key: value for key, value in option.items() if key != "default"}
        for name, option in rules["properties"].items()
    }
    return {
        "description": "A preset, and the options that differ from it.",
        "type": "object",
        "properties": {"preset": {"enum": list(PRESETS)}, **options},
    }


def _operation(route: ApiRoute) -> Schema:
    is_text = route.answer is PlainTextResponse
    operation: Schema = {
        "operationId": route.name,
        "summary": route.summary,
        "parameters": _parameters(route),
        "responses": {
            "2XX": {
                "description": "Done.",
                "content": {"text/plain": {}} if is_text else _content(route.answer),
            },
            "default": {"description": "Refused.", "content": _content(Problem)},
        },
    }
    if route.body:
        is_required = any(field.required for field in msgspec.structs.fields(route.body))
        operation["requestBody"] = {"required": is_required, "content": _content(route.body)}
    return operation


def _parameters(route: ApiRoute) -> list[Schema]:
    found: list[Schema] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in route.param_convertors
    ]
    for field in msgspec.structs.fields(route.query) if route.query else ():
        schema = msgspec.json.schema(field.type)
        found.append(
            {"name": field.name, "in": "query", "required": field.required, "schema": schema}
        )
    return found


def _is_struct(shape: object) -> bool:
    return isinstance(shape, type) and issubclass(shape, msgspec.Struct)


def _schema_of(shape: type) -> Schema:
    if shape is not Message:
        raise NotImplementedError(shape)
    return {"type": "string"}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _content(shape: type) -> Schema:
    return {"application/json": {"schema": _reference(shape.__name__)}}


async def openapi(_: Request) -> Response:
    return Json(document())


ROUTES: Final = [Route("/api/openapi.json", openapi)]
