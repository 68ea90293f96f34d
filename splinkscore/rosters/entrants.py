"""Entrants as they were typed or imported, before they are saved."""

from collections.abc import Iterable
from dataclasses import dataclass

MOST_ENTRANTS = 1024
SOMEONE_NEW = 0

Person = int | None
"""Who was chosen for a name: a known person's number, `SOMEONE_NEW`, or None if nobody was."""


@dataclass(frozen=True)
class RosterEntry:
    """One entrant: a team, or a player alone."""

    players: tuple[str, ...]
    team: str = ""
    """The team's own name, if it has one."""
    seed: int | None = None
    line: int | None = None
    """Where it starts in the source, counting from 1."""
    people: tuple[Person, ...] = ()
    """One for each player, or none at all."""

    @property
    def chosen(self) -> tuple[Person, ...]:
        return self.people or (None,) * len(self.players)

    @property
    def name(self) -> str:
        return self.team or " & ".join(self.players)


@dataclass(frozen=True)
class Roster:
    entries: tuple[RosterEntry, ...]
    warnings: tuple[str, ...] = ()
    encoding: str | None = None


def chosen_in(entries: Iterable[RosterEntry]) -> list[Person]:
    return [person for entry in entries for person in entry.chosen]


def in_seed_order(entries: Iterable[RosterEntry]) -> list[RosterEntry]:
    """Those without a seed follow, as they were listed."""
    return sorted(entries, key=lambda entry: entry.seed or MOST_ENTRANTS + 1)
