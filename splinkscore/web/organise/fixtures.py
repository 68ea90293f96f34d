"""One match, as a director deals with it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.models import Fixture, Match, Side, Tournament
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.stage_data import load_stage_data
from splinkscore.queries.tournaments.stages import all_cards, stage_views, view_of
from splinkscore.services.tournaments import rulings, venue
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import confirmed
from splinkscore.web.organise.decorators import action, for_organisers, locked
from splinkscore.web.organise.lookups import author, entrants_named, fixture_of, number_in


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    cards = all_cards(stage_views(tournament, entrant_lines(tournament)))
    listed = [card for card in cards if card.number and card.entrants]
    context = {"tournament": tournament, "tab": "desk", "cards": listed}
    return render(request, "organise/fixtures.html", context)


@for_organisers
@require_safe
def fixture(request: HttpRequest, tournament: Tournament, fixture_id: int) -> HttpResponse:
    row = fixture_of(tournament, fixture_id)
    stored = load_stage_data(row.stage)
    cards = view_of(stored, entrant_lines(tournament)).cards
    if (card := next((card for card in cards if card.pk == row.pk), None)) is None:
        raise Http404
    level = [slot.entrant for slot in card.slots if slot.level]
    known = len(card.entrants) > 1 and not card.draft
    context = {
        "tournament": tournament,
        "tab": "desk",
        "card": card,
        "seen": _state(row),
        "ruled": bool(row.ruling),
        "no_shows": stored.entrants(seed for seed in row.no_shows if seed <= len(stored.seeds)),
        "can_be_missed": card.entrants
        and not card.draft
        and card.result not in ("played", "ruling"),
        "to_order": level or (card.present if known and card.match else []),
        "void": row.matches.filter(status=Match.Status.VOID, rounds_played__gt=0).with_sides(),
    }
    return render(request, "organise/fixture.html", context)


@action("desk")
@locked
def no_shows(request: HttpRequest, tournament: Tournament, fixture_id: int) -> str:
    row = _as_seen(request, tournament, fixture_id)
    absent = entrants_named(tournament, request.POST.getlist("absent"))
    rulings.set_no_shows(row, absent, author=author(request), confirm=confirmed(request))
    if not absent:
        return _("Nobody is marked as absent from match %d.") % row.number
    names = ", ".join(map(str, absent))
    return _("Absent from match %(number)d: %(names)s.") % {"number": row.number, "names": names}


@action("desk")
@locked
def rule(request: HttpRequest, tournament: Tournament, fixture_id: int) -> str:
    row = _as_seen(request, tournament, fixture_id)
    order = entrants_named(tournament, request.POST.getlist("order"))
    rulings.rule(row, order, author=author(request), confirm=confirmed(request))
    return _("Your ruling is recorded.") if order else _("The ruling is taken back.")


@action("desk")
@locked
def sign_off(request: HttpRequest, tournament: Tournament, fixture_id: int) -> str:
    row = _as_seen(request, tournament, fixture_id)
    rulings.sign_off(row, author=author(request), confirm=confirmed(request))
    return _("Match %d is signed off.") % row.number


@action("desk")
def move(request: HttpRequest, tournament: Tournament, fixture_id: int) -> None:
    row = fixture_of(tournament, fixture_id)
    venue.move_match(row, number_in(request, "table"), author=author(request))


def _state(row: Fixture) -> str:
    sides = Side.objects.filter(match__fixture=row).exclude(match__status=Match.Status.VOID)
    return fingerprint(
        row.ruling, row.no_shows, sorted(sides.values_list("entrant", "place"), key=str)
    )


def _as_seen(request: HttpRequest, tournament: Tournament, fixture_id: int) -> Fixture:
    row = fixture_of(tournament, fixture_id)
    message = _("This match has changed meanwhile. Look at it again, then send your decision.")
    check_unchanged(request, _state(row), message)
    return row
