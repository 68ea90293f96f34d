"""A tournament's pad says that it is still there, and hears the desk's announcement."""

from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from splinkscore.models import Match
from splinkscore.queries.tournaments.notices import announcement_of, pulse_interval
from splinkscore.services.matches.pulses import record_pulse
from splinkscore.web import access


@require_POST
def pulse(request: HttpRequest, public_id: str) -> JsonResponse:
    visitor = access.Visitor.of(request)
    match, _author = access.match_to_score(visitor, public_id)
    if not (tournament := match.tournament):
        raise Http404
    interval = pulse_interval(tournament)
    # An organiser who looks in from the desk is not the table's pad.
    if match.status == Match.Status.PLAYING and not visitor.organises(tournament):
        record_pulse(match, interval)
    said = announcement_of(tournament)
    return JsonResponse(
        {"again": interval.total_seconds(), "announcement": said._asdict() if said else None}
    )
