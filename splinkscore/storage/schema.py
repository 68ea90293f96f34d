"""The tables as the database's own migrations describe them, which may be behind the code."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

MigrationName = tuple[str, str]
"""A migration: its app and its name."""
Table = type[Model]


def applied() -> list[MigrationName]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def known(steps: Iterable[MigrationName]) -> list[MigrationName]:
    nodes = MigrationLoader(None).graph.nodes
    return [step for step in steps if step in nodes]


def from_the_future(steps: Iterable[MigrationName]) -> list[str]:
    """Those of this app's migrations that this version does not have."""
    on_disk = MigrationLoader(None).disk_migrations
    return [name for app, name in steps if app == "splinkscore" and (app, name) not in on_disk]


def tables(steps: Iterable[MigrationName]) -> dict[str, Table]:
    state = MigrationLoader(None).graph.make_state(known(steps))
    models = state.apps.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in models if m._meta.managed and not m._meta.proxy}


def columns(table: Table) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in table._meta.local_concrete_fields}


def has_data() -> bool:
    """Whether anyone has put anything in. A first start makes only an invitation."""
    return any(
        table._base_manager.exists()
        for table in tables(applied()).values()
        if table._meta.app_label == "splinkscore" and table._meta.model_name != "invitation"
    )
