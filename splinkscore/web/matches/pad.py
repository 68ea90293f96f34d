"""The score pad, and the one address that it posts to."""

from contextlib import suppress
from typing import Any, Literal

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from pydantic import ValidationError

from splinkscore.errors import Refusal
from splinkscore.models import Match
from splinkscore.services import decisions, rounds
from splinkscore.services.changes import Author
from splinkscore.web import access
from splinkscore.web.api.errors import as_impossible
from splinkscore.web.api.schemas import RoundIn
from splinkscore.web.errors import describe, status_of
from splinkscore.web.matches.snapshots import pad_snapshot
from splinkscore.web.sharing import share


class PadAction(RoundIn):
    action: Literal["record", "correct", "undo", "stop", "draw", "undo_decision"]
    cards: list[Any] | None = None
    seen: list[dict[str, Any]] | None = None
    """The round as this device last knew it."""
    scores: list[dict[str, Any]] = []


@require_safe
@never_cache
@ensure_csrf_cookie
def pad(request: HttpRequest, public_id: str) -> HttpResponse:
    _match, author = access.match_to_score(access.Visitor.of(request), public_id)
    match = access.match_to_watch(public_id)
    context = {
        "match": match,
        "author": author,
        "live": pad_snapshot(match),
        "rules": match.game.scoring.describe(match.options),
        "config": {
            "match": public_id,
            "url": reverse("pad-action", args=[public_id]),
            "options": match.options,
            "limits": match.game.scoring.limits(match.options),
        },
        "watch_link": share(request, match.get_absolute_url()),
    }
    if not match.fixture_id:
        context["score_link"] = share(request, reverse("go-score", args=[match.score_key]))
    return render(request, f"games/{match.game_key}/pad.html", context)


@require_POST
def act(request: HttpRequest, public_id: str) -> HttpResponse:
    """Answers with the match as it now is, refused or not, so the pad never needs its socket."""
    try:
        match, author = access.match_to_score(access.Visitor.of(request), public_id)
    except PermissionDenied as denial:
        return JsonResponse({"detail": str(denial), "code": "forbidden"}, status=403)
    except Http404:
        return JsonResponse({"detail": _("This match was deleted."), "code": "gone"}, status=404)
    body, status = {}, 200
    try:
        _carry_out(_parse(request.body), match, author)
    except Refusal as refusal:
        body, status = describe(refusal), status_of(refusal)
    now = pad_snapshot(access.match_to_watch(public_id))
    return JsonResponse(body | {"version": now.version, "parts": now.whole()}, status=status)


def _parse(body: bytes) -> PadAction:
    try:
        return PadAction.model_validate_json(body)
    except ValidationError as error:
        raise as_impossible(error.errors()) from error


def _carry_out(action: PadAction, match: Match, author: Author) -> None:
    how: dict[str, Any] = {
        "submission": action.submission,
        "author": author,
        "confirm": action.confirm,
    }
    if action.action == "undo":
        rounds.undo_round(match, action.number, seen=action.seen, **how)
    elif action.action == "undo_decision":
        decisions.undo_decision(match, action.number, **how)
    elif action.action == "stop":
        decisions.stop_match(match, **how)
    elif action.action == "draw":
        decisions.record_draw(match, action.cards, **how)
    elif action.action == "correct":
        rounds.correct_round(match, action.number, action.scores, seen=action.seen, **how)
    else:
        # Two tablets that agree on a round have nothing to ask anyone.
        with suppress(rounds.SameRoundAgain):
            rounds.record_round(match, action.number, action.scores, **how)
