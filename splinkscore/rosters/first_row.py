"""Whether a first row with no known word holds headings, by how it differs from the rest."""

import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from splinkscore.rosters.cells import could_be_name, is_data
from splinkscore.rosters.contents import Column, columns_of, comes_in_twos, is_name, stem
from splinkscore.rosters.headings import read_loosely
from splinkscore.rosters.sheet import SheetRow

FEWEST_TO_COMPARE = 3


class FirstRow(Enum):
    ENTRANT = auto()
    DOUBTFUL = auto()
    """It is kept, since a stray heading is easier to notice than a missing entrant."""
    HEADINGS = auto()


def judge_first_row(rows: Sequence[SheetRow]) -> FirstRow:
    if len(rows) < 2 or any(map(is_data, rows[0].cells)):
        return FirstRow.ENTRANT
    below = columns_of(rows[1:], len(rows[0].cells))
    pairs = [(top, cells) for top, cells in zip(rows[0].cells, below, strict=True) if top and cells]
    if any(cells.count(top) > 1 for top, cells in pairs):  # A heading is not one of its values.
        return FirstRow.ENTRANT
    if len(rows[0].filled) > 1 and (any(_heads(*pair) for pair in pairs) or _numbered(pairs)):
        return FirstRow.HEADINGS
    odd = sum(_stands_out(*pair) for pair in pairs)
    if odd > 1 and all(" " not in top or _stands_out(top, cells) for top, cells in pairs):
        return FirstRow.HEADINGS
    doubtful = len(pairs) == 1 and (odd or read_loosely(pairs[0][0]))
    return FirstRow.DOUBTFUL if doubtful else FirstRow.ENTRANT


def _heads(top: str, cells: Column) -> bool:
    """A word on top of numbers or addresses, or of teams that each come twice."""
    if not could_be_name(top):
        return False
    return all(map(is_data, cells)) or (top not in cells and comes_in_twos(cells) and is_name(top))


def _numbered(pairs: Sequence[tuple[str, Column]]) -> bool:
    """As in "Игрок 1, Игрок 2", over names that have no numbers."""
    stems = [stem(top) for top, cells in pairs if stem(top) and not any(map(stem, cells))]
    return len(set(stems)) < len(stems)


def _stands_out(top: str, cells: Column) -> bool:
    """One word over full names, or a word in an alphabet that no name below is in."""
    if len(cells) < FEWEST_TO_COMPARE:
        return False
    if " " not in top and all(" " in cell for cell in cells):
        return True
    return len(below := set(map(_alphabet, cells))) == 1 and _alphabet(top) not in {"", *below}


def _alphabet(cell: str) -> str:
    letter = next(filter(str.isalpha, cell), "")
    return letter and unicodedata.name(letter, "").partition(" ")[0]
