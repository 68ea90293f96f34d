"""Who did what in a tournament: the organisers' log, with every round and decision merged in."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from splinkscore.models import Decision, Revision, Tournament


class LogLine(NamedTuple):
    at: datetime
    author: str
    text: str
    match: str | None = None


def log_lines(tournament: Tournament, *, rounds: bool = True) -> list[LogLine]:
    """Newest first. Without `rounds`, those entered in the ordinary way are left out."""
    lines = [LogLine(*row) for row in tournament.log.values_list("created_at", "author", "text")]

    revisions = Revision.objects.filter(round__match__fixture__stage__tournament=tournament)
    if not rounds:
        revisions = revisions.exclude(action=Revision.Action.ENTERED)
    of_match = ("round__match__public_id", "round__match__fixture__number")
    text = _("Round %(round)d of match %(match)d was %(action)s.")
    of_totals = _("The final totals of match %(match)d were %(action)s.")
    for at, author, action, totals, round_, match, number in revisions.values_list(
        "created_at", "author", "action", "final_totals", "round__number", *of_match
    ):
        details = {"round": round_, "match": number, "action": Revision.Action(action).label}
        lines.append(LogLine(at, author, (of_totals if totals else text) % details, match))

    decisions = Decision.objects.filter(match__fixture__stage__tournament=tournament)
    text = _("Match %(match)d: %(kind)s.")
    for at, author, kind, match, number in decisions.values_list(
        "created_at", "author", "kind", "match__public_id", "match__fixture__number"
    ):
        details = {"match": number, "kind": Decision.Kind(kind).label}
        lines.append(LogLine(at, author, text % details, match))
    return sorted(lines, key=lambda line: line.at)[::-1]
