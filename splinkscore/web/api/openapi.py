"""The errors that the OpenAPI file declares for each operation."""

from collections.abc import Collection
from typing import Any, Literal

from ninja import NinjaAPI
from ninja.openapi.schema import REF_TEMPLATE, OpenAPISchema
from ninja.operation import Operation
from pydantic import BaseModel, Field, create_model
from pydantic.json_schema import models_json_schema

from splinkscore.errors import Problem
from splinkscore.storage.outages import Outage


class Error(BaseModel):
    detail: str = Field(description="Fit to show to a person.")


def _error(name: str, meaning: str, code: Any, **fields: Any) -> type[Error]:
    return create_model(name, __base__=Error, __doc__=meaning, code=(code, ...), **fields)


ERRORS = {
    400: _error("Unreadable", "The body is not JSON.", Literal["unreadable"]),
    401: _error("NoToken", "The token is missing or unknown.", Literal["no_token"]),
    403: _error("Forbidden", "The token's owner may not do that.", Literal["forbidden"]),
    404: _error("NotFound", "Nothing has that id.", Literal["not_found"]),
    409: _error(
        "Conflicting",
        "The request does not fit what has happened meanwhile.",
        Literal["conflict", "gone", "round_taken", "same_round"],
    ),
    413: _error("TooLarge", "The body is over the limit.", Literal["too_large"]),
    422: _error(
        "Refused",
        "The request cannot be right, or has to be sent again with `confirm`.",
        Literal["impossible", "unusual"],
        problems=(list[Problem], Field([], description="With `impossible`: the first few faults.")),
        questions=(
            list[str],
            Field([], description="With `unusual`: what to ask before confirming."),
        ),
    ),
    503: _error(
        "Unavailable",
        "The database is full, busy or away. Try again after the seconds in `Retry-After`.",
        Outage,
    ),
}

ID_PREFIXES = {"tournaments.desk": "tournament_day", "tournaments.entrants": "tournament_people"}
"""Clients call operations by id, so the released ids stay, wherever their functions move."""

_FILE = {"schema": {"type": "string", "format": "binary"}}
FILE_BODY = {"requestBody": {"content": {"application/octet-stream": _FILE}, "required": True}}


def errors(*, also: Collection[int] = (), never: Collection[int] = ()) -> dict[str, Any]:
    """The `openapi_extra` of an operation whose errors are not the usual ones for its shape."""
    return {"x-errors": (also, never)}


PRIVATE_READ = errors(also=[403])


def file_answer(*media: str) -> dict[str, Any]:
    """The `openapi_extra` of an operation that may answer with a file of these types."""
    return {"responses": {200: {"content": dict.fromkeys(media, _FILE)}}}


def _statuses(method: str, operation: dict[str, Any]) -> set[int]:
    places = {parameter["in"] for parameter in operation["parameters"]}
    media = operation.get("requestBody", {}).get("content", {})
    found = {401, 503}
    if "query" in places:
        found |= {422}
    if media:
        found |= {400, 413, 422} if "application/json" in media else {413, 422}
    if "path" in places:
        # A change to something needs the right to it, and can meet another change.
        found |= {404} if method == "get" else {403, 404, 409, 422}
    also, never = operation.pop("x-errors", ((), ()))
    return found.union(also).difference(never)


class DocumentedAPI(NinjaAPI):
    """Errors come from handlers and middleware, where Ninja does not look for responses."""

    def get_openapi_operation_id(self, operation: Operation) -> str:
        module = operation.view_func.__module__.removeprefix("splinkscore.web.api.")
        prefix = ID_PREFIXES.get(module) or module.removesuffix(".routes").replace(".", "_")
        return f"splinkscore_web_api_{prefix}_{operation.view_func.__name__}"

    def get_openapi_schema(self, **where: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**where)
        references, models = models_json_schema(
            [(model, "serialization") for model in ERRORS.values()], ref_template=REF_TEMPLATE
        )
        document["components"]["schemas"] |= models["$defs"]
        for operations in document["paths"].values():
            for method, operation in operations.items():
                for status in sorted(_statuses(method, operation)):
                    schema = references[ERRORS[status], "serialization"]
                    operation["responses"][status] = {
                        "description": ERRORS[status].__doc__,
                        "content": {"application/json": {"schema": schema}},
                    }
        return document
