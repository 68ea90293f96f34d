"""Writes that are worked out with no lock held, to be stored afterwards in one short transaction.

While a plan is open, `quick_sql` adds its statements to it, and new rows get stand-in ids.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NoReturn

from django.db import connection, transaction
from django.db.models import Field, Model

from splinkscore.storage.sqlite3.scribe_process import Statement

Store = Callable[[Sequence[Statement]], list[int] | None]
"""Commits the statements and gives their ids. After None, they may or may not be stored."""


class NeedsTheDatabase(Exception):
    """The work made a query, which would not have seen the planned writes."""


class WritePlan:
    def __init__(self) -> None:
        self.statements: list[Statement] = []
        self.afterwards: list[Callable[[], None]] = []
        self._stand_ins: list[tuple[Model, str, int]] = []

    def add(
        self, sql: str, values: list[Any], row: Model, fields: Sequence["Field[Any, Any]"]
    ) -> None:
        """`fields` are those of `row` that the values came from."""
        keys = (at for at, field in enumerate(fields) if field.is_relation or field.primary_key)
        places = [at for at in keys if (values[at] or 0) < 0]
        self._stand_ins += [(row, fields[at].attname, values[at]) for at in places]
        self.statements.append((sql, values, places))

    def add_insert(
        self, sql: str, values: list[Any], row: Model, fields: Sequence["Field[Any, Any]"]
    ) -> int:
        """As `add`, and gives the new row's stand-in id."""
        self.add(sql, values, row, fields)
        self._stand_ins.append((row, row._meta.pk.attname, stand_in := -len(self.statements)))
        return stand_in

    def carry_out(self, store: Store) -> bool:
        """If true, the rows have their real ids. If not, do not use them again."""
        ids = store(self.statements)
        for callback in self.afterwards:  # either way, since only the answer may have been lost
            callback()
        if ids:
            for row, name, stand_in in self._stand_ins:
                vars(row)[name] = ids[~stand_in]  # `setattr` would drop the loaded related row
        return bool(ids)


open_plan: ContextVar[WritePlan | None] = ContextVar("open_plan", default=None)


@contextmanager
def planning() -> Iterator[WritePlan]:
    token = open_plan.set(plan := WritePlan())
    try:
        with connection.execute_wrapper(_refuse):
            yield plan
    finally:
        open_plan.reset(token)


def after_storing(callback: Callable[[], None]) -> None:
    """As `transaction.on_commit`. In a plan it also runs if the outcome is unknown."""
    if plan := open_plan.get():
        plan.afterwards.append(callback)
    else:
        transaction.on_commit(callback)


def _refuse(_execute: object, sql: str, *_rest: object) -> NoReturn:
    raise NeedsTheDatabase(sql)
