"""Keeps a spreadsheet from running an exported name as a formula."""

import re

# Apostrophes already in front count too, or a name that starts with one would lose it on import.
_FORMULA = re.compile(r"'*[=+\-@]")


def guard_formula(cell: str) -> str:
    """The cell as a CSV export should write it."""
    return "'" + cell if _FORMULA.match(cell) else cell


def remove_guard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
