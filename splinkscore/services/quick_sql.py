"""The few statements that store a round or look for background work, each composed once.

The ORM takes several times longer to compose one than the database does to run it. A round holds
SQLite's one write lock all that while, and every room's moves wait for it. These send no
signals and call no `save()`. While a `write_plan` is open, writes are added to it instead.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model, QuerySet

from splinkscore.models import Match
from splinkscore.services.write_plan import WritePlan, open_plan


def insert(*rows: Model, unless_there: bool = False) -> None:
    """As `bulk_create`, for a few rows of one model.

    With `unless_there`, a row that would break a unique constraint is left out, and gets no id.
    In a plan, it makes the whole plan fail.
    """
    connection, plan = connections[DEFAULT_DB_ALIAS], open_plan.get()
    for row in rows:
        fields, sql = _insertion(type(row), unless_there)
        values = [f.get_db_prep_save(f.pre_save(row, True), connection) for f in fields]
        if plan:
            row.pk = plan.add_insert(sql, values, row, fields)
        else:
            row.pk = _inserted_id(connection, sql, values)
        if row.pk:
            row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(*rows: Model, fields: Sequence[str], next_version: bool = False) -> None:
    """As `save(update_fields=fields)`. `next_version` adds one to the stored `version` too."""
    connection, plan = connections[DEFAULT_DB_ALIAS], open_plan.get()
    for row in rows:
        used, sql = _update(type(row), tuple(fields), next_version)
        values = [f.get_db_prep_save(f.pre_save(row, False), connection) for f in used]
        if plan:
            plan.add(sql, values, row, used)
        else:
            with connection.cursor() as cursor:
                cursor.execute(sql, values)


def require_unchanged(match: Match, plan: WritePlan) -> None:
    """Makes the plan fail if the match has been changed or deleted since it was loaded."""
    sql = f"""UPDATE {Match._meta.db_table} SET version = version
        WHERE id = %s AND public_id = %s AND version = %s"""  # noqa: S608
    plan.add(sql, [match.pk, match.public_id, match.version], match, ())


def stored_version(match: Match, *, lock: bool = False) -> int | None:
    """None if the match has been deleted."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql = f"SELECT version FROM {Match._meta.db_table} WHERE id = %s AND public_id = %s"  # noqa: S608
    if lock and connection.features.has_select_for_update:
        sql += " FOR UPDATE"
    with connection.cursor() as cursor:
        cursor.execute(sql, [match.pk, match.public_id])
        found = cursor.fetchall()
    return found[0][0] if found else None


def any_exists(*queries: Callable[[], QuerySet[Any]]) -> bool:
    """Whether any of them finds a row. Each must give the same query every time."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(*_existence(queries))
        return bool(cursor.fetchall()[0][0])


def _inserted_id(connection: BaseDatabaseWrapper, sql: str, values: list[Any]) -> int | None:
    # SQLite has RETURNING only from 3.35, and some supported systems have an older one.
    returning = connection.vendor != "sqlite"
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} RETURNING id" if returning else sql, values)
        if not cursor.rowcount:
            return None
        return int(cursor.fetchone()[0] if returning else cursor.lastrowid)


@cache
def _existence(queries: tuple[Callable[[], QuerySet[Any]], ...]) -> tuple[str, list[Any]]:
    parts = [query().order_by().values("pk").query.sql_with_params() for query in queries]
    tests = " OR ".join(f"EXISTS ({sql})" for sql, _values in parts)
    return f"SELECT {tests}", [value for _sql, values in parts for value in values]


@cache
def _insertion(model: type[Model], unless_there: bool) -> tuple[list["Field[Any, Any]"], str]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})"  # noqa: S608
    return fields, f"{sql} ON CONFLICT DO NOTHING" if unless_there else sql


@cache
def _update(
    model: type[Model], names: tuple[str, ...], next_version: bool
) -> tuple[list["Field[Any, Any]"], str]:
    by_name = {field.name: field for field in model._meta.fields}
    fields = [by_name[name] for name in names]
    changes = [f'"{field.column}" = %s' for field in fields]
    if next_version:
        changes.append("version = version + 1")
    sql = f"UPDATE {model._meta.db_table} SET {', '.join(changes)} WHERE id = %s"  # noqa: S608
    return [*fields, model._meta.pk], sql
