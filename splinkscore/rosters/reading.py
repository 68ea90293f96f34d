"""A sheet and its layout to a roster: all of it, or a refusal that lists the bad lines."""

from dataclasses import replace

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import limits, teams
from splinkscore.rosters.body import body_rows, skip
from splinkscore.rosters.entrants import Entry, Roster
from splinkscore.rosters.layout import PLAYER_ROLES, Layout, Role, column_letter
from splinkscore.rosters.report import Report, shown
from splinkscore.rosters.rows import RowReader
from splinkscore.rosters.sheet import Row, Sheet


def read_sheet(sheet: Sheet, layout: Layout, *, team_size: int | None = None) -> Roster:
    if team_size not in (None, 1, 2):
        raise ValueError(f"team_size must be 1, 2 or None, not {team_size!r}")
    report = Report()
    rows = body_rows(sheet, layout.header, report)
    if not rows:
        raise _empty()
    if team_size == 1:
        roles = tuple(Role.IGNORE if role is Role.TEAM else role for role in layout.roles)
        layout = replace(layout, roles=roles)
    _check_layout(layout)
    header = next((row for row in sheet.rows if row.line == layout.header), None)
    entries = _entries(rows, header, RowReader(layout, team_size, report), report)
    if layout.columns(Role.TEAM) and _row_a_player(layout, entries):
        # A refused row leaves its team a player short, which is not a second fault.
        report.stop_if_refused()
        entries = teams.gather(entries, report)
    limits.check_entrants(len(entries))
    teams.check_sizes(entries, team_size, report)
    teams.check_seeds(entries, report)
    report.stop_if_refused()
    if not entries:
        raise _empty()
    ignored = _ignored_columns(rows, header, layout, sheet.width)
    return Roster(tuple(entries), (*sheet.warnings, *layout.warnings, *ignored, *report.warnings))


def _empty() -> InvalidInput:
    return InvalidInput(_("The list is empty. Put each player or team on a line of its own."))


def _check_layout(layout: Layout) -> None:
    if layout.doubts:
        raise InvalidInput(*layout.doubts)
    if not layout.columns(*PLAYER_ROLES):
        raise InvalidInput(_("No column holds players’ names. Head one of them “Player”."))
    for role in (Role.TEAM, Role.SEED):
        if len(columns := layout.columns(role)) > 1:
            message = _("Columns %(columns)s each hold the “%(role)s”. Keep only one of them.")
            letters = ", ".join(map(column_letter, columns))
            raise InvalidInput(message % {"columns": letters, "role": role.label})


def _entries(rows: list[Row], header: Row | None, reader: RowReader, report: Report) -> list[Entry]:
    limits.check_named_rows(sum(map(reader.has_names, rows)))
    entries = []
    for row in rows:
        if header and any(row.cells[len(header.cells) :]):
            # Most likely a separator inside a name has pushed every later cell along.
            message = _(
                "“%s” has more cells than there are headings. "
                "Put a name that has a comma in double quotes, or add the missing heading."
            )
            report.refuse(row.line, message % shown(", ".join(row.filled)))
        elif reader.has_names(row):
            with report.reading(row.line):
                entries.append(reader.read(row))
        else:
            skip(row, report)
    return entries


def _row_a_player(layout: Layout, entries: list[Entry]) -> bool:
    return len(layout.people) < 2 and all(len(entry.players) < 2 for entry in entries)


def _ignored_columns(rows: list[Row], header: Row | None, layout: Layout, width: int) -> list[str]:
    used = {column for column, role in enumerate(layout.roles) if role is not Role.IGNORE}
    names = [
        f"“{shown(header.cell(n))}”" if header and header.cell(n) else column_letter(n)
        for n in range(width)
        if n not in used and any(row.cell(n) for row in rows)
    ]
    return [_("These columns were ignored: %s.") % ", ".join(names)] if names else []
