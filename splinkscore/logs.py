"""Keeping secret links and false alarms out of the logs."""

import asyncio
import logging
import re

_SLASH = "(?:/|%(?:25)*2F)"
# Patterns for the text just before a secret. They allow for percent-encoding, as in `?next=`.
_PREFIXES = (
    # Every link that grants something. An id may come before its secret.
    rf"{_SLASH}go{_SLASH}[\w-]+{_SLASH}(?:\w+{_SLASH}(?=\w{{26}}))?",
    rf"{_SLASH}rooms{_SLASH}(?!\w+\.py)",  # a room's address gives a free seat
    r"(?:[?&]|%(?:25)*(?:3F|26))code(?:=|%(?:25)*3D)",  # and so does its code, however it is typed
    r"\bsplink_(?=\w{26})",  # an API token
)
_SECRET = re.compile(rf"({'|'.join(_PREFIXES)})(?:(?!%(?:25)*2F)[\w%+-])+", re.I)


class SecretlessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"\1…", super().format(record))


def is_not_cancellation(record: logging.LogRecord) -> bool:
    """Drops the tracebacks of requests cancelled at shutdown, which uvicorn has already logged."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
