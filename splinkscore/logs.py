"""Keeping secret links out of the logs."""

import logging
import re

# Every address that grants something is /go/<kind>/<key>/.
_SECRET_LINK = re.compile(r"(/go/\w+/)[\w-]+")


class SecretlessFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"\1…", super().format(record))
