"""Says which of a club's people sits in each seat of its matches, so that they get results."""

import re
from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Appearance, Checkpoint, Match, Player, Profile
from splinkscore.services.clubs.names import lock_club, people_named


def seat_people(match: Match, *, strict: bool = True) -> None:
    """Goes by name, for the seats that have nobody yet. Call it in the match's transaction.

    Nobody can have two seats. That is refused or, if not `strict`, those seats stay anonymous.
    """
    if match.club is None:
        return
    club = lock_club(match.club)
    players = list(Player.objects.filter(seats__side__match=match, bot_level=None).order_by("pk"))
    # Or a private match would reach the record of someone outside the club.
    Appearance.objects.filter(player__in=players).exclude(profile__club=club).delete()
    seated = dict(Appearance.objects.filter(player__in=players).values_list("player", "profile"))
    unknown = [player for player in players if player.pk not in seated]
    if match.room_id:
        known = set(club.people.values_list("name", flat=True))
        unknown = [each for each in unknown if each.name in known or not is_stand_in(each.name)]
    people = people_named(club, [player.name for player in unknown])
    seats = Counter([*seated.values(), *(person.pk for person in people)])
    if strict and (twice := [person for person in people if seats[person.pk] > 1]):
        message = _("%s cannot have two seats. If they are two people, add an initial.")
        raise InvalidInput(Problem(message % twice[0], "sides"))
    Appearance.objects.bulk_create(
        Appearance(player=player, profile=person)
        for player, person in zip(unknown, people, strict=True)
        if seats[person.pk] == 1
    )
    _remember_levels(unknown, people)
    Checkpoint.objects.get_or_create(match=match)


def is_stand_in(name: str) -> bool:
    """Whether it is what a room calls someone who gave no name, or whose name is hidden."""
    numbered = re.escape(_("Player %s")).replace("%s", r"(\d+|[0-9A-Z]{4})")
    return name in (_("Host"), _("Guest")) or bool(re.fullmatch(numbered, name))


def _remember_levels(players: Sequence[Player], people: Sequence[Profile]) -> None:
    stated = []
    for player, person in zip(players, people, strict=True):
        if player.level and player.level != person.level:
            person.level = player.level
            stated.append(person)
    Profile.objects.bulk_update(stated, ["level"])
