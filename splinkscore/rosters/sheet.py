"""A file or pasted text as rows of cells, before any column has a meaning."""

from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.names import tidy
from splinkscore.rosters import limits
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
            limits.check_columns(len(cells), line)
        if "".join(cells).strip():
            filled.append((line, cells[: limits.MOST_COLUMNS]))
            cell_count += sum(1 for cell in cells if cell.strip())
            limits.check_rows(len(filled))
            limits.check_cells(cell_count)
    rows = (
        SheetRow(line, tuple(cell and _tidy_cell(cell) for cell in cells)) for line, cells in filled
    )
    return tuple(row for row in rows if any(row.cells))
