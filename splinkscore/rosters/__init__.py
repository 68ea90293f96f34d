"""Reading the lists of entrants that people bring, in pure Python.

`read_text` and `read_file` do it all. A preview takes the same steps one at a time:
`sheet_from_text` or `sheet_from_file`, `guess_layout`, `read_sheet`.
"""

from splinkscore.rosters.duplicates import Duplicate, find_duplicates
from splinkscore.rosters.entrants import MOST_ENTRANTS, Entry, Roster, in_seed_order
from splinkscore.rosters.guard import guard_formula
from splinkscore.rosters.guessing import guess_layout
from splinkscore.rosters.layout import Layout, Role, column_letter
from splinkscore.rosters.limits import MOST_BYTES
from splinkscore.rosters.reading import read_sheet
from splinkscore.rosters.sheet import Row, Sheet
from splinkscore.rosters.sources import read_file, read_text, sheet_from_file, sheet_from_text

__all__ = [
    "MOST_BYTES",
    "MOST_ENTRANTS",
    "Duplicate",
    "Entry",
    "Layout",
    "Role",
    "Roster",
    "Row",
    "Sheet",
    "column_letter",
    "find_duplicates",
    "guard_formula",
    "guess_layout",
    "in_seed_order",
    "read_file",
    "read_sheet",
    "read_text",
    "sheet_from_file",
    "sheet_from_text",
]
