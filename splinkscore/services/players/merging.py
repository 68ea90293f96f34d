"""Merging two profiles that are one person, and splitting them again. No score changes."""

from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Appearance, Profile, Season, Seat
from splinkscore.services.players import masking, records
from splinkscore.services.seasons.final import update_entrants
from splinkscore.services.tournaments.log import APP


def merge(pairs: Iterable[tuple[Profile, Profile]]) -> None:
    """Merge the second of each pair into the first: all of them, or none."""
    with records.editing():
        for keep, other in pairs:
            merge_pair(keep, other)


def merge_pair(keep: Profile, other: Profile) -> Profile:
    """Moves `other`'s events, claims and account to `keep`. Call it in `records.editing()`."""
    keep, other = current(keep), current(other)
    if keep == other:
        return keep
    _check_one_person(keep, other)
    # Both may have qualified for a final, which then follows the leaderboard.
    both = Season.objects.filter(final__appearances__profile=keep)
    finals = list(both.filter(final__appearances__profile=other).order_by("pk"))
    records.recount(other)
    other.appearances.update(profile=keep)
    other.singles.update(profile=keep)
    other.claims.exclude(user__in=keep.claims.values("user")).update(profile=keep)
    other.claims.all().delete()
    keep.namesakes.add(*other.namesakes.exclude(pk=keep.pk))
    other.namesakes.clear()
    Profile.objects.filter(Q(pk=other.pk) | Q(merged_into=other)).update(
        merged_into=keep, user=None, guardian=None, name="", search_key=""
    )
    keep.user_id, keep.hidden = keep.user_id or other.user_id, keep.hidden or other.hidden
    keep.unlisted |= other.unlisted
    keep.guardian_id = None if keep.user_id else keep.guardian_id or other.guardian_id
    keep.save(update_fields=["user", "guardian", "hidden", "unlisted"])
    for season in finals:
        update_entrants(season, author=APP)
    if keep.hidden:
        masking.mask(keep)
    if keep.holder_id:
        keep.claims.all().delete()
    return keep


def split(appearance: Appearance) -> Profile:
    """Moves one event to a new profile, and returns that. It is hidden if the old one is."""
    with records.editing():
        profile = current(appearance.profile)
        own = profile.appearances.filter(pk=appearance.pk)
        if not own.exists() or profile.appearances.count() < 2:
            raise Conflict(_("That event is already on a profile of its own."))
        if profile.anonymised:
            raise Conflict(_("An anonymised player cannot be changed any more."))
        new = Profile(hidden=profile.hidden, unlisted=profile.unlisted, is_demo=profile.is_demo)
        move_to_new_profile(profile, own, new.set_name(appearance.player.entered_name))
        new.namesakes.add(profile)
        return new


def tell_apart(groups: Iterable[Sequence[Profile]]) -> None:
    """Notes that each group's people are all different. They can still be merged by hand."""
    with records.editing():
        for group in groups:
            people = set(map(current, group))
            for person in people:
                person.namesakes.add(*people - {person})


def move_to_new_profile(
    profile: Profile, appearances: QuerySet[Appearance], new: Profile
) -> Profile:
    """Saves `new`, and moves these appearances to it. Call it in `records.editing()`."""
    records.recount(profile)
    new.save()
    appearances.update(profile=new)
    return new


def current(profile: Profile) -> Profile:
    """The profile as it is stored now or, if it was merged, the one that it was merged into."""
    found = Profile.objects.select_related("merged_into").filter(pk=profile.pk).first()
    if found is None:
        raise Conflict(_("That player has been removed meanwhile."))
    return found.merged_into or found


def _check_one_person(keep: Profile, other: Profile) -> None:
    names = {"one": keep, "other": other}
    if keep.anonymised or other.anonymised:
        raise InvalidInput(_("An anonymised player cannot be merged with anyone."))
    if keep.is_demo != other.is_demo:
        raise InvalidInput(_("A demo player cannot be merged with a real one."))
    if keep.holder_id and other.holder_id and keep.holder_id != other.holder_id:
        raise InvalidInput(_("%(one)s and %(other)s each have an account of their own.") % names)
    events = list(other.appearances.lasting().values_list("tournament", flat=True))
    same_event = keep.appearances.filter(tournament__in=list(filter(None, events)))
    # In steps: as one join, this can take PostgreSQL minutes when its statistics are stale.
    casual = list(keep.appearances.filter(tournament=None).values_list("player", flat=True))
    matches = list(Seat.objects.filter(player__in=casual).values_list("side__match", flat=True))
    same_match = Seat.objects.filter(side__match__in=matches, player__appearance__profile=other)
    waiting = [set(each.singles.values_list("tournament", flat=True)) for each in (keep, other)]
    own = {*waiting[0], *keep.appearances.values_list("tournament", flat=True)}
    waits_there = waiting[1] & own or waiting[0].intersection(events)
    if same_event.exists() or same_match.exists() or waits_there:
        message = _("%(one)s and %(other)s played at the same event, so they are two people.")
        raise InvalidInput(message % names)
