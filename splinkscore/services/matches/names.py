"""The names in a casual match: mending them, and noticing the same one twice."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from splinkscore.models import Appearance, Player, Profile, Seat, Side, Team, TeamMember
from splinkscore.names import likeness
from splinkscore.rosters import RosterEntry
from splinkscore.services.players.links import goes_by
from splinkscore.services.players.teams import clean_entry, delete_unused_teams


def same_name_questions(names: Sequence[str], before: Sequence[str] = ()) -> list[str]:
    """For each name that is newly repeated. Only pages ask: the API takes any names."""
    counts = Counter(map(likeness, names))
    counts = Counter({key: counts[key] for key in counts - Counter(map(likeness, before))})
    repeated = {likeness(name): name for name in reversed(names) if counts[likeness(name)] > 1}
    message = _("More than one player is called “%s”. An initial would tell them apart.")
    return [message % name for name in repeated.values()]


def rename_side(side: Side, names: Sequence[str]) -> None:
    """Rematches share their teams and players, so the side gets its own copy of what changes."""
    old, seats = side.team, list(side.seats.all())
    entry = clean_entry(RosterEntry(tuple(names), old.own_name))
    if entry.players == tuple(seat.player.name for seat in seats):
        return
    side.team = Team.objects.create()
    side.save(update_fields=["team"])
    for position, (seat, name) in enumerate(zip(seats, entry.players, strict=True)):
        if name != seat.player.name:
            _rename_seat(seat, name)
        TeamMember.objects.create(team=side.team, position=position, player=seat.player)
    side.team.set_own_name(old.entered_own_name, hidden=bool(old.private_name))
    side.team.save()
    delete_unused_teams([old.pk])


def _rename_seat(seat: Seat, name: str) -> None:
    player = seat.player
    if player.seats.exclude(pk=seat.pk).exists():
        seat.player = Player.objects.create(
            name=name, level=player.level, bot_level=player.bot_level, is_demo=player.is_demo
        )
        seat.save(update_fields=["player"])
    else:
        # A room's seat is its account's, and a club finds its people itself.
        chosen = Profile.objects.filter(appearances__player=player, hidden=False, club=None).first()
        if chosen and not seat.side.match.room_id and not goes_by(chosen, name, misspelt=True):
            chosen.appearances.filter(player=player).delete()
        player.set_name(name, hidden=bool(player.private_name))
        player.save(update_fields=["name", "private_name"])
        # In a club the name says who it is.
        Appearance.objects.filter(player=player, profile__club__isnull=False).delete()
