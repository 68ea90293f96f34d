"""A tournament joins a season when its organiser offers it and the season's owner accepts."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput, Problem
from splinkscore.models import Region, Season, SeasonEvent, Tournament, User
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.seasons.setup import check_open, current_region, lock_season
from splinkscore.services.tournaments.archive import import_tournament
from splinkscore.services.tournaments.archive.replacing import replace_tournament
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.setup import delete_tournament, update_tournament


@transaction.atomic
def offer(tournament: Tournament, region: Region, *, author: Author) -> SeasonEvent:
    """Offers a tournament to the region's season. The season owner's own is accepted at once."""
    season, tournament = lock_season(region.season), lock_tournament(tournament)
    if event := season.events.filter(tournament=tournament).first():
        return event
    check_open(season)
    _check_fits(season, tournament)
    event = season.events.create(tournament=tournament, region=current_region(season, region))
    note(tournament, author, _("Offered this tournament to %s.") % season)
    return accept(event, author=author) if season.owner == author.user else event


@transaction.atomic
def import_event(
    organiser: User, data: bytes, region: Region, replacing: Tournament | None = None
) -> SeasonEvent:
    """Import a tournament that was run elsewhere and offer it, or do neither."""
    if replacing:
        tournament = replace_tournament(replacing, organiser, data)
        return offer(tournament, region, author=Author.of(organiser))
    tournament = import_tournament(organiser, data)
    twins = region.season.events.filter(
        tournament__name=tournament.name, tournament__date=tournament.date
    )
    if twins.exists():
        message = _(
            "This season already has “%s” on that date. Replace that one, or take it out first."
        )
        raise Conflict(message % tournament)
    return offer(tournament, region, author=Author.of(organiser))


@transaction.atomic
def accept(event: SeasonEvent, region: Region | None = None, *, author: Author) -> SeasonEvent:
    """Accepts an offer or, given `region`, moves the event there as well."""
    season, tournament = lock_season(event.season), lock_tournament(event.tournament)
    check_open(season)
    if not (found := season.events.filter(pk=event.pk).first()):
        raise Conflict(_("That offer has been withdrawn meanwhile."))
    given_title = found.region and tournament.title == found.region_title
    if not found.accepted:
        note(tournament, author, _("Accepted this tournament into %s.") % season)
    region = region or found.region
    found.accepted, found.region = True, region and current_region(season, region)
    found.save()
    title = found.region_title if given_title else found.title
    update_tournament(tournament, {"title": title}, author=author)
    return found


@transaction.atomic
def take_out(event: SeasonEvent, *, author: Author, confirm: bool = False) -> None:
    """Refuse or withdraw an offer, or remove an accepted event. The tournament itself stays."""
    season = lock_season(event.season)
    if season.events.filter(pk=event.pk, accepted=True).exists():
        check_open(season)
        if not confirm:
            question = _("“%(event)s” leaves %(season)s, and its points no longer count.")
            raise ConfirmationNeeded([question % {"event": event, "season": season}])
    row = season.events.filter(pk=event.pk)
    if season.club_id:  # A night stays on its league's list, where it can be counted again.
        if row.filter(accepted=True).update(accepted=False):
            note(event.tournament, author, _("Took this tournament out of %s.") % season)
    elif row.delete()[0]:
        note(event.tournament, author, _("Took this tournament out of %s.") % season)
        if event.tournament.places_only:
            delete_tournament(event.tournament)


def _check_fits(season: Season, tournament: Tournament) -> None:
    if tournament.club_id:
        fault = _("“%(event)s” is a club’s, and counts in that club’s league only.")
    elif SeasonEvent.objects.filter(tournament=tournament).exists():
        fault = _("“%(event)s” has been offered to another season.")
    elif Season.objects.filter(final=tournament).exists():
        fault = _("“%(event)s” is a season’s final.")
    elif tournament.game_key != season.game_key:
        fault = _("This season is for %(game)s, and “%(event)s” is not.")
    elif tournament.team_size != season.team_size and season.team_size > 1:
        fault = _("This season is for teams, and “%(event)s” is for singles.")
    elif tournament.team_size != season.team_size and not season.pairs_count:
        fault = _(
            "This season is for singles, and “%(event)s” is for teams. "
            "Its owner can let events of pairs count."
        )
    elif tournament.is_demo != season.is_demo:
        fault = _("Demo events and real ones cannot share a season.")
    elif not tournament.listed:
        fault = _("“%(event)s” is unlisted, and a season is public. List it first, under Details.")
    else:
        return
    details = {"event": tournament, "game": season.game.name}
    raise InvalidInput(Problem(fault % details, "tournament"))
