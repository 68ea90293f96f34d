"""The scribe itself. It runs one statement for each line that it reads, until the server ends."""

import sqlite3
import sys
from contextlib import closing, suppress

READY, STORED, FAILED = b"r", b"s", b"f"


def _answer(outcome: bytes) -> None:
    sys.stdout.buffer.write(outcome)
    sys.stdout.buffer.flush()


def main(address: str, set_up: str, statement: str) -> None:
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
        database.executescript(set_up)
        # Waiting for another process's lock is left to the server's own second try.
        database.execute("PRAGMA busy_timeout=0")
        _answer(READY)
        for line in sys.stdin.buffer:
            try:
                database.execute(statement, [line[:-1].decode()])
            except sqlite3.Error:
                _answer(FAILED)
            else:
                _answer(STORED)


if __name__ == "__main__":
    with suppress(ConnectionError):  # the server was killed
        main(*sys.argv[1:])
