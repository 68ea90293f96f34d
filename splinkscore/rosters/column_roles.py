"""Guesses a sheet's layout from its headings or, failing those, from what its columns hold."""

from collections.abc import Sequence
from dataclasses import replace

from splinkscore.i18n import gettext as _
from splinkscore.rosters import contents
from splinkscore.rosters.cells import could_be_name, is_data
from splinkscore.rosters.contents import Column, columns_of, mostly
from splinkscore.rosters.entrant_rows import entrant_rows
from splinkscore.rosters.first_row import FirstRow, judge_first_row
from splinkscore.rosters.headed_columns import from_headings
from splinkscore.rosters.headings import Heading, find_header, read_heading
from splinkscore.rosters.layout import ColumnLayout, Role, column_letter
from splinkscore.rosters.report import Report, excerpt, on_line
from splinkscore.rosters.sheet import Sheet, SheetRow
from splinkscore.rosters.typed_lines import has_remark, is_pair


def guess_layout(sheet: Sheet, *, team_size: int | None = None) -> ColumnLayout:
    """Never refuses. An unsafe guess has `doubts`, and the organiser must choose the roles."""
    header = find_header(sheet.rows)
    rows = entrant_rows(sheet, header.line if header else None, Report())
    if header:
        return from_headings(header, columns_of(rows, sheet.width), team_size)
    if _only_seeds(rows):
        return ColumnLayout(rows[0].line, (Role.IGNORE,) * sheet.width)
    first = judge_first_row(rows)
    if first is FirstRow.ENTRANT:
        return _from_content(None, rows, sheet.width, team_size)
    if first is FirstRow.HEADINGS:
        layout = _from_content(rows[0].line, rows[1:], sheet.width, team_size)
        message = _("“%s” looks unlike the lines below it, so it was read as headings.")
    else:
        layout = _from_content(None, rows, sheet.width, team_size)
        message = _("“%s” was read as an entrant. Check that it is not a heading.")
    warning = on_line(rows[0].line, message % excerpt(", ".join(rows[0].filled)))
    return replace(layout, warnings=(*layout.warnings, warning))


def _only_seeds(rows: Sequence[SheetRow]) -> bool:
    """A table that has lost its names is not a list of players called "Seed", "1" and "2"."""
    cells = (cell for row in rows for cell in row.filled)
    headed = len(rows) > 1 and read_heading(next(cells)) == Heading(Role.SEED)
    return headed and all(map(is_data, cells))


def _from_content(
    header: int | None, rows: Sequence[SheetRow], width: int, team_size: int | None
) -> ColumnLayout:
    columns = columns_of(rows, width)
    used = [n for n, cells in enumerate(columns) if cells]
    worded = [n for n in used if contents.holds_names(columns[n])]
    worded = worded or [n for n in used if mostly(map(could_be_name, columns[n]))]
    worded = used if len(used) == 1 else worded
    groups = _groupings({n: columns[n] for n in worded}, team_size)
    named = [n for n in worded if n not in groups]
    found = _roles_by_content([columns[n] for n in named], team_size)
    if len(used) > len(worded) == 1 and contents.repeats(columns[worded[0]]):
        found = []  # The names are missing, and only their classes are left.
    chosen = dict(zip(named, found or [Role.PLAYER] * len(named), strict=True))
    roles = tuple(chosen.get(n, Role.IGNORE) for n in range(len(columns)))
    if rows and not found:
        message = _(
            "It is not clear which parts of “%s” are names. Add a first line of headings, "
            "such as “Team, Player 1, Player 2” or “First name, Last name”."
        )
        doubt = on_line(rows[0].line, message % excerpt(", ".join(rows[0].filled)))
        return ColumnLayout(header, roles, doubts=(doubt,))
    if len(worded) < 2 and header is None:
        return ColumnLayout(header, roles)
    reading = ", ".join(f"{column_letter(n)}: {roles[n].label}" for n in named)
    warnings = [_("No known headings were found, so the columns were read as %s.") % reading]
    message = _("Column %(letter)s holds values such as “%(value)s”, so it was not read as names.")
    warnings += [
        message % {"letter": column_letter(n), "value": excerpt(columns[n][0])} for n in groups
    ]
    return ColumnLayout(header, roles, warnings=tuple(warnings))


def _groupings(columns: dict[int, Column], team_size: int | None) -> list[int]:
    """The columns that sort people into classes, clubs or levels. Never all of them."""
    found = []
    for n, cells in columns.items():
        if team_size != 1 and contents.comes_in_twos(cells):
            continue
        others = [other for m, other in columns.items() if m != n]
        # "Team 3" beside one person is no team, and no partner either.
        beside_one = len(others) == 1 and not mostly(map(is_pair, others[0]))
        numbering = beside_one and not any(map(contents.stem, others[0]))
        if contents.repeats(cells) or (
            numbering and len(cells) > 1 and contents.is_numbering(cells)
        ):
            found.append(n)
    return found if len(found) < len(columns) else []


def _roles_by_content(columns: list[Column], team_size: int | None) -> list[Role]:
    """Empty if the columns could mean several things."""
    if len(columns) == 1:
        return [Role.PLAYER if team_size is None and _has_notes(columns[0]) else Role.PLAYERS]
    if team_size == 1 or len(columns) not in (2, 3):
        return []
    twice = [contents.comes_in_twos(cells) for cells in columns]
    pairs = [mostly(map(is_pair, cells)) for cells in columns]
    if sum(twice) == 1:
        rest = [Role.PLAYER] if len(columns) == 2 else [Role.FIRST_NAME, Role.LAST_NAME]
        rest.insert(twice.index(True), Role.TEAM)
        return rest
    if len(columns) == 3:
        return [] if any(pairs[1:]) else [Role.TEAM, Role.PLAYER, Role.PARTNER]
    if any(pairs):
        return [Role.TEAM, Role.PLAYERS] if pairs[1] else [Role.PLAYERS, Role.TEAM]
    return [Role.PLAYER, Role.PARTNER]


def _has_notes(cells: Column) -> bool:
    """Among single players, "Tom (comes late and leaves early)" is not a team called Tom."""
    plain = [cell for cell in cells if not has_remark(cell) and "\n" not in cell]
    return len(cells) > len(plain) >= len(cells) / 2 and not any(
        is_pair(cell) or "," in cell for cell in plain
    )
