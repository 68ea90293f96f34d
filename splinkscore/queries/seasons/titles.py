"""Who holds which title. A title is read from the result, so a correction moves it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from django.db.models import Count, F, Q, QuerySet
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Profile, Season, SeasonEvent, Tournament
from splinkscore.queries.players.public_names import Lineup, lineups_of


@dataclass(frozen=True)
class Title:
    name: str
    tournament: Tournament | None
    """None for the title of a season that was closed without a final."""
    holder: Lineup
    season: Season | None = None
    national: bool = False


@dataclass(frozen=True)
class SeasonTitles:
    season: Season
    national: list[Title] = field(default_factory=list)
    local: list[Title] = field(default_factory=list)


def seasons() -> QuerySet[Season]:
    """Newest first, each with how many events it has."""
    return seasons_on_record().filter(deleted=False)


def seasons_on_record() -> QuerySet[Season]:
    """With those that were deleted once they had finished, and never a club's league."""
    held = Count("events", filter=Q(events__accepted=True, events__tournament__listed=True))
    return (
        Season.objects.filter(club=None).select_related("final").annotate(held=held).order_by("-pk")
    )


def titles_of(profiles: Iterable[Profile], game_key: str) -> list[Title]:
    """The titles that these players won together, national ones first."""
    winners = _winners().filter(tournament__game_key=game_key, tournament__listed=True)
    led, wanted = Season.objects.filter(game_key=game_key, club=None), set()
    for profile in profiles:
        winners = winners.filter(team__members__player__appearance__profile=profile)
        led = led.filter(leader__team__members__player__appearance__profile=profile)
        wanted.add(profile.pk)
    # The partner of a season's leader shares their entry, but not their title.
    leaders = [title for title in _leaders(led) if wanted <= title.holder.key]
    return sorted([*_titles(winners), *leaders], key=lambda title: not title.national)


def hall_of_fame(wanted: Iterable[Season]) -> list[SeasonTitles]:
    """Each season's titles, in the order given, even if it has none yet."""
    hall = {season.pk: SeasonTitles(season) for season in wanted}
    winners = _winners().filter(
        Q(tournament__final_of__in=hall) | Q(tournament__season_event__season__in=hall)
    )
    winners = winners.filter(Q(tournament__listed=True) | Q(tournament__club__isnull=False))
    for title in (*_titles(winners), *_leaders(Season.objects.filter(pk__in=hall))):
        if title.season:
            honours = hall[title.season.pk]
            if title.season.club_id:  # only the club sees its league
                title = replace(title, holder=replace(title.holder, reveal=True))
            (honours.national if title.national else honours.local).append(title)
    return list(hall.values())


def _winners() -> QuerySet[Entrant]:
    return Entrant.objects.filter(place=1, tournament__status=Tournament.Status.FINISHED)


def _titles(winners: QuerySet[Entrant]) -> list[Title]:
    holders = lineups_of(winners)
    rows = winners.select_related(
        "tournament__final_of",
        "tournament__season_event__season",
        "tournament__season_event__region",
    ).order_by(F("tournament__date").desc(nulls_first=True), "-pk")
    return [_title(row.tournament, holders[row.pk]) for row in rows if row.pk in holders]


def _leaders(among: QuerySet[Season]) -> list[Title]:
    closed = list(among.exclude(leader=None).order_by("-pk"))
    holders = lineups_of(Entrant.objects.filter(leads__in=closed))
    return [
        Title(
            season.title,
            None,
            holders[season.leader_id].member(season.leader_member),
            season,
            national=True,
        )
        for season in closed
        if season.leader_id in holders
    ]


def _title(tournament: Tournament, holder: Lineup) -> Title:
    season: Season | None = getattr(tournament, "final_of", None)
    if season:
        return Title(season.title, tournament, holder, season, national=True)
    event: SeasonEvent | None = getattr(tournament, "season_event", None)
    if event and event.accepted:
        return Title(event.title, tournament, holder, event.season)
    # Any event may print the game's title on its certificate, but only a final confers it.
    own = tournament.title != tournament.game.title
    return Title(tournament.title if own else _("Winner"), tournament, holder)
