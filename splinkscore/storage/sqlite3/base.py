from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base

from splinkscore.storage.sqlite3 import guard


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._check_lone_write)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        guard.check()  # or SQLite would quietly make a new, empty file
        return super().get_new_connection(conn_params)

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        guard.check()

    def _check_lone_write(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        result = execute(sql, *rest)
        if not self.in_atomic_block and not sql.startswith("SELECT"):
            guard.check()
        return result
