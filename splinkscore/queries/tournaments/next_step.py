"""What an organiser should do next."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from splinkscore.models import Match, Tournament


class NextStep(NamedTuple):
    route: str
    label: str
    pressing: bool = True
    """False once the day runs by itself."""


def next_step(tournament: Tournament, here: str) -> NextStep | None:
    """None if it is done on the page whose route is `here`, which then has the button for it."""
    if tournament.status == Tournament.Status.FINISHED:
        step = NextStep("podium", _("See the results"))
    elif tournament.started:
        if here != "people" and _nobody_can_score(tournament):
            step = NextStep("people", _("Set up scoring"))
        else:
            step = NextStep("desk", _("Run the day"), pressing=False)
    elif tournament.entrants.count() < 2:
        step = NextStep("entrants", _("Add the entrants"))
    else:
        step = NextStep("draw", _("Preview the draw"))
    return None if step.route == here else step


def _nobody_can_score(tournament: Tournament) -> bool:
    """Once a round is in, the organiser has found a way, such as paper."""
    return not (
        tournament.self_scoring
        or tournament.online
        or tournament.scorekeeper_links.filter(revoked_at=None).exists()
        or Match.objects.filter(fixture__stage__tournament=tournament, rounds_played__gt=0).exists()
    )
