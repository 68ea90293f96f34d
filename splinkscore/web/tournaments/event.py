"""What a tournament's link carries beside its page: the logo, a preview and a calendar file."""

from contextlib import suppress
from datetime import UTC, date, timedelta
from functools import lru_cache
from io import BytesIO

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event
from PIL import Image, ImageDraw

from splinkscore.models import Logo, Tournament
from splinkscore.web import access
from splinkscore.web.sharing import share
from splinkscore.web.tournaments.downloads import attachment

CALENDAR_HOURS = timedelta(hours=3)
A_WEEK = 7 * 24 * 3600
PREVIEW_SIZE = (1200, 630)
LOGO_SIDE = 400
APP_ICON = settings.PACKAGE_DIR / "static" / "img" / "icon-512.png"
NIGHT = "#221a4a"
CARDS = (("#1f6fe5", -400, 16), ("#12874a", 400, -16), ("#f07c12", -250, 8), ("#7d3fe0", 250, -8))
"""The fan behind the logo: each card's colour, distance from the middle, and tilt."""


@require_safe
def logo(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    picture = get_object_or_404(Logo, tournament=tournament).picture
    return _picture(request, tournament, picture, "image/webp")


@require_safe
def preview(request: HttpRequest, public_id: str) -> HttpResponse:
    """It shows no names, because a chat keeps its copy after someone has asked to be hidden."""
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    own = Logo.objects.filter(tournament=tournament).first()
    return _picture(request, tournament, _draw_preview(own.picture if own else b""), "image/jpeg")


def _picture(request: HttpRequest, tournament: Tournament, data: bytes, kind: str) -> HttpResponse:
    response = HttpResponse(data, content_type=kind)
    current = request.GET.get("v") == tournament.logo_version
    patch_cache_control(response, private=True, max_age=A_WEEK if current else 0)
    return response


@lru_cache(32)
def _draw_preview(own_logo: bytes) -> bytes:
    """All that matters is in the middle, since some chats crop it to a square."""
    canvas = Image.new("RGB", PREVIEW_SIZE, NIGHT)

    def lay(piece: Image.Image, right: int = 0, down: int = 0) -> None:
        left, top = (canvas.width - piece.width) // 2, (canvas.height - piece.height) // 2
        canvas.paste(piece, (left + right, top + down), piece)

    for colour, right, tilt in CARDS:
        card = _card((260, 380), colour).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        lay(card, right, abs(tilt) * 3)
    lay(_card((480, 480), "#fff"))
    with Image.open(BytesIO(own_logo) if own_logo else APP_ICON) as source:
        width, height = (max(1, side * LOGO_SIDE // max(source.size)) for side in source.size)
        lay(source.convert("RGBA").resize((width, height)))
    canvas.save(file := BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _card(size: tuple[int, int], colour: str) -> Image.Image:
    """Drawn large and then reduced, which smooths its corners."""
    card = Image.new("RGBA", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(card).rounded_rectangle(
        (4, 4, card.width - 4, card.height - 4), 64, colour, "#fff", 16
    )
    return card.reduce(2)


@require_safe
def calendar(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    if tournament.date is None:
        raise Http404(_("This event has no date yet."))
    url = share(request, tournament.get_absolute_url()).url
    start: date = tournament.date
    length = timedelta(days=1)
    if tournament.starts_at:
        with suppress(OverflowError):  # On the first and last days that a date can hold.
            start, length = tournament.starts_at.astimezone(UTC), CALENDAR_HOURS
    event = Event()
    # The same id and a higher number make a calendar replace the copy that it has.
    event.add("uid", f"{tournament.public_id}@splinkscore")
    event.add("sequence", tournament.version)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", start)
    event.add("duration", length)
    event.add("summary", tournament.name)
    event.add("description", f"{tournament.description}\n\n{url}".strip())
    event.add("url", url)
    if tournament.place:
        event.add("location", tournament.place)
    file = Calendar(version="2.0", prodid="-//splinkscore//EN")
    file.add_component(event)
    return attachment(tournament, "event.ics", file.to_ical(), "text/calendar; charset=utf-8")
