"""Importing a corrected file in the place of the event that it corrects."""

from django.db.models import F, Q
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.models import (
    Match,
    Season,
    SeasonEvent,
    Tournament,
    User,
)
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import records
from splinkscore.services.tournaments.archive.importing import import_tournament
from splinkscore.services.tournaments.archive.inheriting import inherit
from splinkscore.services.tournaments.archive.packing import read_archive
from splinkscore.services.tournaments.setup import delete_tournament

MOST_TWINS = 5


def already_imported(organiser: User, data: bytes) -> list[Tournament]:
    """The organiser's events with the file's name and date, or with its very first match."""
    archive = read_archive(data)
    made = [m.created_at for stage in archive.stages for f in stage.fixtures for m in f.matches]
    begun = Match.objects.filter(created_at__in=sorted(made)[:1])
    events = list(begun.exclude(fixture=None).values_list("fixture__stage__tournament", flat=True))
    own = organiser.tournaments.filter(game_key=archive.game, team_size=archive.team_size)
    alike = own.filter(Q(name__iexact=archive.name, date=dict(archive)["date"]) | Q(pk__in=events))
    return list(alike.filter(is_demo=archive.demo, club=None).order_by("-pk")[:MOST_TWINS])


@records.editing()
def replace_tournament(old: Tournament, organiser: User, data: bytes) -> Tournament:
    """The file's event takes over the address, staff, season and sign-ups, and who is who."""
    seasons = SeasonEvent.objects.filter(tournament=old).values("season")
    Season.objects.select_for_update().filter(Q(pk__in=seasons) | Q(final=old)).exists()
    old, new = lock_tournament(old), import_tournament(organiser, data)
    if (new.game_key, new.team_size, new.is_demo) != (old.game_key, old.team_size, old.is_demo):
        message = _("This file is of another game or size of team than “%s”, so cannot replace it.")
        raise InvalidInput(message % old)
    inherit(old, new)
    new.organisers.add(*old.organisers.all())
    if old.club_id:
        new.organisers.clear()
    old.scorekeeper_links.update(tournament=new)
    in_season = SeasonEvent.objects.filter(tournament=old).update(tournament=new)
    Season.objects.filter(final=old).update(final=new)
    delete_tournament(old)
    # Open pages and caches know the address by its old version, which must only ever go up.
    Tournament.objects.filter(pk=new.pk).update(
        public_id=old.public_id,
        version=F("version") + old.version + 1,
        listed=old.listed,
        sign_up_key=old.sign_up_key,
        club=old.club_id,
        title=old.title if in_season or old.club_id else new.title,
    )
    new.refresh_from_db()
    announce_tournament(new)
    return new
