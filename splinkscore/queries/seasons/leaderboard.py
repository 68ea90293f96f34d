"""A season's points, worked out from its events' places whenever they are asked for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Match, Region, Season, SeasonEvent, Side, Tournament
from splinkscore.queries.players.public_names import Lineup, lineups_of
from splinkscore.rankings import qualifying
from splinkscore.rankings.qualifying import Contender, Finish, Players, Qualification, Route


class EventPoints(NamedTuple):
    tournament: Tournament
    place: int
    field: int
    points: int
    counts: bool


@dataclass(frozen=True, kw_only=True)
class LeaderboardLine:
    rank: int
    lineup: Lineup
    entrant: str | None
    """The id of its latest entry, which a request to decline the final must give."""
    member: int | None
    """Which player of that entry it is, if the entry is a pair in a season for singles."""
    region: Region | None
    points: int
    earned: Sequence[EventPoints]
    qualification: Qualification
    in_final: bool
    closed: bool
    without_final: bool
    tiebreak: str
    """The rule that puts it ahead of the next line, if that has as many points."""

    @property
    def qualified(self) -> bool:
        return self.in_final if self.closed else self.qualification.qualified

    @property
    def declined(self) -> bool:
        return self.qualification.route == Route.DECLINED

    @property
    def status(self) -> str:
        if self.qualified:
            return "qualified"
        if self.declined:
            return "declined"
        waits = self.qualification.route == Route.RESERVE
        return "reserve" if waits and not (self.closed or self.without_final) else "out"

    @property
    def why(self) -> str:
        if self.without_final:
            return ""
        if self.qualified != self.qualification.qualified:
            return _("In the final as it was drawn") if self.qualified else _("Not in the final")
        reasons = {
            Route.REGION: _("A place kept for %(region)s"),
            Route.OPEN: _("An open place, on points"),
            Route.RESERVE: _("%(nth)s reserve"),
            Route.DECLINED: _("Declined the final"),
            Route.ELSEWHERE: _("A player has a place with another partner"),
        }
        details = {"nth": ordinal(self.qualification.number), "region": self.region}
        return reasons[self.qualification.route] % details


def leaderboard(season: Season, *, reveal: bool = False) -> list[LeaderboardLine]:
    """Best first, in the same few queries however large the season. It needs current profiles."""
    reveal = reveal or season.club_id is not None  # only the club sees its league
    regions: dict[int | None, Region] = {region.pk: region for region in season.regions.all()}
    events = {e.tournament_id: e for e in season.events.counting().select_related("tournament")}
    finishes: dict[Players, list[Finish]] = defaultdict(list)
    latest: dict[Players, tuple[Lineup, str, int | None]] = {}
    for entered, entrant, finish in _finishes(events, season, reveal):
        size = len(entered.profiles)
        for member in range(size) if size > season.team_size else [None]:
            lineup = entered.member(member)
            finishes[lineup.key].append(finish)
            latest[lineup.key] = lineup, entrant, member

    order = qualifying.rank_contenders(finishes, season.best_of, season.public_id)
    declined = set(who_declined(season).values())
    quotas = {pk: region.places for pk, region in regions.items()}
    qualifications = qualifying.allocate(order, quotas, season.final_size, declined)
    finalists = lineups_of(Entrant.objects.filter(tournament__final_of=season)).values()
    in_final = {lineup.key for lineup in finalists}

    lines = []
    for rank, contender in enumerate(order, 1):
        lineup, entrant, member = latest[contender.players]
        rule = qualifying.tiebreak(contender, order[rank]) if rank < len(order) else ""
        lines.append(
            LeaderboardLine(
                rank=rank,
                lineup=lineup,
                # With either, a hidden player's name could be found on the event's pages.
                entrant=None if lineup.masked else entrant,
                earned=[] if lineup.masked else _earned(contender, events),
                member=None if lineup.masked else member,
                region=regions.get(contender.region),
                points=contender.points,
                qualification=qualifications[contender.players],
                in_final=contender.players in in_final,
                closed=season.closed,
                without_final=season.closed_by_owner or not season.final_size,
                tiebreak=rule and _(rule),
            )
        )
    return lines


def final_is_behind(season: Season, lines: Sequence[LeaderboardLine]) -> bool:
    """Whether the qualifiers, or their order, have changed since the final was built."""
    if season.final is None or season.closed:
        return False
    entered = lineups_of(season.final.entrants.all())
    chosen = [entered.pop(pk).key for pk in season.invited if pk in entered]
    guests = {lineup.key for lineup in entered.values()}
    wanted = (line.lineup.key for line in lines if line.qualified)
    return chosen != [key for key in wanted if key not in guests]


def leader_of(season: Season) -> tuple[Entrant | None, int | None]:
    """Whoever is top, as `Season.leader` and `leader_member` hold them."""
    if not (lines := leaderboard(season, reveal=True)):
        return None, None
    return Entrant.objects.filter(public_id=lines[0].entrant).first(), lines[0].member


def who_declined(season: Season) -> dict[int, Players]:
    """By the id of each `Decline`."""
    lineups = lineups_of(Entrant.objects.filter(declines__season=season))
    return {
        each.pk: lineups[each.entrant_id].member(each.member).key
        for each in season.declines.all()
        if each.entrant_id in lineups
    }


def who_played(entrants: QuerySet[Entrant]) -> QuerySet[Entrant]:
    """A deleted event has no matches, and keeps only these entrants."""
    played = Side.objects.filter(withdrawn=False, match__status=Match.Status.FINISHED).of(
        OuterRef("pk")
    )
    return entrants.filter(Exists(played) | Q(tournament__places_only=True))


def _finishes(
    events: Mapping[int, SeasonEvent], season: Season, reveal: bool
) -> Iterator[tuple[Lineup, str, Finish]]:
    """Oldest event first. Bots, and entrants who never played, are no part of a field."""
    entrants = Entrant.objects.filter(tournament__in=events)
    if not season.pairs_count:
        entrants = entrants.filter(tournament__team_size=season.team_size)
    lineups = lineups_of(entrants, reveal=reveal)
    fields = defaultdict(list)
    rows = who_played(entrants).order_by("place")
    for pk, public_id, at, place in rows.values_list("pk", "public_id", "tournament", "place"):
        if place and pk in lineups:
            fields[at].append((place, lineups[pk], public_id))
    for pk, event in events.items():
        places = [place for place, _lineup, _entrant in fields[pk]]
        for place, lineup, entrant in fields[pk]:
            among_them = bisect_left(places, place) + 1
            yield lineup, entrant, Finish(pk, event.region_id, among_them, len(places))


def _earned(contender: Contender, events: Mapping[int, SeasonEvent]) -> list[EventPoints]:
    counted = contender.best_of or len(contender.finishes)
    return [
        EventPoints(events[f.event].tournament, f.place, f.field, f.points, counts=at < counted)
        for at, f in enumerate(contender.finishes)
        if not events[f.event].counts_unlisted
    ]
