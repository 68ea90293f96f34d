"""Telling the whole room something from the desk."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.models import Announcement, Tournament
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.model_fields import clean_values
from splinkscore.services.tournaments.log import note


@transaction.atomic
def announce(tournament: Tournament, text: str, *, author: Author) -> None:
    """It takes the place of the last one. With no text, that one is only taken down."""
    tournament = lock_tournament(tournament)
    text = text.strip() and clean_values(Announcement, {"text": text}, ["text"])["text"]
    taken_down, _rows = Announcement.objects.filter(tournament=tournament).delete()
    if text:
        Announcement.objects.create(tournament=tournament, text=text)
        note(tournament, author, _("Announced: %s") % text)
    elif taken_down:
        note(tournament, author, _("Took the announcement down."))
