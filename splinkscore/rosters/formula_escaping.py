"""Escapes names that a spreadsheet would run as formulas or convert, or that an import would alter.

The escape is the spreadsheets' own: an apostrophe in front, which a workbook stores as a style.
"""

import re

from splinkscore.rosters import cells
from splinkscore.rosters.limits import CELL_LENGTH

_FORMULA = re.compile(r"[=+\-@]")
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?"
)
_VALUE = re.compile(
    rf"true|false|(?=.*\d)(?:[\d .,:/%()$€£¥-]|(?<=\d)(?:e[+-]?|t)(?=\d)|[ap]m|{_MONTH})++",
    re.IGNORECASE,
)
"""A truth value, number, date or time."""


class Verbatim(str):
    """A cell that was marked as text. In a column of names it is a name, whatever it looks like."""


def needs_escape(cell: str) -> bool:
    # Apostrophes already in front count too, or a name that starts with one would lose it.
    text = cell[:CELL_LENGTH].lstrip("'")
    return bool(_FORMULA.match(text) or _VALUE.fullmatch(text)) or cells.is_doubtful(text)


def escape_formula(cell: str) -> str:
    """The cell as a CSV export should write it."""
    return "'" + cell if needs_escape(cell) else cell


def unescape_formula(cell: str) -> str:
    return Verbatim(cell[1:]) if cell.startswith("'") and needs_escape(cell) else cell


def keep_verbatim(cell: str, text: str) -> str:
    """`text`, made `Verbatim` if the `cell` that it came from was."""
    return Verbatim(text) if isinstance(cell, Verbatim) else text
