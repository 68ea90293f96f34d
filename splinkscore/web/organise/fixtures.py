"""One match, as a director deals with it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.errors import InvalidInput
from splinkscore.models import Fixture, Match, Side, Tournament
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card, load_cards
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.services.tournaments import rulings, venue
from splinkscore.services.tournaments.match_terms import set_fixture_options
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import confirmed
from splinkscore.web.feeds.windows import PAGE, View
from splinkscore.web.organise.decorators import action, for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author, entrants_named, fixture_of, number_in
from splinkscore.web.organise.stage_forms import FixtureLengthForm


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    overview, view = overview_of(tournament.public_id), View(request.GET.urlencode())
    listed = [card for card in overview.cards if card.number and card.entrants]
    context = {
        "drawn": bool(listed),
        "cards": view.window("matches", overview.search(listed, view.search)),
        "search": view.search,
        "searched": bool(view.search) or len(listed) > PAGE,
    }
    return render_tab(request, tournament, "desk", "organise/fixtures.html", context)


@for_organisers
@require_safe
def fixture(request: HttpRequest, tournament: Tournament, fixture_id: int) -> HttpResponse:
    row = fixture_of(tournament, fixture_id)
    if not (cards := load_cards(Fixture.objects.filter(pk=row.pk))):
        raise Http404
    card, absent = cards[0], row.stage.seeds.filter(seed__in=row.no_shows)
    level = [slot.entrant for slot in card.slots if slot.level]
    known = len(card.entrants) > 1 and not card.draft
    overview = overview_of(tournament.public_id)
    context = {
        "card": card,
        "disputes": [
            (dispute, overview.entrants[dispute.entrant].name)
            for dispute in overview.open_disputes
            if dispute.fixture == row.pk
        ],
        "seen": _state(row),
        "length": FixtureLengthForm(row) if card.number and row.is_to_come else None,
        "ruled": bool(row.ruling),
        "no_shows": list(absent.values_list("entrant", flat=True)),
        "can_be_missed": card.entrants
        and not card.draft
        and card.result not in ("played", "ruling"),
        "to_order": level or (_sides(card) if known and card.match else []),
        "void": row.matches.filter(status=Match.Status.VOID, rounds_played__gt=0).with_sides(),
    }
    return render_tab(request, tournament, "desk", "organise/fixture.html", context)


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


@action("desk")
@locked
def length(request: HttpRequest, tournament: Tournament, fixture_id: int) -> str:
    form = FixtureLengthForm(row := fixture_of(tournament, fixture_id), request.POST)
    if not form.is_valid():
        raise InvalidInput(*(f"{field.label}: {error}" for field in form for error in field.errors))
    set_fixture_options(row, form.options(), author=author(request), confirm=confirmed(request))
    return _("The match’s length is saved.")


def _sides(card: Card) -> list[EntrantLine]:
    """Those present, each by its first entrant and under the side's name."""
    return [s.entrant._replace(name=s.name) for s in card.slots if s.entrant and not s.absent]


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
