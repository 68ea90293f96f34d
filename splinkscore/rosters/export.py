"""Writes tables as CSV or .xlsx, escaped so that a spreadsheet shows each name as it is."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from splinkscore.rosters.formula_escaping import escape_formula, needs_escape
from splinkscore.rosters.layout import column_letter

ExportValue = str | int | float | date | None
WIDEST_COLUMN = 40
_ESCAPE_LIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
"""In a workbook, "_x0041_" stands for "A" unless its first character is escaped in turn."""


class ExportTable(NamedTuple):
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[ExportValue]]


def as_csv(table: ExportTable) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape_formula(value) if isinstance(value, str) else value for value in row]
        for row in (table.headings, *table.rows)
    )
    # Without the byte-order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def as_workbook(tables: Sequence[ExportTable]) -> bytes:
    # Imported here because it adds a fifth to the start of every server and command.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    for table in tables:
        sheet = book.create_sheet(table.name)
        sheet.freeze_panes = "A2"
        for at, column in enumerate(zip(table.headings, *table.rows, strict=True)):
            longest = max(len(str(value)) for value in column)
            sheet.column_dimensions[column_letter(at)].width = min(longest + 3, WIDEST_COLUMN)
        for row in (table.headings, *table.rows):
            cells = [_filled(WriteOnlyCell(sheet), value) for value in row]
            if row is table.headings:
                for cell in cells:
                    cell.font = Font(bold=True)
            sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _filled(cell: Any, value: ExportValue) -> Any:
    if isinstance(value, str):
        cell.value = _ESCAPE_LIKE.sub("_x005F_", value)
        cell.data_type = "s"  # openpyxl takes "=…" for a formula, "#N/A" for an error
        if needs_escape(value):
            cell.quotePrefix = True
    else:
        cell.value = value
    return cell
