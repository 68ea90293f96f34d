"""The live parts of a match's pages."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from django.urls import reverse

from splinkscore import broadcast
from splinkscore.models import Match, Seat
from splinkscore.queries.matches.chances import board_chances
from splinkscore.queries.matches.chart import chart
from splinkscore.queries.matches.scoreboard import scoreboard
from splinkscore.rooms.replay import deals
from splinkscore.web import access
from splinkscore.web.feeds.snapshot import Part, Snapshot
from splinkscore.web.feeds.viewer import Source


def scoreboard_snapshot(match: Match) -> Snapshot:
    context = _context(match)
    board = context["board"]
    context["chart"] = chart(
        [side.running for side in board.sides], board.goal, lowest_wins=match.game.lowest_wins
    )
    context["lines"] = list(zip(board.sides, context["chart"].lines, strict=True))
    context["chances"] = board_chances(match, board)
    if match.room:
        context["room"] = match.room.get_absolute_url()
        context["replays"] = [
            (number, reverse("replay", args=[match.public_id, number])) for number in deals(match)
        ]
    parts = {"scoreboard": Part("matches/feeds/scoreboard.html", context)}
    return Snapshot(f"/ws/matches/{match.public_id}/", match.version, parts)


def pad_snapshot(match: Match) -> Snapshot:
    context = _context(match)
    context["limits"] = match.game.scoring.limits(match.options)
    context["state"] = {
        "status": match.status,
        "sitting_out": match.sitting_out,
        "overtime": context["board"].overtime,
        "decisions": len(match.counted_decisions),
        "stopped_after": match.stopped_after,
        "amended_after": match.amended_after,
        "options": match.options,
        "head_starts": match.head_starts,
        "rounds": [round_.entries for round_ in match.counted_rounds],
        "sides": [
            {"name": side.name, "seats": [_seat_state(seat) for seat in side.seats]}
            for side in context["board"].sides
        ],
    }
    parts = {"outcome": Part("matches/feeds/pad.html", context)}
    return Snapshot(f"/ws/matches/{match.public_id}/pad/", match.version, parts)


def scoreboard_source(visitor: access.Visitor, public_id: str) -> Source:
    match = access.match_to_watch(visitor, public_id, with_scores=False)
    return _source(match, scoreboard_snapshot)


def pad_source(visitor: access.Visitor, public_id: str) -> Source:
    return _source(access.match_to_score(visitor, public_id)[0], pad_snapshot)


def _seat_state(seat: Seat) -> dict[str, Any]:
    symbol = {"symbol": seat.symbol, "symbol_name": seat.symbol_name}
    return {"position": seat.position, "name": seat.player.name, **symbol}


def _context(match: Match) -> dict[str, Any]:
    successors = (
        match.fixture.matches.exclude(status=Match.Status.VOID).exclude(pk=match.pk)
        if match.fixture
        else Match.objects.filter(rematch_of=match)
    )
    return {
        "board": scoreboard(match),
        "casual": not match.fixture_id,
        "game_key": match.game_key,
        "successor": successors.values_list("public_id", flat=True).first(),
    }


class _Latest:
    """A match's version now. Its pad and its scoreboard share one load, if either needs it."""

    def __init__(self, pk: int) -> None:
        self._row = Match.objects.filter(pk=pk)
        self.version = self._row.values_list("version", flat=True).get()

    @cached_property
    def match(self) -> Match:
        return self._row.with_scores().get()


def _source(match: Match, snapshot: Callable[[Match], Snapshot]) -> Source:
    guarded = match.home_club or (None if match.fixture_id else match)
    return Source(
        broadcast.match_topic(match.public_id),
        subject=partial(_Latest, match.pk),
        snapshot=lambda latest, _view: snapshot(latest.match),
        guard=guarded.public_id if guarded else "",
    )
