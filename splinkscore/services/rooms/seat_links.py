"""Players' private links are made as they are entered, so the page that lists them only reads."""

from functools import partial

from django.db import transaction

from splinkscore import broadcast
from splinkscore.models import SeatLink, TeamMember, Tournament


def create_seat_links(tournament: Tournament) -> None:
    """For each entered player who has none. The tournament must be locked."""
    entered = TeamMember.objects.filter(team__entrants__tournament=tournament)
    linked = tournament.seat_links.values_list("player", flat=True)
    SeatLink.objects.bulk_create(
        SeatLink(tournament=tournament, player_id=player)
        for player in sorted(set(entered.values_list("player", flat=True)) - set(linked))
    )


def replace_seat_links(tournament: Tournament, only: SeatLink | None = None) -> None:
    """Devices that opened them lose their seats, even in mid-round. The tournament is locked."""
    links = tournament.seat_links.filter(pk=only.pk) if only else tournament.seat_links.all()
    for public_id in links.values_list("public_id", flat=True):
        transaction.on_commit(partial(broadcast.publish, broadcast.seat_link_topic(public_id)))
    links.delete()
    create_seat_links(tournament)
