"""Looking back: a round's replay and review, and a device's level over time."""

from collections.abc import Container
from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.models import Match
from splinkscore.queries.device_rounds import finished_rounds, progress
from splinkscore.rooms import review as reviews
from splinkscore.rooms.replay import FinishedRound, finished_round
from splinkscore.web import access
from splinkscore.web.device import Device

ROUNDS_SHOWN = 20


def round_to_watch(
    visitor: access.Visitor, public_id: str, number: int
) -> tuple[Match, FinishedRound]:
    """Every replay and review, in the pages and the API, is opened here."""
    match = access.match_to_watch(visitor, public_id)
    if not (played := finished_round(match, number)):
        raise Http404
    return match, played


def own_seats(visitor: access.Visitor, match: Match, played: FinishedRound) -> list[int]:
    who = match.room and access.id_in_room(visitor, match.room, visitor.seat_link(match.room))
    return [
        seat for seat, sitter in enumerate(played.lobby.dealt_in()) if who and sitter.who == who
    ]


@require_safe
def replay(request: HttpRequest, public_id: str, number: int) -> HttpResponse:
    """With `seat` and `moment`, it opens on that moment of the seat's review."""
    match, played = round_to_watch(access.Visitor.of(request), public_id, number)
    config = played.public() | {"game": match.game_key}
    context = {"match": match, "game": match.game, "number": number, "config": config}
    context["people"] = people = reviews.people(played)
    if (seat := _asked_for(request, "seat", people)) is not None:
        moments = dict(enumerate(reviews.review(match.game, played, seat).moments, 1))
        if moment := _asked_for(request, "moment", moments):
            config["moment"] = context["moment"] = asdict(moments[moment]) | {"seat": seat}
    return render(request, "rooms/replay.html", context)


@require_safe
@never_cache
def review(request: HttpRequest, public_id: str, number: int) -> HttpResponse:
    """Of the seat asked for, or else the visitor's own, or else the first person's."""
    visitor = access.Visitor.of(request)
    match, played = round_to_watch(visitor, public_id, number)
    if not (match.room and (people := reviews.people(played))):
        raise Http404
    link = visitor.seat_link(match.room)
    own = own_seats(visitor, match, played)
    if (seat := _asked_for(request, "seat", people)) is None:
        seat = min(own or people)
    context = {
        "match": match,
        "number": number,
        "seat": seat,
        "name": people[seat],
        "people": people,
        "played_here": bool(own),
        "sendable": seat in own,
        "room_address": link.address_in(match.room) if link else match.room.get_absolute_url(),
        "review": reviews.review(match.game, played, seat),
    }
    return render(request, "rooms/review.html", context)


@require_safe
@never_cache
def level(request: HttpRequest) -> HttpResponse:
    device, game = Device(request.session), GAMES.get(request.GET.get("game", ""), DEFAULT_GAME)
    rounds = list(finished_rounds(device.who, game).select_related("match__room")[:ROUNDS_SHOWN])
    last = rounds[0].match if rounds else None
    table = last.room if last and last.status == Match.Status.PLAYING else None
    context = {
        "game": game,
        "games": GAMES.values(),
        "progress": progress(device.who, game),
        "rounds": rounds,
        "table": table if table and table.public_id in device.rooms else None,
    }
    return render(request, "rooms/level.html", context)


def _asked_for(request: HttpRequest, name: str, known: Container[int]) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 and int(text) in known else None
