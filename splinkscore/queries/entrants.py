"""Who is entered in a tournament."""

from collections import defaultdict
from typing import NamedTuple

from splinkscore.models import TeamMember, Tournament


class EntrantLine(NamedTuple):
    pk: int
    public_id: str
    seed: int
    name: str
    own_name: str
    place: int | None
    players: tuple[str, ...]


def entrant_lines(tournament: Tournament) -> list[EntrantLine]:
    """In seed order."""
    players = defaultdict(list)
    members = TeamMember.objects.filter(team__entrants__tournament=tournament)
    for team, name in members.values_list("team", "player__name"):
        players[team].append(name)
    rows = tournament.entrants.values_list(
        "pk", "public_id", "seed", "team__name", "team__own_name", "place", "team"
    )
    return [EntrantLine(*row[:-1], tuple(players[row[-1]])) for row in rows]


def standings(tournament: Tournament) -> list[EntrantLine]:
    """Those still in come first, below only the places that nobody can take any more."""
    lines = entrant_lines(tournament)
    taken = {line.place for line in lines}
    best_open = next(place for place in range(1, len(lines) + 2) if place not in taken)
    return sorted(lines, key=lambda line: line.place or best_open)
