"""What a device has going in digital play."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from splinkscore.models import Entrant, Match, Room, SeatLink

GIVEN_UP_AFTER = timedelta(hours=6)
"""A match that everyone has left stays open, and would otherwise be offered for ever."""


def room_in_play(public_ids: Iterable[str]) -> Room | None:
    """Of these rooms, the casual one whose open match began last. Cups and deals have own doors."""
    return (
        Room.objects.filter(public_id__in=public_ids, tournament=None, set_seed="")
        .filter(
            matches__status=Match.Status.PLAYING,
            matches__created_at__gt=timezone.now() - GIVEN_UP_AFTER,
        )
        .order_by("matches__pk")
        .last()
    )


def cups_in_progress(link_ids: Iterable[str]) -> list[SeatLink]:
    """Of these links, each game's latest Bot Cup, if its player is still in it."""
    still_in = Entrant.objects.filter(
        tournament=OuterRef("tournament"), team__members__player=OuterRef("player"), place=None
    )
    # A Bot Cup is the one kind of tournament that has neither an organiser nor a club.
    links = SeatLink.objects.filter(
        public_id__in=link_ids, tournament__organisers=None, tournament__listed=False
    ).filter(tournament__club=None)
    cups = links.annotate(going=Exists(still_in)).select_related("tournament", "player")
    latest = {link.tournament.game_key: link for link in cups.order_by("pk")}
    return [link for link in latest.values() if link.going]
