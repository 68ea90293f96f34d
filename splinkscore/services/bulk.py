"""Saves many changed rows in one query."""

from collections.abc import Sequence
from typing import TypeVar

from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def update_rows(model: type[Row], rows: Sequence[Row], fields: Sequence[str]) -> None:
    """As `bulk_update`, whose CASE for every value takes seconds on a large draw."""
    model._default_manager.bulk_create(
        rows, update_conflicts=True, update_fields=fields, unique_fields=["pk"]
    )
