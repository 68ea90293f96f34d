"""Checks and JSON schemas that follow from how a model declares its fields."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import models
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, StrictInt, create_model

from splinkscore.bounds import Text
from splinkscore.errors import InvalidInput, Problem
from splinkscore.names import LONGEST_TEXT, clean_name, tidy_paragraphs

Schema = TypeVar("Schema", bound=type[BaseModel])
JSON_TYPES: dict[str, Any] = {
    "BooleanField": bool,
    "CharField": Text,
    "DateField": datetime.date,
    "PositiveSmallIntegerField": StrictInt,
    "TextField": Text,
    "TimeField": datetime.time,
}


def values_of(row: models.Model, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def clean_values(model: Any, given: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """Those of the named fields that are given, tidied; or `InvalidInput`."""
    return {n: _clean(model._meta.get_field(n), given[n]) for n in names if n in given}


def _clean(field: Any, value: Any) -> Any:
    if isinstance(field, models.CharField) and field.max_length:
        if field.blank and not value.strip():
            return ""
        value = clean_name(value, field=field.name, most=field.max_length)
    try:
        if isinstance(field, models.TextField):
            value = tidy_paragraphs(value)
            MaxLengthValidator(field.max_length or LONGEST_TEXT)(value)
        if isinstance(value, datetime.time):
            if value.tzinfo:
                raise ValidationError(_("Give it by the site’s clock, with no time zone."))
            value = value.replace(second=0, microsecond=0)
        return field.clean(value, None)
    except ValidationError as error:
        message = f"{field.verbose_name}: {error.messages[0]}"
        raise InvalidInput(Problem(message, field.name)) from error


def with_fields(model: Any, names: Iterable[str]) -> Callable[[Schema], Schema]:
    """Adds the named fields to a schema, each optional, unless the schema declares it itself.

    Ninja's ModelSchema would take null for a text and "2" for a number, and would measure a name
    before it is tidied. So this checks only types, and leaves the limits to `clean_values`.
    """

    def extend(schema: Any) -> Any:
        added: dict[str, Any] = {}
        for field in (model._meta.get_field(n) for n in names if n not in schema.model_fields):
            kind = JSON_TYPES[field.get_internal_type()]
            info = Field(field.get_default(), description=str(field.help_text) or None)
            added[field.name] = (kind | None if field.null else kind, info)
        return create_model(schema.__name__, __base__=schema, __doc__=schema.__doc__, **added)

    return extend
