"""A source as rows of text, before any column has a meaning."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.errors import MOST_PROBLEMS, InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.names import tidy
from splinkscore.rosters import limits
from splinkscore.rosters.guard import Verbatim, like


@dataclass(frozen=True)
class Row:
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
    rows: tuple[Row, ...]
    """Only rows with something in them. They may differ in length."""
    warnings: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def to_json(self) -> str:
        rows = [[row.line, row.cells] for row in self.rows]
        verbatim = [
            [at, column]
            for at, row in enumerate(self.rows)
            for column, cell in enumerate(row.cells)
            if isinstance(cell, Verbatim)
        ]
        data = {"rows": rows, "verbatim": verbatim, "warnings": self.warnings}
        return json.dumps(data, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Sheet":
        """Undo `to_json`. The text has been through a browser, so every limit applies again."""
        damaged = InvalidInput(_("The preview is damaged. Paste or choose the list again."))
        if len(text) > limits.MOST_UNPACKED_BYTES:
            raise damaged
        try:
            data = json.loads(text)
            limits.check_rows(len(data["rows"]))
            rows = [(int(line), _texts(cells)) for line, cells in data["rows"]]
            for at, column in data.get("verbatim", ()):
                rows[at][1][column] = Verbatim(rows[at][1][column])
            warnings = [tidy(warning) for warning in _texts(data["warnings"])[:MOST_PROBLEMS]]
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            raise damaged from None
        return cls(tidy_rows(rows), tuple(warnings))


def _texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise TypeError
    return value


def _tidy_cell(cell: str) -> str:
    # Line breaks stay, since they may be all that parts two players in one cell.
    parts = cell.strip()[: 4 * limits.CELL_LENGTH].splitlines()
    return like(cell, "\n".join(filter(None, map(tidy, parts)))[: limits.CELL_LENGTH])


def tidy_rows(source: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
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
    rows = (Row(line, tuple(cell and _tidy_cell(cell) for cell in cells)) for line, cells in filled)
    return tuple(row for row in rows if any(row.cells))
