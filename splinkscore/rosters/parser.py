"""Turns a sheet into a roster, given its columns' roles, or refuses it and lists the bad lines."""

from dataclasses import replace

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import teams
from splinkscore.rosters.entrant_rows import entrant_rows, skip
from splinkscore.rosters.entrants import MOST_ENTRANTS, Roster, RosterEntry
from splinkscore.rosters.layout import PLAYER_ROLES, ColumnLayout, Role, column_letter
from splinkscore.rosters.report import Report, excerpt
from splinkscore.rosters.row_parser import RowParser
from splinkscore.rosters.sheet import Sheet, SheetRow


def read_sheet(sheet: Sheet, layout: ColumnLayout, *, team_size: int | None = None) -> Roster:
    if team_size not in (None, 1, 2):
        raise ValueError(f"team_size must be 1, 2 or None, not {team_size!r}")
    report = Report()
    rows = entrant_rows(sheet, layout.header, report)
    if not rows:
        raise _empty()
    if team_size == 1:
        roles = tuple(Role.IGNORE if role is Role.TEAM else role for role in layout.roles)
        layout = replace(layout, roles=roles)
    _check_layout(layout)
    header = next((row for row in sheet.rows if row.line == layout.header), None)
    entries = _entries(rows, header, RowParser(layout, team_size, report), report)
    if layout.columns(Role.TEAM) and _row_a_player(layout, entries):
        # A refused row leaves its team a player short, which is not a second fault.
        report.stop_if_refused()
        entries = teams.gather(entries, report)
    if len(entries) > MOST_ENTRANTS:
        message = _("The list has %(count)d entrants. The limit is %(most)d.")
        raise InvalidInput(message % {"count": len(entries), "most": MOST_ENTRANTS})
    teams.check_sizes(entries, team_size, report)
    teams.check_seeds(entries, report)
    report.stop_if_refused()
    if not entries:
        raise _empty()
    ignored = _ignored_columns(rows, header, layout, sheet.width)
    warnings = (*sheet.warnings, *layout.warnings, *ignored, *report.warnings)
    return Roster(tuple(entries), warnings, sheet.encoding)


def _empty() -> InvalidInput:
    return InvalidInput(_("The list is empty. Put each player or team on a line of its own."))


def _check_layout(layout: ColumnLayout) -> None:
    if layout.doubts:
        raise InvalidInput(*layout.doubts)
    if not layout.columns(*PLAYER_ROLES):
        raise InvalidInput(_("No column holds players’ names. Head one of them “Player”."))
    for role in (Role.TEAM, Role.SEED):
        if len(columns := layout.columns(role)) > 1:
            message = _("Columns %(columns)s each hold the “%(role)s”. Keep only one of them.")
            letters = ", ".join(map(column_letter, columns))
            raise InvalidInput(message % {"columns": letters, "role": role.label})


def _entries(
    rows: list[SheetRow], header: SheetRow | None, reader: RowParser, report: Report
) -> list[RosterEntry]:
    # A team may have a row for each of its players.
    if (count := sum(map(reader.has_names, rows))) > 2 * MOST_ENTRANTS:
        message = _("The list has %(count)d rows of names. The limit is %(most)d entrants.")
        raise InvalidInput(message % {"count": count, "most": MOST_ENTRANTS})
    entries = []
    for row in rows:
        if header and any(row.cells[len(header.cells) :]):
            # Most likely a separator inside a name has pushed every later cell along.
            message = _(
                "“%s” has more cells than there are headings. "
                "Put a name that has a comma in double quotes, or add the missing heading."
            )
            report.refuse(row.line, message % excerpt(", ".join(row.filled)))
        elif reader.has_names(row):
            with report.reading(row.line):
                entries.append(reader.read(row))
        else:
            skip(row, report)
    return entries


def _row_a_player(layout: ColumnLayout, entries: list[RosterEntry]) -> bool:
    return len(layout.people) < 2 and all(len(entry.players) < 2 for entry in entries)


def _ignored_columns(
    rows: list[SheetRow], header: SheetRow | None, layout: ColumnLayout, width: int
) -> list[str]:
    used = {column for column, role in enumerate(layout.roles) if role is not Role.IGNORE}
    names = [
        f"“{excerpt(header.cell(n))}”" if header and header.cell(n) else column_letter(n)
        for n in range(width)
        if n not in used and any(row.cell(n) for row in rows)
    ]
    # Those that the guess has explained already.
    names = [name for name in names if not any(w.startswith(f"{name} ") for w in layout.warnings)]
    return [_("These columns were ignored: %s.") % ", ".join(names)] if names else []
