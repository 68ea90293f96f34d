"""A file or pasted text as rows of cells, before any column has a meaning."""

from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.names import tidy
from splinkscore.rosters import limits
from splinkscore.rosters.entrants import MOST_ENTRANTS
from splinkscore.rosters.formula_escaping import keep_verbatim


@dataclass(frozen=True)
class SheetRow:
    line: int
    """Where it starts in the source, counting from 1."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    rows: tuple[SheetRow, ...]
    """Only rows with something in them. They may differ in length."""
    warnings: tuple[str, ...] = ()
    encoding: str | None = None
    """That of a text file."""

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def _tidy_cell(cell: str) -> str:
    # Line breaks stay, since they may be all that separates two players in one cell.
    parts = cell.strip()[: 4 * limits.CELL_LENGTH].splitlines()
    return keep_verbatim(cell, "\n".join(filter(None, map(tidy, parts)))[: limits.CELL_LENGTH])


def tidy_rows(source: Iterable[tuple[int, list[str]]]) -> tuple[SheetRow, ...]:
    """Drop empty rows and stray white space, once the rows are known to be within the limits."""
    filled, cell_count = [], 0
    for line, cells in source:
        if any(cell.strip() for cell in cells[limits.MOST_COLUMNS :]):
            message = _("Line %(line)d has more than %(most)d columns. Delete unneeded ones.")
            raise InvalidInput(message % {"line": line, "most": limits.MOST_COLUMNS})
        if "".join(cells).strip():
            filled.append((line, cells[: limits.MOST_COLUMNS]))
            cell_count += sum(1 for cell in cells if cell.strip())
        if len(filled) > limits.MOST_ROWS:
            message = _("The list has more than %(rows)d rows. The limit is %(most)d entrants.")
            raise InvalidInput(message % {"rows": limits.MOST_ROWS, "most": MOST_ENTRANTS})
        if cell_count > limits.MOST_CELLS:
            message = _("The list has more than %d filled cells. Keep only the names’ columns.")
            raise InvalidInput(message % limits.MOST_CELLS)
    rows = (
        SheetRow(line, tuple(cell and _tidy_cell(cell) for cell in cells)) for line, cells in filled
    )
    return tuple(row for row in rows if any(row.cells))
