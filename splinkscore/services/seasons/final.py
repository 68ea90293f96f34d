"""The national final: built from the leaderboard, and kept in step with it until it is drawn."""

from collections.abc import Sequence

from django.db.models import Count
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Profile, Season, Tournament
from splinkscore.models.profiles import namesake_key
from splinkscore.models.tournaments import TOURNAMENT_NAME_LENGTH
from splinkscore.names import likeness
from splinkscore.queries.players.public_names import Lineup, lineups_of
from splinkscore.queries.seasons.leaderboard import leaderboard, who_declined
from splinkscore.rosters import MOST_ENTRANTS, RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import links, records
from splinkscore.services.players.teams import create_teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.seasons.setup import check_open, lock_season
from splinkscore.services.tournaments.entrants import remove_entrant, reseed
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.setup import Rules, StageSpec, create_tournament


def build_final(season: Season, *, author: Author, confirm: bool = False) -> Tournament:
    """Enter the qualifiers, seeded by the leaderboard. Doing it again brings that up to date."""
    with records.editing():
        season = lock_season(season)
        check_open(season)
        if not season.final_size:
            raise Conflict(_("This league has no final. Say how many play in it first."))
        final = season.final = season.final or _create(season)
        season.save(update_fields=["final"])
        update_entrants(season, author=author, confirm=confirm)
        if final.entrants.count() < 2:
            raise Conflict(_("A final takes two qualifiers. Finish a local event first."))
        return final


def set_declined(
    season: Season,
    entrant: Entrant,
    declined: bool,
    *,
    member: int | None = None,
    author: Author,
    confirm: bool = False,
) -> None:
    """Gives up a place in the final, or takes it back. `entrant` is any entry of that team.

    In a season for singles, `member` says which player of a pair is meant.
    """
    with records.editing():
        season = lock_season(season)
        check_open(season)
        lineup = lineups_of(Entrant.objects.filter(pk=entrant.pk)).get(entrant.pk)
        if lineup is None:
            raise Conflict(_("%s is not on the leaderboard.") % entrant)
        if len(lineup.profiles) <= season.team_size:
            member = None
        elif member not in range(len(lineup.profiles)):
            raise InvalidInput(Problem(_("Say which player of %s is meant.") % entrant, "member"))
        players = lineup.member(member).key
        same = [pk for pk, other in who_declined(season).items() if other == players]
        season.declines.filter(pk__in=same).delete()
        if declined:
            season.declines.create(entrant=entrant, member=member)
        update_entrants(season, author=author, confirm=confirm)


def _create(season: Season) -> Tournament:
    name = _("%s: the final")
    return create_tournament(
        season.owner,
        season.game,
        {"name": name % season.name[: TOURNAMENT_NAME_LENGTH - len(name)], "title": season.title},
        Rules(team_size=season.team_size, stages=[StageSpec.usual(season.game)]),
        is_demo=season.is_demo,
        club=season.club,
    )


def update_entrants(season: Season, *, author: Author, confirm: bool = False) -> None:
    """Brings the final, if there is one, in line with the leaderboard. Lock the records first."""
    season = lock_season(season)
    if season.final is None:
        return
    season.final = final = lock_tournament(season.final)
    check_open(season)
    qualified = [line.lineup for line in leaderboard(season, reveal=True) if line.qualified]
    guests = list(final.entrants.exclude(pk__in=season.invited).select_related("team"))
    questions = [text for guest in guests if (text := _recognise(guest, qualified))]

    wanted, entrants = {lineup.key for lineup in qualified}, final.entrants.in_bulk()
    entered: dict[frozenset[int], Entrant] = {}
    lineups = lineups_of(final.entrants.all())
    # Guests first: one who has qualified needs no second entry, and stays if that changes again.
    for pk in sorted(lineups, key=lambda pk: pk in season.invited):
        key = lineups[pk].key
        if pk in season.invited and (key in entered or key not in wanted):
            remove_entrant(entrants[pk], author=author)
        else:
            entered[key] = entrants[pk]
    new = [lineup for lineup in qualified if lineup.key not in entered]
    taken = {likeness(player.entered_name) for guest in guests for player in guest.team.players}
    questions += [
        _("%s qualifies, and a guest has that name too. Go on only if they are two people.") % each
        for lineup in new
        for each in lineup.profiles
        if likeness(each.name) in taken
    ]
    entered |= _enter(final, new, author)
    _check_each_once(final)
    require_confirmation(questions, confirm or not author.in_person)
    order = [entered[lineup.key] for lineup in qualified]
    season.invited = [entrant.pk for entrant in order if entrant not in guests]
    season.save(update_fields=["invited"])
    reseed(final, [*order, *final.entrants.exclude(pk__in=[entrant.pk for entrant in order])])


def _recognise(guest: Entrant, qualified: Sequence[Lineup]) -> str:
    """Links a guest who was only typed to the qualifier of that name, and says so."""
    typed = {namesake_key(player.entered_name): player for player in guest.team.players}
    named = [
        each for each in qualified if {namesake_key(p.name) for p in each.profiles} == {*typed}
    ]
    if len(named) != 1 or len(typed) != len(named[0].profiles):
        return ""
    own = Profile.objects.filter(appearances__player__in=typed.values())
    strangers = own.exclude(pk__in=named[0].key)
    missing = named[0].key - {profile.pk for profile in own}
    if not missing or missing & links.people_in(guest.tournament):
        return ""
    if any(map(links.is_established, strangers)):
        return ""
    for profile in named[0].profiles:
        links.relink(typed[namesake_key(profile.name)], profile, guest.tournament)
    message = _("The guest %s is taken to be the qualifier of that name. If not, add an initial.")
    return message % guest.team.entered_name


def _enter(
    final: Tournament, lineups: Sequence[Lineup], author: Author
) -> dict[frozenset[int], Entrant]:
    """Not through `add_entrants`, which would drop one of two qualifiers with the same name."""
    entries = [
        RosterEntry(
            tuple(profile.name for profile in each.profiles),
            each.own_name,
            people=tuple(profile.pk for profile in each.profiles),
        )
        for each in lineups
    ]
    entered = {}
    teams = create_teams(entries, is_demo=final.is_demo, tournament=final)
    for at, (lineup, team) in enumerate(zip(lineups, teams, strict=True)):
        entered[lineup.key] = final.entrants.create(team=team, seed=MOST_ENTRANTS - at)
        note(final, author, _("Entered %s, who qualified.") % team)
    create_seat_links(final)
    return entered


def _check_each_once(final: Tournament) -> None:
    counts = final.appearances.values("profile", "profile__name").annotate(entries=Count("pk"))
    for row in counts.filter(entries__gt=1):
        message = _("%s would be in the final twice. Take their guest entry out of it first.")
        raise InvalidInput(message % row["profile__name"])
