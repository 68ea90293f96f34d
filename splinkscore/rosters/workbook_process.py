"""A script that reads a workbook from stdin and prints its visible sheets as JSON.

calamine allocates the whole rectangle between a sheet's furthest cells, and aborts if it cannot.
A file of 5 kB can ask for 500 GB, so calamine runs here and never in the server's process.
"""

# ruff: noqa: S314 - hostile XML meets this process's limits like anything else
import json
import os
import posixpath
import re
import sys
import threading
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

import psutil
from python_calamine import SheetVisibleEnum, load_workbook

MOST_MEMORY = 200 * 1024 * 1024
MOST_CELLS = 2_000_000
"""Empty ones count."""
TOO_LARGE, DAMAGED = 3, 4
"""Exit statuses."""


def sheets_as_json(data: bytes) -> str:
    """`[[title, [[line, cells], ...]], ...]`. A cell marked as text is `{"verbatim": text}`."""
    book, sheets, size = load_workbook(BytesIO(data)), [], 0
    for title in (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
        sheet = book.get_sheet_by_name(title)
        size += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if size > MOST_CELLS:
            raise MemoryError
        values = enumerate(sheet.to_python(skip_empty_area=False), 1)
        rows: dict[int, list[object]]
        rows = {n: list(map(_text, row)) for n, row in values if row.count("") < len(row)}
        for line, column, error in _xlsx_details(data, title):
            row = rows.setdefault(line, [])
            row += [""] * (column + 1 - len(row))
            row[column] = error or {"verbatim": row[column]}
        sheets.append((title, sorted(rows.items())))
    if len(text := json.dumps(sheets)) > MOST_MEMORY // 10:  # The server has to parse it.
        raise MemoryError
    return text


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)[:2000]


def _xlsx_details(data: bytes, title: str) -> Iterator[tuple[int, int, str | None]]:
    """The line, column and error of each cell that calamine would misread. It takes an error for
    an empty cell, and cannot tell that text was typed after an apostrophe (here, error None)."""
    if not data.startswith(b"PK") or "xl/workbook.xml" not in ZipFile(BytesIO(data)).namelist():
        return
    archive = ZipFile(BytesIO(data))

    def listed(part: str, path: str) -> list[dict[str, str]]:
        content = archive.read(part) if part in archive.namelist() else b"<none/>"
        return [element.attrib for element in fromstring(content).iterfind(path)]

    styles = enumerate(listed("xl/styles.xml", "{*}cellXfs/*"))
    marked = {str(n) for n, style in styles if style.get("quotePrefix") in ("1", "true")}
    parts = {link["Id"]: link["Target"] for link in listed("xl/_rels/workbook.xml.rels", "*")}
    sheet = next(s for s in listed("xl/workbook.xml", "{*}sheets/*") if s["name"] == title)
    part = next(parts[value] for key, value in sheet.items() if key.endswith("}id"))
    for _event, cell in iterparse(archive.open(posixpath.join("/xl", part)[1:])):
        if cell.tag.endswith("}c") and (
            place := re.fullmatch(r"([A-Z]{1,3})(\d+)", cell.get("r", ""))
        ):
            column = sum(26**n * (ord(letter) - 64) for n, letter in enumerate(place[1][::-1])) - 1
            kind, value = cell.get("t"), cell.findtext("{*}v")
            # A formula whose result is empty text has the type "str".
            if kind == "e" or (kind != "str" and not value and cell.find("{*}f") is not None):
                yield int(place[2]), column, value or "#FORMULA!"  # cells.NO_VALUE
            elif kind in ("s", "inlineStr") and cell.get("s") in marked:
                yield int(place[2]), column, None
            cell.clear()


def _exit_when_too_large() -> None:
    while psutil.Process().memory_info().rss < MOST_MEMORY:
        threading.Event().wait(0.005)
    os._exit(TOO_LARGE)


if __name__ == "__main__":
    threading.Thread(target=_exit_when_too_large, daemon=True).start()
    try:
        print(sheets_as_json(sys.stdin.buffer.read()))
    except BaseException as error:  # A panic in calamine is no `Exception`.
        too_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        sys.exit(TOO_LARGE if too_large else DAMAGED)
