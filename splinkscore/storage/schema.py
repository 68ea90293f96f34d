"""The tables as the applied migrations define them. They may be older than today's models."""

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


def known(names: Iterable[MigrationName]) -> list[MigrationName]:
    nodes = MigrationLoader(None).graph.nodes
    return [name for name in names if name in nodes]


def unknown_migrations(names: Iterable[MigrationName]) -> list[str]:
    """Those of our migrations in `names` that only a newer version of splinkscore has."""
    on_disk = MigrationLoader(None).disk_migrations
    return [name for app, name in names if app == "splinkscore" and (app, name) not in on_disk]


def tables(names: Iterable[MigrationName]) -> dict[str, Table]:
    state = MigrationLoader(None).graph.make_state(known(names))
    models = state.apps.get_models(include_auto_created=True)
    return {m._meta.db_table: m for m in models if m._meta.managed and not m._meta.proxy}


def leaves() -> list[MigrationName]:
    """Each app's latest migration."""
    return list(MigrationLoader(None).graph.leaf_nodes())


def create(names: Iterable[MigrationName]) -> None:
    """Gives an empty database the tables that these migrations lead to, and records them as run.

    Running them takes ten times as long, and they would find no rows to convert.
    """
    names, graph, recorder = (
        known(names),
        MigrationLoader(None).graph,
        MigrationRecorder(connection),
    )
    recorder.ensure_schema()
    with connection.schema_editor() as editor:  # one transaction
        for table in tables(names).values():
            if not table._meta.auto_created:  # it comes with its many-to-many field
                editor.create_model(table)
        for name in dict.fromkeys(step for last in names for step in graph.forwards_plan(last)):
            recorder.record_applied(*name)


def columns(table: Table) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in table._meta.local_concrete_fields}


def has_data() -> bool:
    """Whether the site has been used. The invitation that a first start makes does not count."""
    return any(
        table._base_manager.exists()
        for table in tables(applied()).values()
        if table._meta.app_label == "splinkscore" and table._meta.model_name != "invitation"
    )
