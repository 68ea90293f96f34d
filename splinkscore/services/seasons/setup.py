"""A season's details and regions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models import User
from splinkscore.models.seasons import REGION_LENGTH, Region, Season
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.names import clean_name, likeness
from splinkscore.services.submissions import creation_key

MOST_REGIONS = 60
MOST_FINALISTS = 256
MOST_COUNTED = 50


@dataclass(frozen=True, kw_only=True)
class SeasonTerms:
    name: str
    title: str = ""
    best_of: int | None = 3
    final_size: int = 8
    pairs_count: bool = False

    @classmethod
    def of(cls, season: Season) -> "SeasonTerms":
        return cls(**{name: getattr(season, name) for name in cls.__dataclass_fields__})


def create_season(
    owner: User | None,
    game: Game,
    terms: SeasonTerms,
    regions: Sequence[tuple[str, int]],
    *,
    team_size: int | None = None,
    submission: str | None = None,
    is_demo: bool = False,
) -> Season:
    """Each region is a name, and how many places in the final are kept for it."""
    team_size = game.team_sizes[0] if team_size is None else team_size
    game.check_shape([team_size] * 2)
    if not regions:
        raise InvalidInput(Problem(_("Name at least one region."), "regions"))
    season = Season(owner=owner, game_key=game.key, team_size=team_size, is_demo=is_demo)
    season.submission = creation_key(owner, submission)
    try:
        with transaction.atomic():
            save_terms(season, terms)
            for name, places in regions:
                _save_region(season, Region(season=season), name, places, "regions")
    except IntegrityError:
        if season.submission is None:
            raise
        return Season.objects.get(submission=season.submission)
    return season


@transaction.atomic
def update_season(season: Season, terms: SeasonTerms) -> None:
    season = lock_season(season)
    if replace(terms, name=season.name, title=season.title) != SeasonTerms.of(season):
        check_open(season)
    if season.final_id and season.club_id and not terms.final_size:
        raise InvalidInput(Problem(_("Its final is built. Delete that first."), "final_size"))
    pairs = season.events.filter(tournament__team_size__gt=season.team_size)
    if season.pairs_count and not terms.pairs_count and (event := pairs.first()):
        message = _("“%s” is an event of pairs. Take it out first.") % event
        raise InvalidInput(Problem(message, "pairs_count"))
    save_terms(season, terms)
    _check_places(season, "final_size")


@transaction.atomic
def save_region(season: Season, name: str, places: int, region: Region | None = None) -> None:
    """Change `region`, or add one."""
    season = lock_season(season)
    if season.club_id:
        raise Conflict(_("A club’s league has no regions."))
    region = region and current_region(season, region)
    if region is None or region.places != places:
        check_open(season)
    _save_region(season, region or Region(season=season), name, places, "name")


@transaction.atomic
def remove_region(region: Region) -> None:
    season = lock_season(region.season)
    if region.events.exists():
        raise Conflict(_("%s has events. Move them to another region first.") % region)
    if season.regions.count() < 2:
        raise Conflict(_("A season needs at least one region."))
    Region.objects.filter(pk=region.pk).delete()


def lock_season(season: Season) -> Season:
    """Wait for other writers, then read the season as they left it."""
    if found := Season.objects.select_for_update().filter(pk=season.pk).first():
        return found
    raise Conflict(_("That season has been deleted meanwhile."))


def current_region(season: Season, region: Region) -> Region:
    """The region as it is stored now. The season must be locked."""
    if found := season.regions.filter(pk=region.pk).first():
        return found
    raise Conflict(_("That region has been removed meanwhile."))


def check_open(season: Season) -> None:
    if season.closed_by_owner and season.club_id:
        raise Conflict(_("This league is closed. Reopen it first."))
    if season.closed_by_owner:
        raise Conflict(_("This season is closed. Its owner can reopen it."))
    if season.closed:
        raise Conflict(_("The final is drawn, so qualifying is over. Undo its draw to reopen it."))


def save_terms(season: Season, terms: SeasonTerms) -> None:
    """The season must be locked, or new."""
    season.name = clean_name(terms.name, field="name", most=TOURNAMENT_NAME_LENGTH)
    title = terms.title if terms.title.strip() else season.game.title
    if season.club_id and likeness(title) in (likeness(game.title) for game in GAMES.values()):
        title = _("League champion")  # like its nights, it cannot award a game's own title
    season.title = clean_name(title, field="title", most=TITLE_LENGTH)
    without_final = season.club_id and terms.final_size == 0
    if not (without_final or 2 <= terms.final_size <= MOST_FINALISTS):
        message = _("A final has from 2 to %d places.") % MOST_FINALISTS
        raise InvalidInput(Problem(message, "final_size"))
    if terms.best_of is not None and not 1 <= terms.best_of <= MOST_COUNTED:
        raise InvalidInput(Problem(_("From 1 to %d events can count.") % MOST_COUNTED, "best_of"))
    if terms.pairs_count and season.team_size > 1:
        message = _("Only a season for singles can give a pair’s points to each player.")
        raise InvalidInput(Problem(message, "pairs_count"))
    season.pairs_count = terms.pairs_count
    season.best_of, season.final_size = terms.best_of, terms.final_size
    season.save()


def _save_region(season: Season, region: Region, name: str, places: int, field: str) -> None:
    region.name, region.places = clean_name(name, field=field, most=REGION_LENGTH), places
    others = [likeness(other.name) for other in season.regions.all() if other != region]
    if likeness(region.name) in others:
        raise InvalidInput(Problem(_("There is already a region called %s.") % region, field))
    if len(others) >= MOST_REGIONS:
        raise InvalidInput(Problem(_("A season has at most %d regions.") % MOST_REGIONS, field))
    if not 0 <= places <= season.final_size:
        message = _("A region keeps from 0 to %d places, which is all that the final has.")
        raise InvalidInput(Problem(message % season.final_size, "places"))
    region.save()
    _check_places(season, "places")


def _check_places(season: Season, field: str) -> None:
    if (kept := sum(region.places for region in season.regions.all())) > season.final_size:
        message = _("The regions would keep %(kept)d places, but the final has only %(size)d.")
        raise InvalidInput(Problem(message % {"kept": kept, "size": season.final_size}, field))
