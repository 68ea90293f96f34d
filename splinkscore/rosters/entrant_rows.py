"""Picks out the rows that hold entrants from titles, headings, comments and footers."""

import re

from splinkscore.i18n import gettext as _
from splinkscore.rosters.cells import could_be_name
from splinkscore.rosters.headings import read_heading
from splinkscore.rosters.report import Report, excerpt
from splinkscore.rosters.sheet import Sheet, SheetRow
from splinkscore.rosters.typed_lines import is_pair

_THINGS = r"(?:teams?|players?|entrants?|entries|pairs?|rows?|records?|people)"
# Whole cells only: "Total Eclipse" is a team.
_TOTAL = re.compile(
    rf"(?:(?:grand |sub)?totals?|count|sum|summe|gesamt|number of)(?: {_THINGS})?"
    rf"[:= ]*(?:\(?\d+(?: {_THINGS})?\)?)?|\(?\d+ {_THINGS}(?: in total| total| selected)?\)?"
    r"|page \d+(?: of \d+)?|end of (?:list|report|file|data)",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:generated|exported|printed|created|last updated)(?::| (?:on|by|at|from|with|\d))"
    r"|(?:notes?|source):",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"(?:#|//) \D")
_RULE = re.compile(r"[-=_*:+| ]{3,}")


def entrant_rows(sheet: Sheet, header: int | None, report: Report) -> list[SheetRow]:
    headings = next((row.filled for row in sheet.rows if row.line == header), None)
    start = _first_line(sheet) if header is None else header
    rows = []
    for row in sheet.rows:
        if row.line == header or all(_RULE.fullmatch(cell) for cell in row.filled):
            continue
        if row.line < start or row.filled == headings or _is_aside(row):
            skip(row, report)
        else:
            rows.append(row)
    return rows


def skip(row: SheetRow, report: Report) -> None:
    message = _("“%s” was skipped, as it is not an entrant.")
    report.warn(row.line, message % excerpt(", ".join(row.filled)))


def _is_aside(row: SheetRow) -> bool:
    first, *rest = row.filled
    if _COMMENT.match(row.cells[0]):
        return True
    if any(could_be_name(cell) and not _TOTAL.fullmatch(cell) for cell in rest):
        return False
    return bool(_TOTAL.fullmatch(first) or (_REMARK.match(first) and not is_pair(first)))


def _first_line(sheet: Sheet) -> int:
    """Where a table without headings starts. Lone cells above it are titles if they are set
    apart from it; otherwise they may be entrants with a name missing."""
    wide = [row for row in sheet.rows if len(row.filled) > 1]
    if not wide or 2 * len(wide) < len(sheet.rows):
        return 0
    above = [row for row in sheet.rows if row.line < wide[0].line]
    if not above or any(is_pair(row.filled[0]) for row in above):
        return 0
    apart = above[-1].line + 1 < wide[0].line or read_heading(above[-1].filled[0])
    return wide[0].line if apart else 0
