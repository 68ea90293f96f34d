"""Saving new matches with their sides and seats, any number in the same few queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from splinkscore.models import Match, Seat, Side, TeamMember


@dataclass(frozen=True)
class NewMatch:
    """An unsaved match and its unsaved sides, in order."""

    match: Match
    sides: Sequence[Side]
    symbols: Sequence[str] | None = None


def save_matches(new_matches: Sequence[NewMatch]) -> None:
    players = defaultdict(list)
    teams = {side.team_id for new in new_matches for side in new.sides}
    for team, player in TeamMember.objects.filter(team__in=teams).values_list("team", "player"):
        players[team].append(player)

    seats = []
    for new in new_matches:
        for position, side in enumerate(new.sides):
            side.match, side.position = new.match, position
        sitters = [(side, player) for side in new.sides for player in players[side.team_id]]
        symbols = new.match.game.clean_symbols(len(sitters), new.symbols)
        seats += [
            Seat(side=side, player_id=player, position=position, symbol=symbols[position])
            for position, (side, player) in enumerate(sitters)
        ]
    Match.objects.bulk_create(new.match for new in new_matches)
    Side.objects.bulk_create(side for new in new_matches for side in new.sides)
    Seat.objects.bulk_create(seats)
