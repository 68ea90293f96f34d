"""A process's writers take turns.

One that waits for SQLite's lock sleeps and retries, so under load some wait for seconds. They queue
here first. It is only for fairness: SQLite's own lock still keeps the data safe.
"""

from threading import Lock, get_ident

WAIT_SECONDS = 10

_turn = Lock()
_waiting: set[int] = set()


def take() -> bool:
    """False if the wait ran out. Only a turn that was taken may be ended."""
    _waiting.add(get_ident())
    try:
        return _turn.acquire(timeout=WAIT_SECONDS)
    finally:
        _waiting.discard(get_ident())


def take_if_free() -> bool:
    """Never waits, and never goes ahead of a thread that does."""
    return not is_wanted() and _turn.acquire(blocking=False)


def is_wanted() -> bool:
    return bool(_waiting)


def end() -> None:
    _turn.release()
