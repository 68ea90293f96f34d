"""Ties a typed name to the person who was chosen for it, so that nobody has to match them later.

The caller checks that the user knows that person (`web/people.py`).
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Appearance, Player, Profile, Tournament
from splinkscore.models.profiles import namesake_key, search_key
from splinkscore.queries.players.look_alikes import names_of
from splinkscore.queries.players.matching import ALIKE
from splinkscore.rosters import SOMEONE_NEW, Person
from splinkscore.services.clubs.names import people_named
from splinkscore.services.players import masking, records
from splinkscore.services.players.records.steps import lock_records


def lock_people(chosen: Iterable[Person]) -> None:
    """Keeps them from being merged or hidden meanwhile. Call it before locking a tournament."""
    if any(person is not None for person in chosen):
        lock_records()


def check_people(names: Sequence[str], people: Sequence[Person]) -> None:
    if people and len(people) != len(names):
        raise InvalidInput(Problem(_("Give one of “people” for each name."), "people"))


def profiles_of(chosen: Sequence[Person]) -> list[Profile | None]:
    """As they are now, after any merge. None where nobody known was chosen."""
    found = Profile.objects.select_related("merged_into").in_bulk(filter(None, chosen))
    profiles = (found.get(person) for person in chosen)
    return [profile and (profile.merged_into or profile) for profile in profiles]


def within_club(
    tournament: Tournament | None, names: Sequence[str], profiles: list[Profile | None]
) -> list[Profile | None]:
    """At a club's night everyone is one of its people. Anyone else is found or added by name."""
    if tournament is None or tournament.club is None:
        return profiles
    outside = [at for at, p in enumerate(profiles) if not p or p.club_id != tournament.club_id]
    named = people_named(tournament.club, [names[at] for at in outside])
    found = dict(zip(outside, named, strict=True))
    return [found.get(at, profile) for at, profile in enumerate(profiles)]


def new_players(
    names: Sequence[str], chosen: Sequence[Person], tournament: Tournament | None, *, is_demo: bool
) -> list[Player]:
    """A hidden person's name is never stored as a public one."""
    profiles = within_club(tournament, names, profiles_of(chosen))
    if tournament and tournament.club_id:
        check_once([profile.pk for profile in profiles if profile], tournament)
    elif tournament:
        for at, person in enumerate(chosen):
            if person == SOMEONE_NEW:
                profiles[at] = _namesake(names[at], tournament)
    players = [Player(is_demo=is_demo) for _name in names]
    for player, name, profile in zip(players, names, profiles, strict=True):
        player.set_name(name, hidden=bool(profile and profile.hidden and not profile.anonymised))
    Player.objects.bulk_create(players)
    Appearance.objects.bulk_create(
        Appearance(player=player, profile=profile, tournament=tournament)
        for player, profile in zip(players, profiles, strict=True)
        if profile
    )
    return players


def _namesake(name: str, tournament: Tournament) -> Profile | None:
    """A profile that is not suggested as anyone whom the organisers know by that name."""
    theirs = Tournament.objects.filter(organisers__in=tournament.organisers.all())
    alike = Profile.objects.filter(search_key=search_key(name), appearances__tournament__in=theirs)
    if not (others := set(alike)):
        return None
    profile = Profile(is_demo=tournament.is_demo).set_name(name)
    profile.save()
    profile.namesakes.add(*others)
    return profile


def people_in(tournament: Tournament) -> set[int]:
    """Those who are entered, have played, or wait for a partner."""
    waiting = Profile.objects.filter(singles__tournament=tournament).values_list("pk", flat=True)
    return {*tournament.appearances.values_list("profile", flat=True), *waiting}


def check_once(chosen: Sequence[Person], tournament: Tournament | None = None) -> None:
    """Refuses a person who is chosen twice, or is in the tournament already."""
    counts = Counter(filter(None, profiles_of(chosen)))
    here = people_in(tournament) if tournament and counts else set()
    for profile, count in counts.items():
        if profile.pk in here:
            message = _("%s is in this event already, and nobody can be in it twice.")
        elif count > 1:
            message = _("%s is chosen twice, and nobody can play twice.")
        else:
            continue
        raise InvalidInput(message % profile + " " + _("For a namesake, choose “Someone new”."))


def relink(player: Player, profile: Profile | None, tournament: Tournament) -> None:
    """Says who a player is; None is someone new. The records must be locked."""
    if old := Profile.objects.filter(appearances__player=player).first():
        records.recount(old)
    Appearance.objects.filter(player=player).delete()
    if profile:
        Appearance.objects.create(player=player, profile=profile, tournament=tournament)
        if profile.hidden and not profile.anonymised:
            masking.mask(profile)


def is_established(profile: Profile) -> bool:
    """Whether it stands for more than one typed name."""
    marked = profile.holder_id or profile.club_id or profile.name_chosen or profile.off_lists
    return bool(marked) or profile.appearances.count() > 1 or profile.claims.exists()


def goes_by(profile: Profile, name: str, *, misspelt: bool = False) -> bool:
    """Whether it is one of their names, or one with a surname added or left off."""
    words = [namesake_key(word) for word in name.split()]
    for known in names_of(profile):
        same_start = all(a == namesake_key(b) for a, b in zip(words, known.split(), strict=False))
        if same_start or namesake_key(known) == namesake_key(name):
            return True
        if misspelt and SequenceMatcher(None, search_key(known), search_key(name)).ratio() >= ALIKE:
            return True
    return False
