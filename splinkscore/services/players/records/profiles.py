"""Gives everyone at a tournament a profile of their own, until an organiser says who they are."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from splinkscore.models import Appearance, Player, Profile, Seat, SignUp, TeamMember, Tournament
from splinkscore.services.players.records.steps import Steps

PLAYERS_A_STEP = 100


def create_missing(steps: Steps, tournament: QuerySet[Tournament]) -> None:
    tournament = tournament.filter(club=None)  # A club's night counts for its own people only.
    # Someone who was substituted is left only in the seats of the matches that they played.
    entered = (
        (TeamMember.objects.all(), "team__entrants__tournament"),
        (Seat.objects.all(), "side__entrant__tournament"),
    )
    tournament_of = {
        player: at
        for rows, path in entered
        for player, at in rows.filter(
            **{f"{path}__in": tournament}, player__bot_level=None, player__appearance=None
        ).values_list("player", path)
    }
    ids = sorted(tournament_of)
    for at in range(0, len(ids), PLAYERS_A_STEP):
        players = Player.objects.filter(pk__in=ids[at : at + PLAYERS_A_STEP]).order_by("pk")
        with steps.write(tournament):
            appearances = [
                Appearance(
                    player=player,
                    tournament_id=tournament_of[player.pk],
                    profile=_profile_for(player),
                )
                for player in players
            ]
            Profile.objects.bulk_create(appearance.profile for appearance in appearances)
            Appearance.objects.bulk_create(appearances)


def _profile_for(player: Player) -> Profile:
    """An imported file can bring a player who is hidden already."""
    profile = Profile(is_demo=player.is_demo, hidden=bool(player.private_name))
    return profile.set_name(player.entered_name)


def follow_renames(steps: Steps, tournament: QuerySet[Tournament]) -> None:
    """A profile with one event takes a corrected name from it, unless someone chose its name."""
    elsewhere = Appearance.objects.filter(profile=OuterRef("profile")).exclude(pk=OuterRef("pk"))
    appearances = Appearance.objects.filter(
        ~Exists(elsewhere), tournament__in=tournament, profile__name_chosen=False
    ).exclude(Q(player__name=F("profile__name")) | Q(player__private_name=F("profile__name")))
    if renamed := [
        each.profile.set_name(each.player.entered_name)
        for each in appearances.select_related("profile", "player")
    ]:
        with steps.write():
            Profile.objects.bulk_update(renamed, ["name", "search_key"])


def delete_unused(steps: Steps) -> None:
    # An outdated result must stay until the ratings after it have been marked for a replay.
    unused = Profile.objects.filter(appearances=None, results=None, user=None, merged_into=None)
    unused = unused.filter(club=None, guardian=None, singles=None)
    if not unused.exists():
        return
    # Someone who is only on a waiting list must still be hidden when they get a place.
    chosen = SignUp.objects.awaiting_known().values_list("people", flat=True)
    waiting = Profile.objects.filter(pk__in={pk for people in chosen for pk in people if pk})
    unused = unused.exclude(pk__in=[each.merged_into_id or each.pk for each in waiting])
    if unused.exists():
        with steps.write():
            unused.delete()
