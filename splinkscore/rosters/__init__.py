"""Reading the lists of entrants that people bring, in pure Python.

`read_text` and `read_file` do it all. A preview takes the same steps one at a time:
`sheet_from_text` or `sheet_from_file`, `guess_layout`, `read_sheet`.
"""

# Every name that is imported here is for the rest of the product to use.
# ruff: noqa: F401
# mypy: implicit-reexport
from splinkscore.rosters.column_roles import guess_layout
from splinkscore.rosters.duplicates import find_duplicates
from splinkscore.rosters.entrants import (
    MOST_ENTRANTS,
    SOMEONE_NEW,
    Person,
    RosterEntry,
    chosen_in,
    in_seed_order,
)
from splinkscore.rosters.layout import ColumnLayout, Role, column_letter
from splinkscore.rosters.limits import MOST_BYTES
from splinkscore.rosters.parser import read_sheet
from splinkscore.rosters.sheet import Sheet
from splinkscore.rosters.sources import read_file, read_text, sheet_from_file, sheet_from_text
from splinkscore.rosters.text_encoding import ENCODINGS
