"""Finds the list in an .xlsx, .xls or .ods workbook."""

import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import limits, workbook_process
from splinkscore.rosters.file_types import ZIP, refuse_other_archives
from splinkscore.rosters.formula_escaping import Verbatim
from splinkscore.rosters.headings import find_header
from splinkscore.rosters.report import excerpt
from splinkscore.rosters.sheet import Sheet, SheetRow, tidy_rows

_MOST_PARTS = 1000
_MOST_SECONDS = 20


def workbook_sheet(data: bytes) -> Sheet:
    if data.startswith(ZIP):
        _check_archive(data)
    sheets = json.loads(_run_process(data), object_hook=lambda cell: Verbatim(cell["verbatim"]))
    tabs = {title: rows for title, cells in sheets if (rows := tidy_rows(cells))}
    if not tabs:
        return Sheet(())
    title = max(tabs, key=lambda title: _likelihood(tabs[title]))
    warnings = []
    if others := [f"“{excerpt(other)}”" for other in tabs if other != title]:
        message = _("Only the sheet “%(title)s” was read, not %(others)s.")
        warnings.append(message % {"title": excerpt(title), "others": ", ".join(others)})
    return Sheet(_squared(tabs[title]), tuple(warnings))


def _likelihood(rows: tuple[SheetRow, ...]) -> tuple[int, int]:
    """Ranks sheets: a row of headings beats a cover's lone "Players", which beats more cells."""
    header = find_header(rows)
    if header and header is not rows[-1]:
        return min(len(header.filled), 2), 0
    return 0, sum(len(row.filled) for row in rows)


def _squared(rows: tuple[SheetRow, ...]) -> tuple[SheetRow, ...]:
    width = max(n + 1 for row in rows for n, cell in enumerate(row.cells) if cell)
    return tuple(SheetRow(row.line, tuple(map(row.cell, range(width)))) for row in rows)


def _damaged() -> InvalidInput:
    return InvalidInput(_("The workbook is damaged or is no spreadsheet. Save it as .xlsx or CSV."))


def _check_archive(data: bytes) -> None:
    try:
        parts = zipfile.ZipFile(BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    refuse_other_archives([part.filename for part in parts])
    if sum(p.file_size for p in parts) > limits.MOST_UNPACKED_BYTES or len(parts) > _MOST_PARTS:
        message = _("The workbook unpacks to more than %d MB. Copy the names into a new one.")
        raise InvalidInput(message % (limits.MOST_UNPACKED_BYTES // limits.MEGABYTE))


def _run_process(data: bytes) -> bytes:
    command = [sys.executable, "-P", workbook_process.__file__]
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)  # noqa: S603
        if done.returncode == workbook_process.DAMAGED:
            raise _damaged()
        if done.returncode == 1:  # A traceback: the fault is in the installation, not the file.
            raise RuntimeError(done.stderr.decode(errors="replace"))
        if done.returncode == 0:
            return done.stdout
    raise InvalidInput(_("The workbook has too many cells. Copy the names into a new one."))
