"""Text to rows: a table with some separator, or else a line an entrant."""

import re
from collections.abc import Iterator
from itertools import islice

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import limits
from splinkscore.rosters.guard import Verbatim, like, remove_guard
from splinkscore.rosters.headings import ROWS_SEARCHED, find_header, read_heading
from splinkscore.rosters.layout import Role
from splinkscore.rosters.report import on_line, shown
from splinkscore.rosters.sheet import Row, tidy_rows
from splinkscore.rosters.typed import masked, names_team, unquoted, without_markers

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'\A\s*?"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


def text_rows(text: str, *, typed: bool, team_size: int | None) -> tuple[Row, ...]:
    """`typed` is true for what came from a text box, where a comma is often just a comma."""
    text = _LINE_END.sub("\n", text).lstrip("\ufeff")
    limits.check_lines(text.count("\n"))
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
        (line, [remove_guard(cell.strip()) for cell in cells]) for line, cells in records
    )


def _lines(text: str, *, typed: bool) -> tuple[Row, ...]:
    source = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" ,;\t"))
    # A tab would be tidied into a space; a break in the cell keeps two players apart.
    rows = tidy_rows((n, [line.replace("\t", "\n")]) for n, line in source)
    lines = without_markers([row.cells[0] for row in rows])
    if not typed:
        lines = [_unguarded(line) for line in lines]
    rows = tidy_rows((row.line, [line]) for row, line in zip(rows, lines, strict=True))
    # Under "Name" this is a CSV file of one column. Elsewhere the quotes still have work to do.
    header = find_header(rows)
    if header and (heading := read_heading(header.cells[0])) and heading.role is Role.PLAYER:
        for row in rows:
            _check_quotes(row.cells[0], row.line)
        return tidy_rows((row.line, [like(row.cells[0], unquoted(row.cells[0]))]) for row in rows)
    return rows


def _unguarded(line: str) -> str:
    inner = unquoted(line)
    return line if remove_guard(inner) == inner else Verbatim(line.replace("'", "", 1))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Like `csv.reader`, which would drop the quotes of `"Ace" Ann` and let an unclosed quote
    swallow the lines after it."""
    sep = re.escape(separator)
    field = re.compile(rf' *+"((?:[^"]++|"")*+)" *(?={sep}|\n|\Z)|[^{sep}\n]*')
    blank = re.compile(rf'(?:(?:[ {sep}]|""(?!"))*+\n)*+')
    padding = re.compile(rf"[ {sep}]*+(?=\n|\Z)")
    position, line = 0, 1
    while position < len(text):
        start = skipped.end() if (skipped := blank.match(text, position)) else position
        line += text.count("\n", position, start)
        position = start
        cells: list[str] = []
        while match := field.match(text, position):
            cells.append(match[0] if match[1] is None else match[1].replace('""', '"'))
            if strict and match[1] is None:
                _check_quotes(match[0].strip(), line)
            position = match.end() + 1
            if text[match.end() : position] != separator:
                break
            if len(cells) >= limits.MOST_COLUMNS:
                rest = padding.match(text, position)
                if strict and not rest:
                    limits.check_columns(len(cells) + 1, line)
                position = text.find("\n", position) + 1 or len(text)
                break
        yield line, cells
        line += text.count("\n", start, position)


def _check_quotes(cell: str, line: int) -> None:
    if cell.startswith('"') and cell.count('"') % 2:
        message = _("The quote that starts %s is not closed. Close it or remove it.")
        raise InvalidInput(on_line(line, message % shown(cell)))


def _separator(text: str, *, typed: bool, team_size: int | None) -> str | None:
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


def _is_table(text: str, separator: str, rows: tuple[Row, ...], *, typed: bool) -> bool:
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
