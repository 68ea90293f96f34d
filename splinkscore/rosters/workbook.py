"""An .xlsx workbook to a sheet."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import limits
from splinkscore.rosters.cells import NO_VALUE
from splinkscore.rosters.foreign import refuse_foreign_archive
from splinkscore.rosters.guard import Verbatim
from splinkscore.rosters.headings import find_header
from splinkscore.rosters.report import shown
from splinkscore.rosters.sheet import Row, Sheet, tidy_rows

_MOST_PARTS = 1000
_MOST_CELLS = 2_000_000
"""Empty ones count: a few bytes can describe a row that is 16,384 cells wide."""
_MOST_ELEMENTS = 500_000
"""Of XML, counted before any is parsed. 1,024 full rows of 100 columns have about 410,000."""
_ESCAPE = re.compile("_x000D_|_x005F(_)")


def workbook_sheet(data: bytes) -> Sheet:
    try:
        tabs = _Tabs(_unpacked(data)).read()
    except InvalidInput:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zipfile, zlib or openpyxl.
        message = _("The workbook is damaged. Open it and save it again as .xlsx or CSV.")
        raise InvalidInput(message) from error
    if not tabs:
        return Sheet(())
    title = max(tabs, key=lambda title: _promise(tabs[title]))
    warnings = []
    if others := [f"“{shown(other)}”" for other in tabs if other != title]:
        message = _("Only the sheet “%(title)s” was read, not %(others)s.")
        warnings.append(message % {"title": shown(title), "others": ", ".join(others)})
    return Sheet(_squared(tabs[title]), tuple(warnings))


def _promise(rows: tuple[Row, ...]) -> tuple[int, int]:
    """A cover sheet may have a word such as "Players" on it; the list has a row of headings."""
    header = find_header(rows)
    if header and header is not rows[-1]:
        return min(len(header.filled), 2), 0
    return 0, sum(len(row.filled) for row in rows)


def _squared(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    width = max(n + 1 for row in rows for n, cell in enumerate(row.cells) if cell)
    return tuple(Row(row.line, tuple(map(row.cell, range(width)))) for row in rows)


def _too_large() -> InvalidInput:
    message = _("The workbook unpacks to more than %d MB. Copy the names into a new one.")
    return InvalidInput(message % (limits.MOST_UNPACKED_BYTES // limits.MEGABYTE))


def _too_many_cells() -> InvalidInput:
    return InvalidInput(_("The workbook has too many cells. Copy the names into a new one."))


def _unpacked(data: bytes) -> bytes:
    """The same archive, uncompressed. No part is inflated past the size that it declares."""
    copy, elements = BytesIO(), 0
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        refuse_foreign_archive(source.namelist())
        parts = {part.filename: part for part in source.infolist()}
        size = sum(part.file_size for part in parts.values())
        if size > limits.MOST_UNPACKED_BYTES or len(parts) > _MOST_PARTS:
            raise _too_large()
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(name)
            with source.open(part) as stream:
                content = stream.read(part.file_size)
            elements += content.count(b"<") - content.count(b"</")
            if elements > _MOST_ELEMENTS:
                raise _too_many_cells()
            target.writestr(zipfile.ZipInfo(name), content)
    return copy.getvalue()


class _Tabs:
    """Reads every visible sheet that has something on it, within one allowance of cells."""

    def __init__(self, archive: bytes) -> None:
        self._archive = archive
        self._cells = 0

    def read(self) -> dict[str, tuple[Row, ...]]:
        tabs = {}
        with self._open(results=True) as results, self._open(results=False) as formulas:
            for tab, twin in zip(results.worksheets, formulas.worksheets, strict=True):
                if tab.sheet_state == "visible" and (rows := tidy_rows(self._rows(tab, twin))):
                    tabs[tab.title] = rows
        return tabs

    def _open(self, *, results: bool) -> "closing[Any]":
        import openpyxl  # Slow to import, and most rosters are text.

        source = BytesIO(self._archive)
        return closing(
            openpyxl.load_workbook(source, read_only=True, data_only=results, keep_links=False)
        )

    def _rows(self, tab: Any, twin: Any) -> Iterator[tuple[int, list[str]]]:
        # The size that a sheet states for itself is often wrong.
        tab.reset_dimensions()
        twin.reset_dimensions()
        for line, (results, formulas) in enumerate(zip(tab.rows, twin.rows, strict=True), 1):
            self._cells += 1 + len(results)
            if self._cells > _MOST_CELLS:
                raise _too_many_cells()
            if results:
                yield line, [_text(*pair) for pair in zip(results, formulas, strict=True)]


def _text(result: Any, formula: Any) -> str:
    value = result.value
    if value is None:
        # A formula whose result is empty text is saved with the type "str".
        return NO_VALUE if formula.data_type == "f" and result.data_type != "str" else ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = _ESCAPE.sub(r"\1", str(value))
    return Verbatim(text) if result.data_type == "s" and _is_marked(result) else text


def _is_marked(cell: Any) -> bool:
    """Whether it was typed after an apostrophe. Some programs name styles that they do not save."""
    try:
        return bool(cell.style_array.quotePrefix)
    except IndexError:
        return False
