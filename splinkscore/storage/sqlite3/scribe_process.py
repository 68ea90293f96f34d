"""The scribe itself. It commits each line that it reads, and answers it, until the server ends."""

import json
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

READY, TRANSACTION = b"ready", b"!"

Statement = tuple[str, list[Any], list[int]]
"""SQL that must change one row, its values, and the places among them of any stand-in ids.

The id -1 stands in for the row that the first statement inserts, -2 for the second's, and so on.
"""


def _answer(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.buffer.flush()


def run_transaction(database: sqlite3.Connection, statements: Sequence[Statement]) -> list[Any]:
    """All of them or none. Gives each one's last inserted id."""
    ids: list[Any] = []
    with database:
        database.execute("BEGIN IMMEDIATE")
        for sql, values, stand_ins in statements:
            for at in stand_ins:
                values[at] = ids[~values[at]]
            cursor = database.execute(sql.replace("%s", "?"), values)
            if cursor.rowcount != 1:
                raise sqlite3.IntegrityError("The rows are not as they were planned for.")
            ids.append(cursor.lastrowid)
    return ids


def main(address: str, set_up: str, statement: str) -> None:
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
        database.executescript(set_up)
        # Waiting for another process's lock is left to the server's own second try.
        database.execute("PRAGMA busy_timeout=0")
        _answer(READY)
        for line in sys.stdin.buffer:
            try:
                if line.startswith(TRANSACTION):
                    _answer(json.dumps(run_transaction(database, json.loads(line[1:]))).encode())
                else:
                    database.execute(statement, [line[:-1].decode()])
                    _answer(b"[]")
            except sqlite3.Error:
                _answer(b"null")


if __name__ == "__main__":
    with suppress(ConnectionError):  # the server was killed
        main(*sys.argv[1:])
