"""A mixer's own page: who sits out, who comes and goes, and who is kept together or apart."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.brackets.mixing.seating import BALANCED
from splinkscore.errors import InvalidInput
from splinkscore.models import Single, Tournament
from splinkscore.queries.tournaments.seatings import mixer_of, players_of, seatings
from splinkscore.rosters import RosterEntry
from splinkscore.services.tournaments import absences, mixers
from splinkscore.web.errors import confirmed
from splinkscore.web.organise.decorators import action, for_organisers, render_tab
from splinkscore.web.organise.lookups import author, entrants_named, number_in

KEEP = {"together": True, "apart": False, "neither": None}


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    stage = mixer_of(tournament)
    context = {
        "seatings": seatings(tournament),
        "players": players_of(tournament) if stage else [],
        "wishes": tournament.seating_wishes.select_related("one__team", "other__team"),
        "levels": Single.Level.choices if stage and stage.settings["pairing"] == BALANCED else (),
    }
    return render_tab(request, tournament, "desk", "organise/seating.html", context)


@action("seating")
def arrive(request: HttpRequest, tournament: Tournament) -> str:
    name = request.POST.get("name", "")
    entry, by = RosterEntry((name,)), author(request)
    if not (
        added := absences.enter_now(tournament, [entry], author=by, confirm=confirmed(request))
    ):
        raise InvalidInput(_("%s is entered already.") % name.strip())
    return _("%s is in, and gets the next free seat.") % added[0]


@action("seating")
def rest(request: HttpRequest, tournament: Tournament, entrant_id: str, resting: int) -> str:
    entrant = get_object_or_404(tournament.entrants, public_id=entrant_id)
    if not resting:
        mixers.cancel_rest(entrant, author=author(request), confirm=confirmed(request))
        return _("%s gets the next free seat.") % entrant
    number = mixers.rest(entrant, author=author(request), confirm=confirmed(request))
    return _("%(name)s rests in mixer round %(number)d.") % {"name": entrant, "number": number}


@action("seating")
def leave(request: HttpRequest, tournament: Tournament, entrant_id: str, gone: int) -> str:
    entrant = get_object_or_404(tournament.entrants, public_id=entrant_id)
    change = absences.withdraw if gone else absences.reinstate
    change(entrant, author=author(request), confirm=confirmed(request))
    return (_("%s has left, and keeps their scores.") if gone else _("%s is back.")) % entrant


def save_wish(request: HttpRequest, tournament: Tournament) -> None:
    named, how = request.POST.getlist("entrants"), request.POST.get("keep", "")
    if len(named) != 2 or how not in KEEP:
        raise InvalidInput(_("Choose two different players, and then together or apart."))
    one, other = entrants_named(tournament, named)
    mixers.keep(one, other, together=KEEP[how], author=author(request), confirm=confirmed(request))


wish = action("seating")(save_wish)


@action("seating")
def level(request: HttpRequest, tournament: Tournament, entrant_id: str) -> None:
    entrant = get_object_or_404(tournament.entrants, public_id=entrant_id)
    mixers.set_level(entrant, number_in(request, "level"), author=author(request))
