"""What a column holds, whatever its heading says: numbers and repeated values are not people."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from splinkscore.names import likeness
from splinkscore.rosters.cells import could_be_name, is_error, is_placeholder
from splinkscore.rosters.formula_escaping import Verbatim
from splinkscore.rosters.sheet import SheetRow

Column = list[str]
"""Its filled cells."""

_CODE = re.compile(r"[^\W\d_]{1,3}[-/ ]?\d{3,}\w?|\d{1,2}[-/ ]?[^\W\d_]")
"""A membership number such as M-1042, or a class such as 9B."""
_NUMBERED = re.compile(r"(\D+?) ?\d{1,3}[a-z]?", re.IGNORECASE)


def columns_of(rows: Sequence[SheetRow], width: int) -> list[Column]:
    return [[cell for row in rows if (cell := row.cell(column))] for column in range(width)]


def mostly(flags: Iterable[object]) -> bool:
    truths = [bool(flag) for flag in flags]
    return 2 * sum(truths) > len(truths)


def is_name(cell: str) -> bool:
    return isinstance(cell, Verbatim) or (could_be_name(cell) and not _CODE.fullmatch(cell))


def holds_names(cells: Column) -> bool:
    return mostly(map(is_name, cells))


def holds_facts(cells: Column) -> bool:
    """Numbers, dates, addresses or answers. A gap or an error may stand for a name."""
    return mostly(not is_name(cell) for cell in _given(cells))


def repeats(cells: Column) -> bool:
    """Whether most cells have a twin, as classes and clubs do. A person is listed once."""
    counts = Counter(map(likeness, _given(cells)))
    return counts.total() > 2 and mostly(counts[value] > 1 for value in counts.elements())


def comes_in_twos(cells: Column) -> bool:
    """As a team's name does, in a list with a row for each player."""
    return len(cells) > 2 and set(Counter(map(likeness, cells)).values()) == {2}


def stem(cell: str) -> str:
    """ "year" for "Year 9", and nothing for a cell that does not end in a number."""
    found = _NUMBERED.fullmatch(cell)
    return likeness(found[1]) if found else ""


def is_numbering(cells: Column) -> bool:
    """One word with different numbers, such as "Year 9" and "Year 10"."""
    stems = set(map(stem, cells))
    return len(stems) == 1 and "" not in stems


def _given(cells: Column) -> Column:
    return [cell for cell in cells if not (is_placeholder(cell) or is_error(cell))]
