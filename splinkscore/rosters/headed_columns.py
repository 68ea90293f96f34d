"""The columns' roles in a sheet with headings. What a column holds can overrule its heading."""

from splinkscore.i18n import gettext as _
from splinkscore.rosters import contents
from splinkscore.rosters.contents import Column, mostly
from splinkscore.rosters.headings import Heading, read_loosely
from splinkscore.rosters.layout import PEOPLE, PLAYER_ROLES, ColumnLayout, Role
from splinkscore.rosters.report import excerpt, on_line
from splinkscore.rosters.sheet import SheetRow
from splinkscore.rosters.typed_lines import is_pair

Headings = dict[int, Heading]
"""By column."""


def from_headings(header: SheetRow, columns: list[Column], team_size: int | None) -> ColumnLayout:
    read = {n: heading for n, cell in enumerate(header.cells) if (heading := read_loosely(cell))}
    overruled = _not_people(read, columns)
    headings, rivals = _choose({n: h for n, h in read.items() if n not in overruled}, columns)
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
    elif overruled and all(roles[n] in PEOPLE[1] for n in named if columns[n]):
        message = _("“%s” holds no names, so only partners are left. Add the first players’ names.")
        doubts.append(on_line(header.line, message % excerpt(header.cells[overruled[0]])))
    elif len(named) == 1 and roles[n := named[0]] in (Role.PLAYER, Role.PLAYERS):
        roles[n] = _one_or_both(headings[n], columns[n], team_size)

    said = [
        (n, _("“%(heading)s” holds values such as “%(value)s”, so it was not read as names."))
        for n in overruled
        if not read[n].loose
    ]
    said += [
        (n, _("“%(heading)s” was taken to mean “%(role)s”. Check that it does."))
        for n, heading in headings.items()
        if heading.loose and roles[n] is not Role.IGNORE
    ]
    said += [
        (n, _("“%(heading)s” holds values such as “%(value)s”. Check that they are names."))
        for n in named
        if contents.holds_facts(columns[n])
    ]
    said += [(n, _("“%(heading)s” may name players too, but was left out.")) for n in rivals]
    warnings = tuple(message % _about(header, columns, roles, n) for n, message in sorted(said))
    return ColumnLayout(header.line, tuple(roles), warnings, tuple(doubts))


def _about(header: SheetRow, columns: list[Column], roles: list[Role], n: int) -> dict[str, str]:
    value = excerpt("".join(columns[n][:1]))
    return {"heading": excerpt(header.cells[n]), "value": value, "role": roles[n].label}


def _not_people(read: Headings, columns: list[Column]) -> list[int]:
    """Such as a "Player" of membership numbers. Only while another column does hold people."""
    people = [n for n, heading in read.items() if heading.role in PLAYER_ROLES]
    # First names and surnames repeat. Whole names do not.
    unlike = [
        n
        for n in people
        if contents.holds_facts(columns[n])
        or (read[n].role is Role.PLAYER and contents.repeats(columns[n]))
    ]
    return unlike if any(columns[n] for n in people if n not in unlike) else []


def _choose(read: Headings, columns: list[Column]) -> tuple[Headings, list[int]]:
    """A loose heading fills only a gap: beside "Name", "Parent name" is nobody's partner.

    Also gives the columns of names that lost to another.
    """
    chosen = {n: heading for n, heading in read.items() if not heading.loose}
    rivals = []
    for n, heading in read.items():
        if not heading.loose or not contents.holds_names(columns[n]):
            continue
        if heading.role is Role.TEAM:
            fits = contents.comes_in_twos(columns[n]) or any(h.person > 1 for h in read.values())
            if fits and all(other.role is not Role.TEAM for other in chosen.values()):
                chosen[n] = heading
        elif any(_clash(heading, other) for other in chosen.values()):
            rivals.append(n)
        else:
            chosen[n] = heading
    return chosen, rivals


def _clash(loose: Heading, other: Heading) -> bool:
    """Whether both are about the same part of the same player's name."""
    if Role.PLAYERS in (loose.role, other.role):
        return other.role in PLAYER_ROLES
    if other.role not in PLAYER_ROLES or (other.vague and loose.person == 1):
        return False
    parts = {loose.role, other.role} == {Role.FIRST_NAME, Role.LAST_NAME}
    return not parts and max(loose.person, 1) == max(other.person, 1)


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


def _one_or_both(heading: Heading, cells: Column, team_size: int | None) -> Role:
    """Whether the only column of names has one player in each cell, or a whole team."""
    if heading.role is Role.PLAYERS:
        return Role.PLAYERS
    may_split = team_size == 2 or (team_size is None and heading.vague)
    # A break in a cell parts two players only where no cell holds just one.
    pairs = all(map(is_pair, cells)) or mostly(
        is_pair(cell if team_size else cell.replace("\n", " ")) for cell in cells
    )
    return Role.PLAYERS if may_split and pairs else Role.PLAYER
