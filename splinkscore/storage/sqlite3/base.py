from collections.abc import Callable
from threading import Lock
from typing import Any

from django.db.backends.sqlite3 import base

from splinkscore.storage.sqlite3 import guard

# SQLite's own waiters sleep and try again, so in a rush the unlucky wait for seconds. This is only
# a queue in front of its lock, which still does the guarding.
_queue = Lock()
QUEUE_SECONDS = 10


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._check_lone_write)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        guard.check()  # or SQLite would quietly make a new, empty file
        return super().get_new_connection(conn_params)

    def _start_transaction_under_autocommit(self) -> None:
        self._has_turn = _queue.acquire(timeout=QUEUE_SECONDS)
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
        guard.check()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _queue.release()

    def _check_lone_write(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        result = execute(sql, *rest)
        if not self.in_atomic_block and not sql.startswith("SELECT"):
            guard.check()
        return result
