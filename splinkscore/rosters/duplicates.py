"""Finds entrants that are, or may be, in a list twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.i18n import gettext as _
from splinkscore.names import likeness
from splinkscore.rosters.entrants import RosterEntry
from splinkscore.rosters.report import on_line


@dataclass(frozen=True)
class Duplicate:
    index: int
    """The position of `entry` among those that were checked."""
    entry: RosterEntry
    other: RosterEntry
    """The saved or earlier entry that it matches; `entry` itself if its two players are alike."""
    saved: bool
    """Whether `other` is already saved."""
    same: bool
    """The very same entrant again, letter for letter. Otherwise a person has to decide."""
    names: tuple[str, str]
    """The names that match: that in `entry`, then that in `other`."""

    @property
    def message(self) -> str:
        if self.same and self.saved:
            message = _("“%(name)s” is already entered.")
        elif self.saved:
            message = _("“%(name)s” looks like “%(other)s”, who is already entered.")
        elif self.same:
            message = _("“%(name)s” is on line %(line)s too.")
        else:
            message = _("“%(name)s” looks like “%(other)s” on line %(line)s.")
        message %= {"name": self.names[0], "other": self.names[1], "line": self.other.line or "?"}
        return on_line(self.entry.line, message) if self.entry.line else message


def find_duplicates(
    entries: Iterable[RosterEntry], saved: Iterable[RosterEntry] = ()
) -> list[Duplicate]:
    """For each entry, either one `same` match or one match for each of its names that is like
    an earlier one. Seeds and the order of partners make no difference."""
    exact: dict[tuple[str, ...], tuple[RosterEntry, bool]] = {}
    alike: dict[tuple[bool, str], tuple[str, RosterEntry, bool]] = {}
    for entry in saved:
        exact.setdefault(_identity(entry), (entry, True))
        for key, name in _names(entry):
            alike.setdefault(key, (name, entry, True))
    found = []
    for index, entry in enumerate(entries):
        if _identity(entry) in exact:
            other, is_saved = exact[_identity(entry)]
            found.append(Duplicate(index, entry, other, is_saved, True, (entry.name, other.name)))
            continue
        exact[_identity(entry)] = (entry, False)
        for key, name in _names(entry):
            if key in alike:
                twin, other, is_saved = alike[key]
                found.append(Duplicate(index, entry, other, is_saved, False, (name, twin)))
            else:
                alike[key] = (name, entry, False)
    return found


def _own_name(entry: RosterEntry) -> str:
    """A saved entrant may carry its players' names as its name."""
    return "" if entry.team == " & ".join(entry.players) else entry.team


def _identity(entry: RosterEntry) -> tuple[str, ...]:
    return (_own_name(entry), *sorted(entry.players))


def _names(entry: RosterEntry) -> list[tuple[tuple[bool, str], str]]:
    """Teams are compared with teams, and players with players."""
    names = [(True, _own_name(entry)), *((False, player) for player in entry.players)]
    return [((is_team, likeness(name)), name) for is_team, name in names if name]
