"""Template tags and filters, available in every template."""

import json
from collections.abc import Hashable
from functools import lru_cache

import segno
from django import template
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from splinkscore.models import Tournament
from splinkscore.models.keys import new_secret
from splinkscore.queries import deals
from splinkscore.queries.tournaments.entrants import hidden_entrants
from splinkscore.queries.tournaments.next_step import next_step
from splinkscore.web.device import Device
from splinkscore.web.device_names import friendly
from splinkscore.web.feeds.snapshot import Detail

register = template.Library()
register.simple_tag(next_step)
register.filter(friendly)

TONES = 8


@register.simple_tag(takes_context=True)
def form_tokens(context: template.Context) -> SafeString:
    """For every form that posts: its CSRF token, the id that makes it count once, and the page's
    fingerprint if it has one."""
    tokens = {"csrfmiddlewaretoken": context.get("csrf_token", ""), "submission": new_secret()}
    if "seen" in context:
        tokens["seen"] = context["seen"]
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', tokens.items())


@register.simple_tag
def detail(name: str, **variable: Hashable) -> SafeString:
    """Like `include … only` with one variable, but rendered once for each value."""
    return Detail(name, *variable.popitem()).html


@register.inclusion_tag("parts/hidden_names.html")
def hidden_names(tournament: Tournament | None) -> dict[str, object]:
    """Who is behind each code. Only for a page, or a part of one, that staff alone are given."""
    return {"entrants": hidden_entrants(tournament) if tournament else ()}


@register.inclusion_tag("deals/door.html")
def daily_door(request: HttpRequest) -> dict[str, object]:
    who = Device(request.session).who
    return {"streak": deals.streak(who), "own": deals.todays_try(who)} if who else {}


@register.simple_tag
def styles(*names: str) -> SafeString:
    links = ([static(f"css/{name}.css")] for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)


@register.simple_tag
def scripts(*names: str) -> SafeString:
    modules = ([static(f"js/{name}.js")] for name in names)
    return format_html_join("", '<script type="module" src="{}"></script>', modules)


@register.simple_tag
def icon(name: str) -> SafeString:
    sprite = static("img/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def symbol(key: str) -> SafeString:
    """A seat's mark: a number, or a picture. Keys ending in 2 add a second mark to a picture."""
    if key.isdigit():
        return format_html('<span class="symbol" aria-hidden="true"><b>{}</b></span>', key)
    again = format_html("<i>{}</i>", "II") if key.endswith("2") else ""
    picture = icon(key.removesuffix("2"))
    return format_html('<span class="symbol" aria-hidden="true">{}{}</span>', picture, again)


@register.simple_tag
@lru_cache(64)
def qr(url: str, label: str) -> SafeString:
    picture = segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    svg = mark_safe(picture)  # noqa: S308 - paths only; the text is encoded in them
    return format_html('<span class="qr" role="img" aria-label="{}">{}</span>', label, svg)


@register.filter
def tone(position: int) -> int:
    """Which of the stylesheet's colours a side takes."""
    return position % TONES


@register.filter
def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


@register.filter
def as_json(value: object) -> str:
    """For a data attribute. The template escapes it like any other text."""
    return json.dumps(value, cls=DjangoJSONEncoder)
