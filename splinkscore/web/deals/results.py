"""A try put into words. They tell a score and a place, and nothing of the cards."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.models import Attempt
from splinkscore.queries import deals
from splinkscore.web.sharing import share

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def result_text(request: HttpRequest, attempt: Attempt) -> str:
    """For pasting into a chat."""
    deal = attempt.deal
    details = {
        "game": deal.game.name,
        "day": deal.day and date_format(deal.day, "j M Y"),
        "medal": MEDALS.get(attempt.place or 0, "🃏"),
        "score": attempt.score,
        "place": attempt.place,
        "sides": len(deal.strengths) // deal.team_size,
    }
    title = _("%(game)s daily deal, %(day)s") if deal.day else _("One round of %(game)s")
    lines = [
        title % details,
        _("%(medal)s Score %(score)d, place %(place)d of %(sides)d") % details,
    ]
    if not attempt.counts:
        lines.append(_("(in practice)"))
    elif deal.day == timezone.localdate() and (days := deals.streak(attempt.who)) > 1:
        lines.append(ngettext("🔥 %d day in a row", "🔥 %d days in a row", days) % days)
    link = share(request, attempt.get_absolute_url())
    return "\n".join([*lines, _("Beat my score on this deal:"), link.url])


def given_name(attempt: Attempt) -> str:
    """Empty for someone who played without giving one."""
    name = attempt.player.name if attempt.player else ""
    return "" if name in (_("Guest"), _("Host")) else name


def verdict(own: Attempt, rival: Attempt) -> str:
    lead = deals.merit(rival) - deals.merit(own)
    name = given_name(rival) or (_("Your friend") if lead < 0 else _("your friend"))
    details = {"name": name, "points": abs(lead)}
    if lead > 0:
        return _("You beat %(name)s by %(points)d.") % details
    if lead < 0:
        return _("%(name)s beat you by %(points)d.") % details
    return _("You are level with %(name)s.") % details
