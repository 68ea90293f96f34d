import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

from django.db.backends.sqlite3 import base

from splinkscore.storage.sqlite3 import file_check, opening, turns

WRITES = ("INSERT", "UPDATE", "DELETE")

# Under ASGI each request has a new thread, so CONN_MAX_AGE reuses nothing. A new connection must
# parse the whole schema before its first query, so closed ones are kept here for the next request.
_pool: deque[sqlite3.Connection] = deque()
POOL_SIZE = 16


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._queue_autocommit_write)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        file_check.check()  # or SQLite would quietly make a new, empty file
        with suppress(IndexError):
            return _pool.pop()
        if file_check.is_watching():  # its connection keeps the -shm file, so no need to probe
            return super().get_new_connection(conn_params)
        path = Path(conn_params["database"])
        with opening.probe(path) as writable:
            limits = {} if writable else opening.read_only(path)
            return super().get_new_connection(conn_params | limits)

    def create_cursor(self, name: str | None = None) -> Any:
        self._cursors.add(cursor := super().create_cursor(name))
        return cursor

    def _start_transaction_under_autocommit(self) -> None:
        self._take_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._end_turn()
        file_check.check()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            while self._cursors:
                self._cursors.pop().close()  # a half-read cursor would pin an old snapshot
            if self._can_be_pooled():
                _pool.append(self.connection)
            else:
                super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _can_be_pooled(self) -> bool:
        """Only a server pools, since its file check notices if the file is replaced meanwhile."""
        idle = not (self.in_atomic_block or self.connection.in_transaction or self.errors_occurred)
        return idle and file_check.is_watching() and len(_pool) < POOL_SIZE

    def _take_turn(self) -> None:
        file_check.check()  # or SQLite would apply this write's journal to a replacement file
        self._has_turn = turns.take()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            turns.end()

    def _queue_autocommit_write(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """Gives a write outside a transaction the same queue and file check as a transaction."""
        if self.in_atomic_block or not sql.startswith(WRITES):
            return execute(sql, *rest)
        self._take_turn()
        try:
            result = execute(sql, *rest)
        finally:
            self._end_turn()
        file_check.check()
        return result
