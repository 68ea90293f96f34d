"""The event itself, as the top of its public page shows it and as a chat previews its link."""

from django.utils.formats import date_format, time_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.entrants import by_place
from splinkscore.queries.tournaments.overview import Overview
from splinkscore.services.model_fields import values_of
from splinkscore.web.feeds.snapshot import Part

PREVIEW_LENGTH = 200
MOST_RUNNERS_UP = 4
MOST_NAMED = 3
"""More joint winners are counted, as in `tournaments/firsts.html`."""


def event_part(overview: Overview) -> Part:
    """An invitation until the draw, and the result once there is one."""
    tournament = overview.tournament
    placed = by_place(list(overview.entrants.values())) if overview.champions else []
    shown = ("public_id", "started", "date", "place", "description", "public_sign_up_path")
    context = values_of(tournament, shown) | {
        "when": when(tournament),
        "by_link_only": tournament.sign_up_open and not tournament.sign_up_button,
        "room": room_left(overview),
        "full": not overview.places.fit(tournament.team_size),
        "runners_up": [(e.place, e.name) for e in placed if e.place in (2, 3)][:MOST_RUNNERS_UP],
    }
    return Part("tournaments/feeds/event.html", context)


def when(tournament: Tournament) -> str:
    day = date_format(tournament.date, "l j F Y") if tournament.date else ""
    time = time_format(tournament.start_time, "H:i") if tournament.start_time else ""
    return ", ".join(filter(None, (day, time)))


def room_left(overview: Overview) -> str:
    """Empty unless people can sign up, to a cap."""
    places = overview.places
    if places.left is None or not overview.tournament.sign_up_open:
        return ""
    if places.left:
        return ngettext("%d place left", "%d places left", places.left) % places.left
    return _("Full, with %d waiting") % places.waiting if places.waiting else _("Full")


def summary(overview: Overview) -> str:
    """For a link's preview. Its names are the public ones, so whoever is hidden stays hidden."""
    tournament = overview.tournament
    if len(names := [entrant.name for entrant in overview.champions]) > MOST_NAMED:
        news = _("%d share first place") % len(names)
    elif names:
        news = f"{tournament.title}: {', '.join(names)}"
    elif tournament.started:
        news = str(tournament.get_status_display())
    else:
        news = _("Sign-up is open") if tournament.public_sign_up_path else ""
    parts = (news, tournament.game.name, when(tournament), tournament.place, tournament.description)
    return Truncator(" ".join(" · ".join(filter(None, parts)).split())).chars(PREVIEW_LENGTH)
