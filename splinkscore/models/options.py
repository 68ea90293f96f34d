"""A JSON column that is read as typed options."""

from typing import Any

from django.db import models
from django.db.models.query_utils import DeferredAttribute

from splinkscore.options import Options, RawOptions


class _OptionsAttribute(DeferredAttribute):
    def __get__(self, instance: Any, cls: Any = None) -> Any:
        value = super().__get__(instance, cls)
        if instance is not None and not isinstance(value, Options):
            value = instance.__dict__[self.field.attname] = instance.options_class.read(value)
        return value

    # Without `__set__`, Python would find the stored value first and never call `__get__`.
    def __set__(self, instance: models.Model, value: RawOptions) -> None:
        instance.__dict__[self.field.attname] = value


class OptionsField(models.JSONField[RawOptions, Options]):
    """Gives the model's `options_class`, so a row that is older than an option still has it.

    `values()` and `values_list()` give the bare JSON, which needs `Options.read`.
    """

    descriptor_class = _OptionsAttribute

    def deconstruct(self) -> Any:
        # The column is plain JSON, and a migration's models have no `options_class`.
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.JSONField", args, kwargs
