"""A source as rows of text, before any column has a meaning."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.errors import Impossible
from splinkscore.i18n import gettext as _
from splinkscore.names import tidy
from splinkscore.rosters import limits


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
        return json.dumps({"rows": rows, "warnings": self.warnings}, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Sheet":
        """Undo `to_json`. The text has been through a browser, so every limit applies again."""
        damaged = Impossible(_("The preview is damaged. Paste or choose the list again."))
        if len(text) > limits.MOST_UNPACKED_BYTES:
            raise damaged
        try:
            data = json.loads(text)
            rows = [(int(line), _texts(cells)) for line, cells in data["rows"]]
            warnings = [tidy(warning) for warning in _texts(data["warnings"])]
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            raise damaged from None
        return cls(tidy_rows(rows), tuple(warnings))


def _texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise TypeError
    return value


def _tidy_cell(cell: str) -> str:
    # Line breaks stay, since they may be all that parts two players in one cell.
    parts = cell.strip()[: 4 * limits.CELL_LENGTH].splitlines()
    return "\n".join(filter(None, map(tidy, parts)))[: limits.CELL_LENGTH]


def tidy_rows(source: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
    """Drop empty rows and stray white space, and stop as soon as a limit is passed."""
    rows: list[Row] = []
    for line, cells in source:
        if any(cell.strip() for cell in cells[limits.MOST_COLUMNS :]):
            limits.check_columns(len(cells), line)
        kept = tuple(cell and _tidy_cell(cell) for cell in cells[: limits.MOST_COLUMNS])
        if any(kept):
            rows.append(Row(line, kept))
            limits.check_rows(len(rows))
    return tuple(rows)
