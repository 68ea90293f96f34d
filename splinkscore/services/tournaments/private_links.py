"""The links with which entrants keep their own score."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.models import Entrant
from splinkscore.models.keys import new_secret
from splinkscore.services.author import Author
from splinkscore.services.tournaments.entrants import lock_entrant
from splinkscore.services.tournaments.log import write_log


@transaction.atomic
def replace_private_link(entrant: Entrant, *, author: Author) -> None:
    """The old link stops working, on the phones that have opened it too."""
    entrant = lock_entrant(entrant)
    Entrant.objects.filter(pk=entrant.pk).update(key=new_secret())
    write_log(entrant.tournament, author, _("Replaced the private link of %s.") % entrant)
