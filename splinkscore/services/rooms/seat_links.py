"""Players' private links are made as they are entered, so the page that lists them only reads."""

from splinkscore.models import SeatLink, TeamMember, Tournament


def create_seat_links(tournament: Tournament) -> None:
    """For each entered player who has none. The tournament must be locked."""
    entered = TeamMember.objects.filter(team__entrants__tournament=tournament)
    linked = tournament.seat_links.values_list("player", flat=True)
    SeatLink.objects.bulk_create(
        SeatLink(tournament=tournament, player_id=player)
        for player in sorted(set(entered.values_list("player", flat=True)) - set(linked))
    )
