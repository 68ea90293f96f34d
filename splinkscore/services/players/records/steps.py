"""Lets a long job on the records read with no lock, and write in short transactions."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from splinkscore.models import Match, RecordLock, Tournament

Source = QuerySet[Tournament] | QuerySet[Match]
"""Selects the one tournament, or casual match, whose matches are being counted."""


class RecordsChanged(Exception):
    """What the job read has been changed by someone else, so it must read again."""


def lock_records() -> int:
    """Waits for other writers of the records, and returns the records' new version."""
    row, _created = RecordLock.objects.select_for_update().get_or_create(pk=1)
    RecordLock.objects.update(version=row.version + 1)
    return row.version + 1


class Steps:
    """One job's writes. Make it before the job's first read."""

    def __init__(self) -> None:
        self._version = RecordLock.objects.values_list("version", flat=True).first() or 0

    @contextmanager
    def write(self, source: Source | None = None) -> Iterator[None]:
        """`source` is locked too, so that nothing is deleted from it during the step."""
        with transaction.atomic():
            self._version += 1
            if lock_records() != self._version:
                raise RecordsChanged
            if source is not None and not source.select_for_update().exists():
                raise RecordsChanged
            yield
