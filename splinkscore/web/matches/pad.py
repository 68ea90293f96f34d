"""The score pad, and the addresses that it talks to."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from pydantic import ValidationError

from splinkscore.bounds import Few, Json, Value
from splinkscore.errors import InvalidInput, Refusal
from splinkscore.models import Match
from splinkscore.queries.matches.void_reasons import why_removed
from splinkscore.services.author import Author
from splinkscore.services.matches import decisions, rounds
from splinkscore.services.matches.preconditions import Precondition
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.api.errors import as_invalid_input
from splinkscore.web.api.matches.schemas import RoundIn
from splinkscore.web.clubs.links import link_to_score, link_to_watch
from splinkscore.web.errors import describe, status_of
from splinkscore.web.matches.snapshots import pad_snapshot


class PadAction(RoundIn):
    action: Literal["record", "correct", "undo", "stop", "draw", "undo_decision"]
    cards: Few[Value] | None = None
    seen: Few[Json] | None = None
    """The round as this device last knew it."""
    basis: Precondition | None = None
    scores: Few[Json] = []


@require_safe
# Not `no-store`: with no network, Back can only come to a pad that the browser has kept.
@cache_control(private=True, no_cache=True)
@ensure_csrf_cookie
def pad(request: HttpRequest, public_id: str) -> HttpResponse:
    try:
        return _page(request, public_id)
    except Http404:
        context = _gone(public_id) | {"public_id": public_id}
        return render(request, "matches/gone.html", context, status=404)


@require_safe
@never_cache
@ensure_csrf_cookie
def state(request: HttpRequest, public_id: str) -> HttpResponse:
    """For a pad whose socket is down, which cannot tell a lost network from a lost match."""
    return _answer(request, public_id, lambda _match, _author: None)


@require_POST
def act(request: HttpRequest, public_id: str) -> HttpResponse:
    return _answer(
        request, public_id, lambda match, author: _carry_out(_parse(request), match, author)
    )


@one_moment()
def _page(request: HttpRequest, public_id: str) -> HttpResponse:
    _match, author = access.match_to_score(access.Visitor.of(request), public_id)
    match = access.match_to_watch(access.Visitor.of(request), public_id)
    context = {
        "match": match,
        "author": author,
        "live": pad_snapshot(match),
        "rules": match.game.scoring.describe(match.options),
        "config": {
            "match": public_id,
            "title": str(match),
            "url": reverse("pad-action", args=[public_id]),
            "state_url": reverse("pad-state", args=[public_id]),
            "options": match.options,
            "cut": match.cut,
            "side_score_range": match.side_score_range,
            "limits": match.game.scoring.limits(match.options),
        },
        "watch_link": link_to_watch(request, match),
    }
    if not match.fixture_id:
        context["score_link"] = link_to_score(request, match)
    return render(request, f"games/{match.game_key}/pad.html", context)


def _answer(
    request: HttpRequest, public_id: str, change: Callable[[Match, Author], None]
) -> JsonResponse:
    """Make the change. Even a refusal carries the current match, so the pad needs no socket."""
    body, status = {}, 200
    try:
        # A match takes several queries to read, and may be deleted between two of them.
        with one_moment():
            match, author = access.match_to_score(access.Visitor.of(request), public_id)
        try:
            change(match, author)
        except Refusal as refusal:
            body, status = describe(refusal), status_of(refusal)
        with one_moment():
            now = pad_snapshot(access.match_to_watch(access.Visitor.of(request), public_id))
            body |= {"version": now.version, "parts": now.whole()}
    except PermissionDenied as denial:
        return JsonResponse({"detail": str(denial), "code": "forbidden"}, status=403)
    except Http404:
        return JsonResponse(_gone(public_id), status=404)
    return JsonResponse(body, status=status)


def _gone(public_id: str) -> dict[str, Any]:
    if removed := why_removed(public_id):
        detail, url, label = removed.detail, removed.url, _("See what is on now")
    else:
        # Which of them is not said, since a stranger must not learn that a club's match exists.
        detail = _("This match was deleted, or the link that opened it was replaced.")
        url, label = reverse("home"), _("Front page")
    return {"detail": detail, "code": "gone", "onward": {"url": url, "label": label}}


def _parse(request: HttpRequest) -> PadAction:
    if request.content_type == "multipart/form-data":  # its body can be read only once
        raise InvalidInput(_("Send the round as JSON."))
    try:
        return PadAction.model_validate_json(request.body)
    except ValidationError as error:
        raise as_invalid_input(error.errors()) from error


def _carry_out(action: PadAction, match: Match, author: Author) -> None:
    how: dict[str, Any] = {
        "submission": action.submission,
        "author": author.at_a_page(),
        "confirm": action.confirm,
    }
    # Release 0.1.0 sends no basis, but numbers an ending or a draw by the rounds before it.
    basis = action.basis or Precondition(rounds=action.number)
    if action.action == "undo":
        rounds.undo_round(match, action.number, seen=action.seen, precondition=action.basis, **how)
    elif action.action == "undo_decision":
        decisions.undo_decision(match, action.number, precondition=action.basis, **how)
    elif action.action == "stop":
        decisions.stop_match(match, precondition=basis, **how)
    elif action.action == "draw":
        decisions.record_draw(match, action.cards, precondition=basis, **how)
    elif action.action == "correct":
        rounds.correct_round(
            match, action.number, action.scores, seen=action.seen, from_pad=True, **how
        )
    else:
        # If another tablet has sent the same scores for this round, that is no conflict.
        with suppress(rounds.SameRoundAgain):
            rounds.record_round(match, action.number, action.scores, from_pad=True, **how)
