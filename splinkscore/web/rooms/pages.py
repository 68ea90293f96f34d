"""Getting into a room, and the room itself."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Attempt, Match, Room, SeatLink
from splinkscore.queries.device_rounds import progress
from splinkscore.queries.matches.scoreboard import scoreboard
from splinkscore.queries.rooms import cups_in_progress, room_in_play
from splinkscore.rooms import opening
from splinkscore.rooms import replay as replays
from splinkscore.services.players import lobby_names
from splinkscore.services.rooms.bots import start_bot_cup
from splinkscore.web import access
from splinkscore.web.device import Device
from splinkscore.web.errors import ask_first
from splinkscore.web.forms import refusals_on
from splinkscore.web.matches.forms import TableForm
from splinkscore.web.rate_limits import Rate
from splinkscore.web.rooms.forms import JoinForm, PlayForm
from splinkscore.web.sharing import share

ROOMS_A_VISITOR = Rate("own-rooms", most=20, minutes=10)
ROOMS_A_NETWORK = Rate("rooms", most=300, minutes=10)
CODE_TRIES = Rate("codes", most=600, minutes=10)
SHOWN = 4


def spend_on_room(request: HttpRequest) -> None:
    """Counts a new room against the limits. From then on, the device has its id."""
    ROOMS_A_NETWORK.spend(request)
    ROOMS_A_VISITOR.spend(request, who=Device(request.session).identify())


def play(request: HttpRequest) -> HttpResponse:
    form = _play_form(request)
    if form.is_valid():
        if form.cleaned_data["how"] == "cup" and (cup := _cup_to_resume(request, form)):
            return redirect("seat", cup.public_id)
        with refusals_on(form):
            spend_on_room(request)
            return _start(form, access.Visitor.of(request))
    return _page(request, form, JoinForm())


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    form = JoinForm(request.GET)
    if form.is_valid():
        with refusals_on(form, "code"):
            CODE_TRIES.spend(request)
            if room := Room.objects.filter(code=form.cleaned_data["code"], tournament=None).first():
                return redirect(room)
            form.add_error("code", _("No room has that code. It has six letters and digits."))
    return _page(request, _play_form(request), form)


@require_safe
@never_cache
def room(request: HttpRequest, public_id: str) -> HttpResponse:
    attempt = Attempt.objects.filter(room__public_id=public_id).first()
    if attempt and attempt.room_id and access.Visitor.of(request).is_yet_to_play(attempt.room_id):
        messages.info(
            request, _("Play this deal yourself first. Then you can watch others play it.")
        )
        return redirect(attempt)
    room = access.room_to_watch(access.Visitor.of(request), public_id)
    device, game = Device(request.session), room.game
    device.enter(room)
    visitor = access.Visitor.of(request)
    link = visitor.seat_link(room, request.GET.get("seat", ""))
    context = {
        "room": room,
        "game": game,
        "form": TableForm(game),
        "link": share(request, room.get_absolute_url()),
        "seat_link": link,
        "attempt": attempt,
        "config": {
            "game": game.key,
            "path": f"/ws{link.address_in(room) if link else room.get_absolute_url()}",
            "seat": link and link.public_id,
            "name": device.player_name,
            "screen": "screen" in request.GET,
            "levels": {level: _(name) for level, name in game.bot_levels.items()},
            "usual_bot": game.usual_bot,
            "symbols": {key: _(name) for key, name in game.symbols.items()},
            "has_symbols": game.has_symbols,
            "takes_turns": game.takes_turns,
        },
    }
    return render(request, "rooms/room.html", context)


@require_safe
@never_cache
def score(request: HttpRequest, public_id: str) -> HttpResponse:
    """The part of a room that shows between rounds."""
    room = access.room_to_watch(access.Visitor.of(request), public_id)
    if not (match := Match.objects.with_scores().filter(room=room).order_by("pk").last()):
        if room.tournament_id:
            return render(request, "rooms/called_off.html")
        raise Http404
    board = scoreboard(match)
    lines = zip(board.sides, board.rows[-1].cells, strict=True) if board.rows else ()
    who = Device(request.session).who
    own = match.device_rounds.filter(who=who, number=match.rounds_played).first()
    context = {
        "own_round": own,
        "set_deal": bool(room.set_seed),
        "progress": progress(who, room.game) if own and own.performance is not None else None,
        "match": match,
        "board": board,
        "lines": sorted(lines, key=lambda line: line[0].rank),
        # Whoever leaves a mixer forfeits nothing, so their match is played out.
        "withdrawn": [
            s for s in match.sides.all() if s.entrant and s.entrant.withdrawn and not s.partner
        ],
        "keepable": board.winner and access.may_keep_room(access.Visitor.of(request), match),
        "replayable": match.rounds_played in replays.deals(match),
    }
    return render(request, "rooms/score.html", context)


def _play_form(request: HttpRequest) -> PlayForm:
    name, game = Device(request.session).player_name, request.GET.get("game", DEFAULT_GAME.key)
    return PlayForm(request.POST or None, initial={"name": name, "game": game})


def _cup_to_resume(request: HttpRequest, form: PlayForm) -> SeatLink | None:
    game, cups = form.cleaned_data["game"], cups_in_progress(Device(request.session).seats)
    cup = next((link for link in cups if link.tournament.game_key == game.key), None)
    if not (cup and form.cleaned_data["afresh"]):
        return cup
    question = _("This gives up the %s Bot Cup that you are playing, and starts a new one.")
    ask_first(request, question % game.name)
    return None


def _start(form: PlayForm, visitor: access.Visitor) -> HttpResponse:
    device = visitor.device
    game, how = form.cleaned_data["game"], form.cleaned_data["how"]
    device.player_name = form.cleaned_data["name"] or device.player_name
    name = device.player_name or (_("Host") if how == "friends" else _("Guest"))
    if how == "cup":
        device.admit_to_seat(link := start_bot_cup(game, name))
        return redirect(link)
    name = lobby_names.public_name(name, lobby_names.codes_for(visitor.user, device.who))
    if how == "friends":
        return redirect(opening.for_friends(game, device.who, name))
    level = 1 if how == "learn" else form.cleaned_data["level"]
    return redirect(opening.against_bots(game, device.who, name, level, guided=how == "learn"))


def _page(request: HttpRequest, form: PlayForm, joining: JoinForm) -> HttpResponse:
    device = Device(request.session)
    visited, in_play = device.rooms[:SHOWN], room_in_play(device.rooms)
    found = Room.objects.in_bulk(visited, field_name="public_id")
    recent = [found[public_id] for public_id in visited if public_id in found]
    cups = cups_in_progress(device.seats)
    context = {"form": form, "joining": joining, "cups": cups, "in_play": in_play}
    context["recent"] = [room for room in recent if room != in_play]
    context["levels"] = [known for game in GAMES.values() if (known := progress(device.who, game))]
    return render(request, "rooms/play.html", context)
