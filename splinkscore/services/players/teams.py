"""Creating, renaming and deleting teams. Every side and every entrant has one."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import prefetch_related_objects

from splinkscore.models import Entrant, Player, Seat, Side, Team, TeamMember, Tournament
from splinkscore.models.profiles import mentions
from splinkscore.names import clean_name
from splinkscore.rosters import RosterEntry, chosen_in
from splinkscore.services.players.links import check_people, new_players


def clean_entry(entry: RosterEntry) -> RosterEntry:
    check_people(entry.players, entry.people)
    return replace(
        entry,
        players=tuple(clean_name(name, field="players") for name in entry.players),
        team=clean_name(entry.team, field="team") if entry.team.strip() else "",
    )


def create_teams(
    entries: Sequence[RosterEntry], *, is_demo: bool = False, tournament: Tournament | None = None
) -> list[Team]:
    """`tournament` is where those who were chosen appear, unless it is a casual match."""
    entries = [clean_entry(entry) for entry in entries]
    names = [name for entry in entries for name in entry.players]
    players = iter(new_players(names, chosen_in(entries), tournament, is_demo=is_demo))
    members = [[next(players) for _name in entry.players] for entry in entries]
    return save_teams([entry.team for entry in entries], members)


def save_teams(own_names: Sequence[str], members: Sequence[Sequence[Player]]) -> list[Team]:
    """A team for each name, which may be empty, and each list of saved players."""
    teams = Team.objects.bulk_create(map(_team, own_names, members))
    TeamMember.objects.bulk_create(
        TeamMember(team=team, position=position, player=player)
        for team, players in zip(teams, members, strict=True)
        for position, player in enumerate(players)
    )
    return teams


def _team(name: str, players: Sequence[Player]) -> Team:
    """A name that would give a hidden player away is hidden too."""
    hidden = mentions(name, (player.private_name for player in players))
    own, private = ("", name) if hidden else (name, "")
    shown = RosterEntry(tuple(player.name for player in players), own).name
    return Team(own_name=own, private_name=private, name=shown)


def rename_team(team: Team, entry: RosterEntry) -> None:
    """Whoever is hidden stays hidden, and so does a team that is named after them."""
    entry = clean_entry(entry)
    prefetch_related_objects([team], "members__player")
    players = team.players
    for player, name in zip(players, entry.players, strict=True):
        player.set_name(name, hidden=bool(player.private_name))
    Player.objects.bulk_update(players, ["name", "private_name"])
    named_after = mentions(entry.team, (player.private_name for player in players))
    team.set_own_name(entry.team, hidden=named_after or bool(team.private_name))
    team.save(update_fields=["name", "own_name", "private_name"])
    # Their pairs in a mixer, and their team from before a substitution.
    others = Team.objects.filter(members__player__in=players, own_name="").exclude(pk=team.pk)
    renamed = list(others.distinct().prefetch_related("members__player"))
    for other in renamed:
        other.name = RosterEntry(tuple(player.name for player in other.players)).name
    Team.objects.bulk_update(renamed, ["name"])


def team_with_substitute(team: Team, position: int, joining: Player) -> Team:
    """A new team under the same name, in which another player stands in for one of the old."""
    players = team.players
    players[position] = joining
    [new] = save_teams([team.own_name], [players])
    new.private_name = new.private_name or team.private_name
    new.save(update_fields=["private_name"])
    return new


def delete_unused_teams(team_ids: Sequence[int]) -> None:
    """Forget teams, and their players, that are in no tournament and no match."""
    # One table a query. Joined, these can take PostgreSQL minutes on rows it has not yet analysed.
    teams = set(team_ids)
    for user in (Entrant, Side):
        teams -= set(user.objects.filter(team__in=teams).values_list("team", flat=True))
    players = set(TeamMember.objects.filter(team__in=teams).values_list("player", flat=True))
    Team.objects.filter(pk__in=teams).delete()
    for holder in (TeamMember, Seat):
        players -= set(holder.objects.filter(player__in=players).values_list("player", flat=True))
    Player.objects.filter(pk__in=players).delete()
