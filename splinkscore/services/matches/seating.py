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


def save_matches(lineups: Sequence[NewMatch]) -> None:
    players = defaultdict(list)
    teams = {side.team_id for lineup in lineups for side in lineup.sides}
    for team, player in TeamMember.objects.filter(team__in=teams).values_list("team", "player"):
        players[team].append(player)

    seats = []
    for lineup in lineups:
        for position, side in enumerate(lineup.sides):
            side.match, side.position = lineup.match, position
        sitters = [(side, player) for side in lineup.sides for player in players[side.team_id]]
        symbols = lineup.match.game.clean_symbols(len(sitters), lineup.symbols)
        seats += [
            Seat(side=side, player_id=player, position=position, symbol=symbols[position])
            for position, (side, player) in enumerate(sitters)
        ]
    Match.objects.bulk_create(lineup.match for lineup in lineups)
    Side.objects.bulk_create(side for lineup in lineups for side in lineup.sides)
    Seat.objects.bulk_create(seats)
