"""Offering to replace an event when its file is imported again."""

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Tournament, User
from splinkscore.services.tournaments.archive.replacing import already_imported
from splinkscore.web.forms import Segments

KEEP_BOTH = "no"


def event_to_replace(form: forms.Form, user: User, data: bytes) -> Tournament | None:
    """None for a new event. If the user has this one and has not chosen yet, the form asks."""
    twins = {twin.public_id: twin for twin in already_imported(user, data)}
    answer = form.data.get("replace", "")
    if not twins or answer == KEEP_BOTH or answer in twins:
        return twins.get(answer)
    form.fields["replace"] = forms.ChoiceField(
        label=_("You have this event already"),
        choices=[
            *((key, _label(twin)) for key, twin in twins.items()),
            (KEEP_BOTH, _("Keep both")),
        ],
        help_text=_(
            "Replacing discards its scores here for the file’s, and keeps its address, season and "
            "players. With both, every result and title counts twice."
        ),
        widget=Segments,
    )
    raise InvalidInput(Problem(_("Choose one, and send the file again."), "replace"))


def _label(twin: Tournament) -> str:
    when = date_format(twin.date or twin.created_at.date())
    return _("Replace “%(name)s” of %(date)s") % {"name": twin, "date": when}
