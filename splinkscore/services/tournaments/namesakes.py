"""Asking whether a name that is in the event already belongs to someone else."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded
from splinkscore.models import Entrant, Tournament
from splinkscore.names import likeness
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.services.author import Author

MOST_QUESTIONS = 20


def ask_about_namesakes(doubts: Sequence[str], confirm: bool) -> None:
    if doubts and not confirm:
        advice = _("Go on only if these are different people.")
        raise ConfirmationNeeded([*list(dict.fromkeys(doubts))[:MOST_QUESTIONS], advice])


def doubts_at_a_page(
    tournament: Tournament, names: Iterable[str], author: Author, but: Entrant | None = None
) -> list[str]:
    """For each name that an entrant or a waiting single has. A program is not asked.

    Hidden names are compared only for someone with an account: strangers sign up too.
    """
    if not author.in_person:
        return []
    staff = author.user is not None
    lines = entrant_lines(tournament, reveal=staff)
    entered = [name for line in lines if not but or line.pk != but.pk for name in line.players]
    singles = (
        tournament.singles.all() if staff else tournament.singles.exclude(profile__hidden=True)
    )
    taken = {likeness(name): name for name in (*entered, *(single.name for single in singles))}
    message = _("“%(name)s” looks like “%(other)s”, who is already entered.")
    return [
        message % {"name": name, "other": twin}
        for name in names
        if (twin := taken.get(likeness(name)))
    ]
