"""The national final: built from the leaderboard, and kept in step with it until it is drawn."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Appearance, Entrant, Season, Tournament
from splinkscore.models.tournaments import TOURNAMENT_NAME_LENGTH
from splinkscore.queries.players.public_names import lineups_of
from splinkscore.queries.seasons.leaderboard import LeaderboardLine, leaderboard
from splinkscore.rosters import MOST_ENTRANTS, RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import masking, records
from splinkscore.services.players.teams import create_teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.seasons.setup import check_open, lock_season
from splinkscore.services.tournaments.entrants import remove_entrant, reseed
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.setup import Rules, StageSpec, create_tournament


def build_final(season: Season, *, author: Author) -> Tournament:
    """Enter the qualifiers, seeded by the leaderboard. Doing it again brings that up to date."""
    with records.editing():
        season = lock_season(season)
        if season.final is None:
            season.final = _create(season)
            season.save(update_fields=["final"])
        _update_entrants(season, season.final, author)
        if season.final.entrants.count() < 2:
            raise Conflict(_("A final takes two qualifiers. Finish a local event first."))
        return season.final


def set_declined(season: Season, entrant: Entrant, declined: bool, *, author: Author) -> None:
    """Gives up a place in the final, or takes it back. `entrant` is any entry of that team."""
    with records.editing():
        season = lock_season(season)
        check_open(season)
        earlier = lineups_of(Entrant.objects.filter(declines__season=season))
        lineup = lineups_of(Entrant.objects.filter(pk=entrant.pk)).get(entrant.pk)
        if lineup is None:
            raise Conflict(_("%s is not on the leaderboard.") % entrant)
        same = [pk for pk, other in earlier.items() if other.key == lineup.key]
        season.declines.filter(entrant__in=same).delete()
        if declined:
            season.declines.create(entrant=entrant)
        if season.final:
            _update_entrants(season, season.final, author)


def _create(season: Season) -> Tournament:
    name = _("%s: the final")
    return create_tournament(
        season.owner,
        season.game,
        {"name": name % season.name[: TOURNAMENT_NAME_LENGTH - len(name)], "title": season.title},
        Rules(team_size=season.team_size, stages=[StageSpec.usual(season.game)]),
        is_demo=season.is_demo,
    )


def _update_entrants(season: Season, final: Tournament, author: Author) -> None:
    season.final = final = lock_tournament(final)
    check_open(season)
    lines = leaderboard(season, reveal=True)
    qualified = [line for line in lines if line.qualified]
    entrants = {entrant.pk: entrant for entrant in final.entrants.all()}
    entered = {lineup.key: entrants[pk] for pk, lineup in lineups_of(final.entrants.all()).items()}

    wanted = {line.lineup.key for line in qualified}
    for key, entrant in entered.items():
        if key not in wanted and entrant.pk in season.invited:
            remove_entrant(entrant, author=author)
    entered |= _enter(final, [line for line in qualified if line.lineup.key not in entered], author)
    order = [entered[line.lineup.key] for line in qualified]
    season.invited = [entrant.pk for entrant in order]
    season.save(update_fields=["invited"])
    reseed(final, [*order, *final.entrants.exclude(pk__in=season.invited)])


def _enter(
    final: Tournament, lines: Sequence[LeaderboardLine], author: Author
) -> dict[frozenset[int], Entrant]:
    """Not through `add_entrants`, which would drop one of two qualifiers with the same name."""
    lineups = [line.lineup for line in lines]
    entries = [RosterEntry(tuple(p.name for p in each.profiles), each.own_name) for each in lineups]
    entered = {}
    teams = create_teams(entries, is_demo=final.is_demo)
    for at, (lineup, team) in enumerate(zip(lineups, teams, strict=True)):
        entered[lineup.key] = final.entrants.create(team=team, seed=MOST_ENTRANTS - at)
        Appearance.objects.bulk_create(
            Appearance(player=player, profile=profile, tournament=final)
            for player, profile in zip(team.players, lineup.profiles, strict=True)
        )
        note(final, author, _("Entered %s, who qualified.") % team)
    for profile in (profile for lineup in lineups for profile in lineup.profiles):
        if profile.hidden and not profile.anonymised:
            masking.mask(profile)
    create_seat_links(final)
    return entered
