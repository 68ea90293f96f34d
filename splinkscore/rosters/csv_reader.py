"""Splits text into rows: as CSV if it has a separator, or else with one entrant on each line."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import limits
from splinkscore.rosters.formula_escaping import Verbatim, keep_verbatim, unescape_formula
from splinkscore.rosters.headings import ROWS_SEARCHED, find_header, read_loosely
from splinkscore.rosters.layout import Role
from splinkscore.rosters.report import excerpt, on_line
from splinkscore.rosters.sheet import SheetRow, tidy_rows
from splinkscore.rosters.typed_lines import masked, names_team, unquoted, without_markers

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\A\s*?"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
# A spreadsheet quotes a cell with a break in it. Two at most, or a stray quote would swallow names.
_LINE = re.compile(r'^(?:"(?:[^"\n]|"")*+(?:\n(?:[^"\n]|"")*+){1,2}" *$|.*)', re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def without_control_codes(text: str) -> str:
    """Drops a terminal's colours and padding at the end. Any other code means damage."""
    text = _COLOUR.sub("", text.rstrip("\x00\x1a"))
    if control := _CONTROL.search(text):
        message = _(
            "There is a control character (code %d), so the file is damaged or is not a list. "
            "Save it as CSV UTF-8 or .xlsx."
        )
        line = text.count("\n", 0, control.start()) + 1
        raise InvalidInput(on_line(line, message % ord(control[0])))
    return text


def text_rows(text: str, *, typed: bool, team_size: int | None) -> tuple[SheetRow, ...]:
    """`typed` is true for what came from a text box, where a comma is often just a comma."""
    text = _LINE_END.sub("\n", text).lstrip("\ufeff")
    if text.count("\n") > limits.MOST_LINES:
        message = _("The list has more than %d lines. Copy only the filled rows and try again.")
        raise InvalidInput(message % limits.MOST_LINES)
    text = _FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        separator: str | None = declared[1]
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = _separator(text, typed=typed, team_size=team_size)
    if separator is None:
        return _lines(text, typed=typed)
    records = _records(text, separator, strict=True)
    return tidy_rows(
        (line, [unescape_formula(cell.strip()) for cell in cells]) for line, cells in records
    )


def _lines(text: str, *, typed: bool) -> tuple[SheetRow, ...]:
    source = (
        (n, line) for n, line in _numbered_lines(text) if line.strip(" ,;\t") not in ("", '""')
    )
    # A tab would be tidied into a space; a break in the cell keeps two players apart.
    rows = tidy_rows((n, [line.replace("\t", "\n")]) for n, line in source)
    lines = without_markers([row.cells[0] for row in rows])
    if not typed:
        lines = [_unescaped(line) for line in lines]
    rows = tidy_rows((row.line, [line]) for row, line in zip(rows, lines, strict=True))
    # Under "Name" this is a CSV file of one column. Elsewhere quotes keep a name's comma.
    header = find_header(rows)
    if header and (heading := read_loosely(header.cells[0])) and heading.role is Role.PLAYER:
        for row in rows:
            _check_quotes(row.cells[0], row.line)
        return tidy_rows(
            (row.line, [keep_verbatim(row.cells[0], unquoted(row.cells[0]))]) for row in rows
        )
    return rows


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    number = 1
    for line in _LINE.findall(text):
        yield number, line
        number += line.count("\n") + 1


def _unescaped(line: str) -> str:
    inner = unquoted(line)
    return line if unescape_formula(inner) == inner else Verbatim(line.replace("'", "", 1))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each filled record and its first line. Without `strict`, none is refused."""
    stream, line, start = StringIO(text), 1, 0
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
    while start < len(text):
        try:
            cells = next(reader)
        except csv.Error:
            # Typed quotes, as in `"Ace" Ann`. A lenient reader would drop them, and let an
            # unclosed one swallow the lines below, so this line is split alone.
            stream.seek(start)
            cells = _split_loosely(stream.readline(), separator)
            if strict:
                _check_quotes(cells[-1], line)
            cells = [unquoted(cell) if cell.startswith('"') else cell for cell in cells]
        if "".join(cells).strip():
            yield line, cells if strict else cells[: limits.MOST_COLUMNS]
        line += text.count("\n", start, stream.tell())
        start = stream.tell()


def _split_loosely(line: str, separator: str) -> list[str]:
    cells: list[str] = []
    for piece in line.split(separator, limits.MOST_COLUMNS):
        cells.append(cells.pop() + separator + piece if cells and _is_open(cells[-1]) else piece)
    return [cell.strip(separator + " \n") for cell in cells]


def _is_open(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') % 2 == 1


def _check_quotes(cell: str, line: int) -> None:
    if _is_open(cell):
        message = _("The quote that starts %s is not closed. Close it or remove it.")
        raise InvalidInput(on_line(line, message % excerpt(cell)))


def _separator(text: str, *, typed: bool, team_size: int | None) -> str | None:
    """Unlike `csv.Sniffer`, this knows the headings, and that "Roy, Ann" may be one name."""
    samples = {
        separator: tidy_rows(islice(_records(text, separator, strict=False), ROWS_SEARCHED))
        for separator in _SEPARATORS
        if separator in text
    }
    headers = {
        separator: header
        for separator, rows in samples.items()
        if (header := find_header(rows)) and len(header.cells) > 1
    }
    if headers:
        # A name such as "Ann;Team" is no row of headings if another separator splits every line.
        whole = [each for each in headers if all(len(row.cells) > 1 for row in samples[each])]
        return max(whole or headers, key=lambda separator: len(headers[separator].filled))
    for separator, rows in samples.items():
        if separator == "\t":
            if 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows):
                return separator
        elif not (typed and team_size == 1) and _is_table(text, separator, rows, typed=typed):
            return separator
    return None


def _is_table(text: str, separator: str, rows: tuple[SheetRow, ...], *, typed: bool) -> bool:
    """Without headings to go by: do the lines look saved by a program rather than written?"""
    split = [row for row in rows if len(row.cells) > 1]
    wide = 2 * sum(len(row.cells) > 2 for row in rows) > len(rows)
    if 2 * len(split) <= len(rows) or (typed and len(rows) == 1):
        return False
    if not any(separator in masked(separator.join(row.cells)) for row in split):
        return False
    if not wide and any(names_team(", ".join(row.cells)) for row in split):
        return False
    if separator == "," and not re.search(r",\S", text):
        return wide and not typed
    return wide or len(split) == len(rows)
