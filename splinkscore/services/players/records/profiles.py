"""Giving everyone at a tournament a profile of their own, until an organiser says who they are."""

from collections.abc import Collection

from django.db.models import Exists, F, OuterRef

from splinkscore.models import Seat, TeamMember
from splinkscore.models.profiles import Appearance, Profile


def introduce(tournaments: Collection[int]) -> None:
    # Someone who was substituted is left only in the seats of the matches that they played.
    ways_in = (
        (TeamMember.objects.all(), "team__entrants__tournament"),
        (Seat.objects.all(), "side__entrant__tournament"),
    )
    strangers = {
        row
        for rows, path in ways_in
        for row in rows.filter(
            **{f"{path}__in": tournaments}, player__bot_level=None, player__appearance=None
        ).values_list("player", "player__name", "player__is_demo", path)
    }
    appearances = [
        Appearance(player_id=player, tournament_id=at, profile=Profile(is_demo=demo).call(name))
        for player, name, demo, at in sorted(strangers)
    ]
    Profile.objects.bulk_create(appearance.profile for appearance in appearances)
    Appearance.objects.bulk_create(appearances)
    _follow_mended_names(tournaments)


def _follow_mended_names(tournaments: Collection[int]) -> None:
    elsewhere = Appearance.objects.filter(profile=OuterRef("profile")).exclude(pk=OuterRef("pk"))
    mended = Appearance.objects.filter(
        ~Exists(elsewhere), tournament__in=tournaments, profile__name_chosen=False
    ).exclude(player__name=F("profile__name"))
    Profile.objects.bulk_update(
        [
            each.profile.call(each.player.name)
            for each in mended.select_related("profile", "player")
        ],
        ["name", "search_key"],
    )
