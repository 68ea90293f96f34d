"""Keeps a finished season's leaderboard and titles when an event is deleted or unlisted."""

from django.db.models import Q
from django.utils.translation import gettext as _

from splinkscore.models import Checkpoint, Entrant, Season, SeasonEvent, Tournament
from splinkscore.queries.seasons.leaderboard import who_played
from splinkscore.services.model_fields import values_of

KEPT = ("name", "date", "place", "title", "listed", "game_key", "team_size", "options", "status")


def season_counting(tournament: Tournament) -> Season | None:
    """The season that it earns points in, or is the played final of."""
    event = SeasonEvent.objects.counting().filter(tournament=tournament).values("season")
    final = Tournament.objects.filter(pk=tournament.pk, status=Tournament.Status.FINISHED)
    return Season.objects.filter(Q(pk__in=event) | Q(final__in=final)).first()


def what_deleting_does(tournament: Tournament) -> list[str]:
    """To its season, for the question that comes first."""
    if not (season := season_counting(tournament)):
        return []
    if season.finished:
        return [_("%s is finished, so it keeps who played here, their places and titles.") % season]
    return [_("Its points and its title will no longer count in %s.") % season]


def keep_places(tournament: Tournament) -> None:
    """Before a deletion, hands the entrants who played to a stand-in, which has no pages.

    They keep their teams and profiles, so merging, hiding and anonymising still reach them.
    """
    if not ((season := season_counting(tournament)) and season.finished):
        return
    values = values_of(tournament, (*KEPT, "club_id", "is_demo"))
    kept = Tournament.objects.create(places_only=True, **values)
    Checkpoint.objects.create(tournament=kept)
    entrants = tournament.entrants.all()
    for old in entrants if season.final == tournament else who_played(entrants):
        new = Entrant.objects.create(
            tournament=kept, **values_of(old, ("team_id", "seed", "place"))
        )
        old.declines.update(entrant=new)
        old.leads.update(leader=new)
    players = list(kept.entrants.values_list("team__members__player", flat=True))
    tournament.appearances.filter(player__in=players).update(tournament=kept)
    season.events.filter(tournament=tournament).update(tournament=kept)
    Season.objects.filter(final=tournament).update(final=kept)


def follow_listing(tournament: Tournament, listed: bool) -> None:
    """Call it before `listed` is saved."""
    if listed != tournament.listed and (season := season_counting(tournament)):
        event = season.events.filter(tournament=tournament)
        event.update(counts_unlisted=season.finished and not listed)
