"""Who is entered in a tournament."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from splinkscore.models import Entrant, StageSeed, TeamMember, Tournament
from splinkscore.models.profiles import search_key
from splinkscore.rosters import RosterEntry


class EntrantLine(NamedTuple):
    pk: int
    public_id: str
    seed: int
    name: str
    own_name: str
    place: int | None
    checked_in: bool
    withdrawn: bool
    pinned_table: int | None
    drawn: bool
    players: tuple[str, ...]

    @property
    def search_key(self) -> str:
        """The names without case or accents, for the search box in the browser to match."""
        return " ".join(map(search_key, filter(None, (self.own_name, *self.players))))


def entrant_lines(tournament: Tournament, *, reveal: bool = False) -> list[EntrantLine]:
    """In seed order. `reveal` gives hidden names as they were entered, for the event's staff."""
    lines = lines_of(tournament.entrants.all())
    if not reveal:
        return lines
    hidden = {entrant.pk: entrant.team.entered for entrant in hidden_entrants(tournament)}
    return [
        line._replace(name=entry.name, own_name=entry.team, players=entry.players)
        if (entry := hidden.get(line.pk))
        else line
        for line in lines
    ]


def hidden_entrants(tournament: Tournament) -> QuerySet[Entrant]:
    """Those with a hidden player or a hidden team name."""
    hidden = Q(team__private_name__gt="") | Q(team__members__player__private_name__gt="")
    members = Prefetch("team__members", TeamMember.objects.select_related("player"))
    found = tournament.entrants.filter(hidden).distinct()
    return found.select_related("team").prefetch_related(members)


def lines_of(entrants: QuerySet[Entrant]) -> list[EntrantLine]:
    players = defaultdict(list)
    members = TeamMember.objects.filter(team__in=entrants.values("team"))
    for team, name in members.values_list("team", "player__name"):
        players[team].append(name)
    drawn = Exists(StageSeed.objects.filter(entrant=OuterRef("pk")))
    rows = entrants.annotate(drawn=drawn).values_list(
        *("pk", "public_id", "seed", "team__name", "team__own_name", "place"),
        *("checked_in", "withdrawn", "pinned_table", "drawn", "team"),
    )
    return [EntrantLine._make((*row[:-1], tuple(players[row[-1]]))) for row in rows]


def saved_entries(tournament: Tournament, *, reveal: bool = False) -> list[RosterEntry]:
    lines = entrant_lines(tournament, reveal=reveal)
    return [RosterEntry(line.players, line.own_name) for line in lines]


def champions(lines: Sequence[EntrantLine]) -> list[EntrantLine]:
    """More than one if first place is shared."""
    return [line for line in lines if line.place == 1]


def standings(tournament: Tournament, *, reveal: bool = False) -> list[EntrantLine]:
    return by_place(entrant_lines(tournament, reveal=reveal))


def by_place(lines: Sequence[EntrantLine]) -> list[EntrantLine]:
    """Best first. Those who have no place yet are listed at the best place that is still free."""
    taken = {line.place for line in lines}
    best_open = next(place for place in range(1, len(lines) + 2) if place not in taken)
    return sorted(lines, key=lambda line: (not line.drawn, line.place or best_open))
