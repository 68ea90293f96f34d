"""Collects problems and warnings by line, so that one attempt shows all of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _

MOST_LISTED = 20


def excerpt(value: str) -> str:
    """Short enough to quote in a message."""
    value = " ".join(value.split())
    return value if len(value) <= 60 else value[:57] + "…"


def on_line(line: int, message: str) -> str:
    return _("Line %(line)d: %(message)s") % {"line": line, "message": message}


def _listed(found: list[tuple[int, str]]) -> list[str]:
    ordered = sorted(dict.fromkeys(found), key=lambda item: item[0])
    messages = [on_line(line, message) for line, message in ordered[:MOST_LISTED]]
    if len(ordered) > MOST_LISTED:
        messages.append(_("…and %d more.") % (len(ordered) - MOST_LISTED))
    return messages


class Report:
    def __init__(self) -> None:
        self._problems: list[tuple[int, str]] = []
        self._warnings: list[tuple[int, str]] = []

    def refuse(self, line: int, message: str) -> None:
        self._problems.append((line, message))

    def warn(self, line: int, message: str) -> None:
        self._warnings.append((line, message))

    @contextmanager
    def reading(self, line: int) -> Iterator[None]:
        """Note a refusal against this line and go on to the next."""
        try:
            yield
        except InvalidInput as refusal:
            self.refuse(line, str(refusal))

    def stop_if_refused(self) -> None:
        if self._problems:
            raise InvalidInput(*_listed(self._problems))

    @property
    def warnings(self) -> list[str]:
        return _listed(self._warnings)
