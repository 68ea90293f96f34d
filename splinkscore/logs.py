"""Keeping secret links out of the logs."""

import logging
import re

# Every address that grants something is /go/<kind>/<key>/, perhaps inside another's query.
# A room's own address gives a free seat.
_SLASH = "(?:/|%(?:25)*2F)"
_SECRET = re.compile(
    rf"({_SLASH}go{_SLASH}[\w-]+{_SLASH}|{_SLASH}rooms{_SLASH}|\bsplink_(?=\w{{26}}))[\w-]+", re.I
)


class SecretlessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"\1…", super().format(record))
