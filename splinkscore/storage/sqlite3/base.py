import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakSet

from django.db.backends.sqlite3 import base

from splinkscore.storage.sqlite3 import file_check, opening

# SQLite's own waiters sleep and try again, so in a rush the unlucky wait for seconds. This is only
# a queue in front of its lock, which still does the guarding.
_queue = Lock()
QUEUE_SECONDS = 10
WRITES = ("INSERT", "UPDATE", "DELETE")

# Every request and feed opens a connection, and a new one must read the schema and warm its caches.
_spare: deque[sqlite3.Connection] = deque()
MOST_SPARE = 16


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._watch_lone_write)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        file_check.check()  # or SQLite would quietly make a new, empty file
        with suppress(IndexError):
            return _spare.pop()
        if file_check.is_watching():  # its own connection keeps the journal's index
            return super().get_new_connection(conn_params)
        path = Path(conn_params["database"])
        with opening.index(path) as writable:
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
                self._cursors.pop().close()  # one that is half read would hold on to an old state
            if self._is_worth_keeping():
                _spare.append(self.connection)
            else:
                super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _is_worth_keeping(self) -> bool:
        """Only under the guard, which makes sure that it is still to the right file."""
        idle = not (self.in_atomic_block or self.connection.in_transaction or self.errors_occurred)
        return idle and file_check.is_watching() and len(_spare) < MOST_SPARE

    def _take_turn(self) -> None:
        file_check.check()  # a journal written now would be applied to the replacement file
        self._has_turn = _queue.acquire(timeout=QUEUE_SECONDS)

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _queue.release()

    def _watch_lone_write(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """A write outside a transaction takes its turn, and is checked, as a commit is."""
        if self.in_atomic_block or not sql.startswith(WRITES):
            return execute(sql, *rest)
        self._take_turn()
        try:
            result = execute(sql, *rest)
        finally:
            self._end_turn()
        file_check.check()
        return result
