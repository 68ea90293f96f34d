"""Moving the waiting list up. Whatever frees a place before the draw calls `move_up`."""

from django.utils.translation import gettext as _

from splinkscore.models import Entrant, SignUp, Single, Tournament
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.places import places_in
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.players import links
from splinkscore.services.players.teams import create_teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.tournaments.log import APP, note


def move_up(tournament: Tournament) -> None:
    """First come, first in. Half a place goes to the first who came alone, to make up a team.

    The tournament must be locked.
    """
    if tournament.started or not (waiting := list(tournament.sign_ups.waiting())):
        return
    size, lines = tournament.team_size, entrant_lines(tournament, reveal=True)
    entered = {(line.own_name, *sorted(line.players)): line.pk for line in lines}
    alone: dict[tuple[str, ...], Single] = {("", s.name): s for s in tournament.singles.all()}
    seats, seed, moved = places_in(tournament).free_seats, len(lines), []
    if seats is None:
        seats = (MOST_ENTRANTS - seed) * size
    for row in waiting:
        names = (row.team, *sorted(row.players))
        if names in entered or names in alone:  # The organiser has typed them in meanwhile.
            give_place(row, alone.get(names) or Entrant.objects.get(pk=entered[names]))
        elif len(row.players) <= seats and not _entered_meanwhile(row):
            seats -= len(row.players)
            moved.append(row.entry.name)
            if len(row.players) < size:
                [profile] = links.profiles_of(row.entry.chosen)
                single = {"name": row.players[0], "level": row.level, "profile": profile}
                give_place(row, tournament.singles.create(**single))
            else:
                seed += 1
                [team] = create_teams(
                    [row.entry], is_demo=tournament.is_demo, tournament=tournament
                )
                give_place(row, tournament.entrants.create(team=team, seed=seed))
    if moved:
        create_seat_links(tournament)
        note(tournament, APP, _("Moved up from the waiting list: %s.") % ", ".join(moved))


def _entered_meanwhile(row: SignUp) -> bool:
    """One of them is in with another partner, so the row waits for the organiser."""
    chosen = {profile.pk for profile in links.profiles_of(row.people) if profile}
    return bool(chosen and chosen & links.people_in(row.tournament))


def give_place(row: SignUp, place: Entrant | Single, member: int | None = None) -> None:
    row.entrant, row.single = (place, None) if isinstance(place, Entrant) else (None, place)
    row.players, row.people, row.team, row.member = [], [], "", member
    row.save()
