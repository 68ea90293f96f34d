"""Pydantic types for untrusted JSON. Each has a size limit, checked before its items are.

The limits are well above what the rules allow, so that a near miss gets the rules' own message.
"""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

from splinkscore.names import LONGEST_TEXT

MOST_ITEMS = 100
Item = TypeVar("Item")


def at_most(count: int) -> Any:
    """Limits a long list to `count` items, and stops validating at the first bad one."""
    return Field(max_length=count, fail_fast=True)


def few_fields(data: Item) -> Item:
    """Refuses a huge object early. Pydantic would read it all and report each unknown field."""
    if isinstance(data, dict):
        if len(data) > MOST_ITEMS:
            raise _too_much("Object should have at most {most} fields", MOST_ITEMS)
        for name in data:
            _short(name)
    return data


def _short(text: str) -> str:
    # Not pydantic's `max_length`: that refuses a lone surrogate, which `names.tidy` just drops.
    if len(text) > LONGEST_TEXT:
        raise _too_much("Text should have at most {most} characters", LONGEST_TEXT)
    return text


def _small(whole: Item) -> Item:
    values: list[Any] = [whole]
    for value in values:
        if isinstance(value, str):
            _short(value)
        elif isinstance(value, list | dict):
            if len(values) + len(few_fields(value)) > MOST_ITEMS + 1:
                raise _too_much("Input should hold at most {most} values in all", MOST_ITEMS)
            values.extend(value.values() if isinstance(value, dict) else value)
    return whole


def _too_much(message: Any, most: int) -> PydanticCustomError:
    return PydanticCustomError("too_long", message, {"most": most})


_ANY = {"maxLength": LONGEST_TEXT, "maxItems": MOST_ITEMS, "maxProperties": MOST_ITEMS}
_OBJECT = {"type": "object", "maxProperties": MOST_ITEMS, "additionalProperties": _ANY}

Text = Annotated[str, AfterValidator(_short), Field(json_schema_extra={"maxLength": LONGEST_TEXT})]
Few = Annotated[list[Item], Field(max_length=MOST_ITEMS)]
Value = Annotated[Any, BeforeValidator(_small), WithJsonSchema(_ANY)]
"""Any small JSON value, such as a score or an option. The game or format validates it."""
Json = Annotated[dict[str, Any], BeforeValidator(_small), WithJsonSchema(_OBJECT)]
"""An object of such values."""
