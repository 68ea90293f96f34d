"""Set deals: making them, and each device's tries at them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.games import DEFAULT_GAME
from splinkscore.games.scoring import ScoreFacts, rank
from splinkscore.models import Attempt, Deal, Match, Player, Room
from splinkscore.services.rooms.lifecycle import open_room

DAILY_STRENGTHS = (2, 1, 1, 2)
"""By seat, everyone playing alone. The first seat is the player's."""


def daily_deal(day: date) -> Deal:
    """Shuffled when someone first plays it, and kept from then on."""
    if day > timezone.localdate():
        raise Conflict(_("That day’s cards have not been shuffled yet."))
    table = {
        "game_key": DEFAULT_GAME.key,
        "options": dict(DEFAULT_GAME.clean_options({})),
        "team_size": 1,
        "strengths": DAILY_STRENGTHS,
    }
    return Deal.objects.get_or_create(day=day, defaults=table)[0]


@transaction.atomic
def begin_attempt(
    deal: Deal, who: str, lobby: Callable[[bool], Mapping[str, Any]], rival: Attempt | None = None
) -> Room:
    """The room of the device's unfinished try, or else of a new one.

    `lobby` is told whether the try counts, and gives the room's first entry.
    """
    own = _lock(deal).attempts.filter(who=who)
    if unfinished := Room.objects.filter(attempt__in=own.filter(score=None)).first():
        return unfinished
    counts = deal.day in (None, timezone.localdate()) and not own.exists()
    room = open_room(deal.game, lobby(counts), set_seed=deal.seed)
    rival = rival if rival and rival.who != who else None
    deal.attempts.create(who=who, counts=counts, room=room, rival=rival)
    return room


@transaction.atomic
def finish_attempt(room: Room, match_id: str | None, facts: Sequence[ScoreFacts]) -> None:
    """Only the first call for a room stores anything."""
    if attempt := Attempt.objects.select_for_update().filter(room=room, score=None).first():
        deal = attempt.deal
        attempt.score, attempt.place = _outcome(deal, facts)
        if match := Match.objects.with_sides().filter(public_id=match_id or "").first():
            attempt.player = match.seats[deal.seat].player
        attempt.save()


@transaction.atomic
def send_round(new: Deal, who: str, player: Player, facts: Sequence[ScoreFacts]) -> Attempt:
    """Keeps an ordinary round as a set deal, with its player's score as the first try at it."""
    table = ("game_key", "options", "team_size", "strengths", "number")
    defaults = {name: getattr(new, name) for name in table}
    deal = _lock(Deal.objects.get_or_create(seed=new.seed, seat=new.seat, defaults=defaults)[0])
    score, place = _outcome(deal, facts)
    return deal.attempts.first() or deal.attempts.create(
        who=who, counts=True, player=player, score=score, place=place
    )


def _lock(deal: Deal) -> Deal:
    return Deal.objects.select_for_update(no_key=True).get(pk=deal.pk)


def _outcome(deal: Deal, facts: Sequence[ScoreFacts]) -> tuple[int, int]:
    """The player's own score, and their side's place."""
    game, shape = deal.game, [deal.team_size] * (len(facts) // deal.team_size)
    options = game.clean_options(deal.options)
    sides = game.side_scores(options, shape, facts)
    places = rank(sides, lowest_wins=game.lowest_wins)
    return game.seat_scores(options, facts)[deal.seat], places[deal.seat // deal.team_size]
