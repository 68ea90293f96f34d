"""What a roster says, before anything is saved."""

from dataclasses import dataclass

MOST_ENTRANTS = 1024


@dataclass(frozen=True)
class Entry:
    """One entrant: a team, or a player alone."""

    players: tuple[str, ...]
    team: str = ""
    """The team's own name, if it has one."""
    seed: int | None = None
    line: int | None = None
    """Where it starts in the source, counting from 1."""

    @property
    def name(self) -> str:
        return self.team or " & ".join(self.players)


@dataclass(frozen=True)
class Roster:
    entries: tuple[Entry, ...]
    warnings: tuple[str, ...] = ()
