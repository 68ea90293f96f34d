"""Reads what one row says: its players, team and seed."""

import re

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.names import clean_name, tidy
from splinkscore.rosters import cells
from splinkscore.rosters.entrants import MOST_ENTRANTS, RosterEntry
from splinkscore.rosters.formula_escaping import Verbatim
from splinkscore.rosters.layout import PLAYER_ROLES, ColumnLayout, Role
from splinkscore.rosters.limits import CELL_LENGTH
from splinkscore.rosters.report import Report, excerpt
from splinkscore.rosters.sheet import SheetRow
from splinkscore.rosters.typed_lines import is_pair, split_line, unquoted, without_marker

_SEED = re.compile(r"(?:#|\+|no\.? ?|seed )?(\d{1,9})(?:[.,]0{0,2}|st|nd|rd|th)?", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,9})?E\+0\d")
_NO_SEED = frozenset({"", "unseeded", "none", "null", "na"})
_AFTERTHOUGHT = re.compile(r" \(.*\)$| [-–—] ")


class RowParser:
    def __init__(self, layout: ColumnLayout, team_size: int | None, report: Report) -> None:
        self._team_size = team_size
        self._report = report
        self._people = layout.people
        self._typed = layout.columns(Role.PLAYERS)
        self._teams = layout.columns(Role.TEAM)
        self._seeds = layout.columns(Role.SEED)
        self._named = layout.columns(Role.TEAM, *PLAYER_ROLES)

    def has_names(self, row: SheetRow) -> bool:
        return any(row.cell(column) for column in self._named)

    def read(self, row: SheetRow) -> RosterEntry:
        """The row may hold any number of players, or none; the caller judges that."""
        team = next((self._text(row, column) for column in self._teams), "")
        players = [" ".join(self._text(row, n) for n in person) for person in self._people]
        for player in players:
            if "\n" in player or (len(players) == 1 and not self._team_size and is_pair(player)):
                self._report.warn(row.line, _("“%s” was read as one name.") % excerpt(player))
        for column in self._typed:
            named, typed = self._typed_cell(row, column)
            team = team or named
            players += typed
        names = tuple(clean_name(player) for player in players if player.strip())
        # An export gives a team that has no name of its own the name of its players.
        if tidy(team) == " & ".join(names):
            team = ""
        seed = next((_seed(row.cell(column)) for column in self._seeds), None)
        if not names and not team:
            message = _("“%s” has no name in it. Write the player’s name, or remove the line.")
            raise InvalidInput(message % excerpt(", ".join(row.filled)))
        return RosterEntry(names, team and clean_name(team), seed, row.line)

    def _typed_cell(self, row: SheetRow, column: int) -> tuple[str, list[str]]:
        text = without_marker(self._text(row, column))
        if self._team_size == 1:
            if "\n" in text:
                self._report.warn(row.line, _("“%s” was read as one name.") % excerpt(text))
            return "", [unquoted(text)]
        team, players = split_line(text)
        if len(players) == 1 and players[0] != text and is_pair(players[0]):
            team, players = split_line(players[0])  # A CSV file quoted the whole line.
        if len(players) == 2 and not team and _AFTERTHOUGHT.search(players[1]):
            message = _("“%s” was read as one name. A team’s name goes first, before a colon.")
            self._report.warn(row.line, message % excerpt(players[1]))
        return team, [player for player in players if not cells.is_placeholder(player)]

    def _text(self, row: SheetRow, column: int) -> str:
        """The name in a cell. Contact details are dropped; dates and errors are refused."""
        cell = row.cell(column)
        if len(cell) >= CELL_LENGTH:
            raise InvalidInput(_("“%s” is too long for a name. Shorten it.") % excerpt(cell))
        if isinstance(cell, Verbatim):
            return cell
        _check_computed(cell)
        if cells.is_date(cell):
            message = _("“%s” is a date or a time, not a name. Type the name there, as text.")
            raise InvalidInput(message % excerpt(cell))
        if "\ufffd" in cell:
            message = _("“%s” has lost a letter. Type it again, or save the list as CSV UTF-8.")
            raise InvalidInput(message % excerpt(cell))
        if cells.is_placeholder(cell):
            self._report.warn(row.line, _("“%s” was read as an empty cell.") % excerpt(cell))
            return ""
        if (mended := cells.ungarbled(cell)) != cell:
            # Only Latin accents are safe to mend: "CAFÉ®" would become "CAFɮ".
            name = mended if max(mended) <= "ž" else cell
            message = _("The accents in “%(cell)s” look garbled. Check the name “%(name)s”.")
            self._report.warn(row.line, message % {"cell": excerpt(cell), "name": excerpt(name)})
            cell = name
        text = cells.without_contacts(cell)
        if text != cell:
            message = _("The e-mail address or phone number in “%s” was left out.")
            self._report.warn(row.line, message % excerpt(cell))
        return text


def _check_computed(cell: str) -> None:
    if cell == cells.NO_VALUE:
        message = _("A formula has no saved result. Type the value, or save again from Excel.")
        raise InvalidInput(message)
    if cells.is_error(cell):
        message = _(
            "“%s” is a spreadsheet error. Type the value instead or, if it is a name, "
            "put an apostrophe before it."
        )
        raise InvalidInput(message % cell)


def _seed(cell: str) -> int | None:
    _check_computed(cell)
    if cell.lower() in _NO_SEED or cells.is_placeholder(cell):
        return None
    match = _SEED.fullmatch(str(float(cell)) if _SCIENTIFIC.fullmatch(cell) else cell)
    if not match or not 1 <= int(match[1]) <= MOST_ENTRANTS:
        message = _("“%(value)s” is not a seed. Use a whole number from 1 to %(most)d, or none.")
        raise InvalidInput(message % {"value": excerpt(cell), "most": MOST_ENTRANTS})
    return int(match[1])
