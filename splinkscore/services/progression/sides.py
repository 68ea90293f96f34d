"""The sides of a fixture's match. A mixer's side is two entrants and their players' team."""

from collections.abc import Sequence

from splinkscore.models import Entrant, Side, TeamMember
from splinkscore.services.players.teams import save_teams


def new_sides(sides: Sequence[Sequence[int]]) -> list[Side]:
    """Unsaved, one for each list of entrants, in the same few queries for any number."""
    entrants = Entrant.objects.filter(pk__in=[pk for side in sides for pk in side])
    teams = dict(entrants.values_list("pk", "team"))
    if all(len(side) == 1 for side in sides):
        return [Side(team_id=teams[pk], entrant_id=pk) for (pk,) in sides]
    members = TeamMember.objects.filter(team__in=teams.values()).select_related("player")
    player_of = {member.team_id: member.player for member in members}
    pairs = save_teams([""] * len(sides), [[player_of[teams[pk]] for pk in side] for side in sides])
    return [
        Side(team=team, entrant_id=one, partner_id=other)
        for team, (one, other) in zip(pairs, sides, strict=True)
    ]
