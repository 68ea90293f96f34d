"""A read-only transaction: all its queries see the same data, and no writer has to wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

# `atomic` will not do. On SQLite it takes the write lock, and on PostgreSQL each of its queries
# sees what was committed since the last.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
_reading: ContextVar[bool] = ContextVar("reading", default=False)


@contextmanager
def one_moment() -> Iterator[None]:
    """Use it as a `with` block or a decorator. The code inside must not write."""
    if connection.in_atomic_block or _reading.get():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN[connection.vendor])
    token = _reading.set(True)
    try:
        yield
    finally:
        _reading.reset(token)
        with connection.wrap_database_errors:
            connection.connection.rollback()
