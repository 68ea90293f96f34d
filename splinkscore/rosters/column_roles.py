"""Guesses a sheet's layout from its headings or, failing those, from what its columns hold."""

from collections import Counter
from collections.abc import Sequence

from splinkscore.i18n import gettext as _
from splinkscore.names import likeness
from splinkscore.rosters.cells import could_be_name, is_answer, is_data
from splinkscore.rosters.entrant_rows import entrant_rows
from splinkscore.rosters.headings import Heading, find_header, read_heading
from splinkscore.rosters.layout import PEOPLE, PLAYER_ROLES, ColumnLayout, Role, column_letter
from splinkscore.rosters.report import Report, excerpt, on_line
from splinkscore.rosters.sheet import Sheet, SheetRow
from splinkscore.rosters.typed_lines import is_pair


def guess_layout(sheet: Sheet, *, team_size: int | None = None) -> ColumnLayout:
    """Never refuses. An unsafe guess has `doubts`, and the organiser must choose the roles."""
    header = find_header(sheet.rows)
    rows = entrant_rows(sheet, header.line if header else None, Report())
    if header:
        return _from_headings(header, _columns(rows, sheet.width), team_size)
    if _only_seeds(rows):
        return ColumnLayout(rows[0].line, (Role.IGNORE,) * sheet.width)
    line = None
    if _starts_with_unknown_headings(rows):
        line, rows = rows[0].line, rows[1:]
    return _from_content(line, rows, _columns(rows, sheet.width), team_size)


def _columns(rows: Sequence[SheetRow], width: int) -> list[list[str]]:
    return [[cell for row in rows if (cell := row.cell(column))] for column in range(width)]


def _mostly(flags: Sequence[bool]) -> bool:
    return 2 * sum(flags) > len(flags)


def _from_headings(
    header: SheetRow, columns: list[list[str]], team_size: int | None
) -> ColumnLayout:
    read = {n: heading for n, cell in enumerate(header.cells) if (heading := read_heading(cell))}
    # A "Captain" column of yes and no holds no names, whatever it is called.
    people = [n for n, heading in read.items() if heading.role in PLAYER_ROLES]
    flags = [n for n in people if len(people) > 1 and _only_answers(columns[n], read[n])]
    headings = {n: heading for n, heading in read.items() if n not in flags}
    roles = [Role.IGNORE] * len(columns)
    for n, heading in headings.items():
        roles[n] = _settle(heading, [other for m, other in headings.items() if m != n])
    named = [n for n, role in enumerate(roles) if role in PLAYER_ROLES]
    doubts = []
    if not named and Role.TEAM in roles:
        n = roles.index(Role.TEAM)
        if any(is_pair(cell) or "," in cell or "/" in cell for cell in columns[n]):
            roles[n] = Role.PLAYERS
        else:
            message = _(
                "“%s” names teams, but no column names their players. "
                "Add columns headed “Player 1” and “Player 2”."
            )
            doubts.append(on_line(header.line, message % excerpt(header.cells[n])))
    elif len(named) == 1 and roles[n := named[0]] in (Role.PLAYER, Role.PLAYERS):
        roles[n] = _one_or_both(headings[n], columns[n], team_size)
    return ColumnLayout(header.line, tuple(roles), doubts=tuple(doubts))


def _only_answers(cells: list[str], heading: Heading) -> bool:
    return bool(cells) and not heading.person and all(map(is_answer, cells))


def _settle(heading: Heading, others: list[Heading]) -> Role:
    """The role of one heading, given the rest of its row."""
    if heading.role is Role.TEAM and heading.vague:
        needed = not any(o.role in (Role.TEAM, Role.PLAYERS) or o.person > 1 for o in others)
        return Role.TEAM if needed else Role.IGNORE
    if heading.role is Role.PLAYERS and any(other.person for other in others):
        return Role.IGNORE
    if heading.role not in PEOPLE[0]:
        return heading.role
    role: Role = heading.role
    if role is Role.PLAYER:
        same = {other.role for other in others if (other.person > 1) == (heading.person > 1)}
        if heading.vague and any(o.person == 1 or o.role is Role.PLAYERS for o in others):
            return Role.IGNORE if Role.TEAM in same else Role.TEAM
        if Role.FIRST_NAME in same and (Role.LAST_NAME in same or not heading.vague):
            return Role.IGNORE
        if Role.FIRST_NAME in same:
            role = Role.LAST_NAME  # "Vorname, Name"
        elif Role.LAST_NAME in same:
            role = Role.FIRST_NAME  # "Name, Surname"
    return PEOPLE[heading.person > 1][PEOPLE[0].index(role)]


def _one_or_both(heading: Heading, cells: list[str], team_size: int | None) -> Role:
    """Whether the only column of names has one player in each cell, or a whole team."""
    if heading.role is Role.PLAYERS:
        return Role.PLAYERS
    may_split = team_size == 2 or (team_size is None and heading.vague)
    pairs = _mostly([is_pair(cell) for cell in cells])
    return Role.PLAYERS if may_split and pairs else Role.PLAYER


def _only_seeds(rows: Sequence[SheetRow]) -> bool:
    """A table that has lost its names is not a list of players called "Seed", "1" and "2"."""
    cells = (cell for row in rows for cell in row.filled)
    headed = len(rows) > 1 and read_heading(next(cells)) == Heading(Role.SEED)
    return headed and all(map(is_data, cells))


def _starts_with_unknown_headings(rows: Sequence[SheetRow]) -> bool:
    """A word on top of a column of numbers or addresses is a heading, in any language."""
    if len(rows) < 2 or len(rows[0].filled) < 2 or any(map(is_data, rows[0].cells)):
        return False
    below = _columns(rows[1:], len(rows[0].cells))
    return any(
        could_be_name(top) and cells and all(map(is_data, cells))
        for top, cells in zip(rows[0].cells, below, strict=True)
    )


def _from_content(
    header: int | None, rows: Sequence[SheetRow], columns: list[list[str]], team_size: int | None
) -> ColumnLayout:
    used = [n for n, cells in enumerate(columns) if cells]
    named = [n for n in used if _mostly([could_be_name(cell) for cell in columns[n]])]
    named = used if len(used) == 1 else named
    found = _roles_by_content([columns[n] for n in named], len(rows), team_size)
    chosen = dict(zip(named, found or [Role.PLAYER] * len(named), strict=True))
    roles = tuple(chosen.get(n, Role.IGNORE) for n in range(len(columns)))
    if rows and not found:
        message = _(
            "It is not clear which parts of “%s” are names. Add a first line of headings, "
            "such as “Team, Player 1, Player 2” or “First name, Last name”."
        )
        doubt = on_line(rows[0].line, message % excerpt(", ".join(rows[0].filled)))
        return ColumnLayout(header, roles, doubts=(doubt,))
    if len(named) < 2 and header is None:
        return ColumnLayout(header, roles)
    reading = ", ".join(f"{column_letter(n)}: {roles[n].label}" for n in named)
    message = _("No known headings were found, so the columns were read as %s.")
    return ColumnLayout(header, roles, warnings=(message % reading,))


def _roles_by_content(columns: list[list[str]], rows: int, team_size: int | None) -> list[Role]:
    """Empty if the columns could mean several things."""
    if len(columns) == 1:
        return [Role.PLAYERS]
    if team_size == 1 or len(columns) not in (2, 3):
        return []
    twice = [rows > 2 and set(Counter(map(likeness, cells)).values()) == {2} for cells in columns]
    pairs = [_mostly([is_pair(cell) for cell in cells]) for cells in columns]
    if sum(twice) == 1:
        rest = [Role.PLAYER] if len(columns) == 2 else [Role.FIRST_NAME, Role.LAST_NAME]
        rest.insert(twice.index(True), Role.TEAM)
        return rest
    if len(columns) == 3:
        return [] if any(pairs[1:]) else [Role.TEAM, Role.PLAYER, Role.PARTNER]
    if any(pairs):
        return [Role.TEAM, Role.PLAYERS] if pairs[1] else [Role.PLAYERS, Role.TEAM]
    return [Role.PLAYER, Role.PARTNER]
