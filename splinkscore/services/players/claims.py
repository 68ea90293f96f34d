"""Players' own accounts, and the records that they claim."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Seat, User
from splinkscore.models.profiles import NOTE_LENGTH, Claim, PlayerAccount, Profile
from splinkscore.names import tidy
from splinkscore.queries.players.claims import outcome_of
from splinkscore.services.players import records
from splinkscore.services.players.merging import current, merge_pair, move_to_new_profile

MOST_CLAIMS = 10


def open_account(user: User) -> None:
    """`user` is new and unsaved."""
    try:
        with transaction.atomic():
            user.save()
            PlayerAccount.objects.create(user=user)
    except IntegrityError as error:
        raise InvalidInput(Problem(_("Somebody has just taken that name."), "username")) from error


def claim(
    user: User,
    profile: Profile,
    note: str,
    *,
    as_guardian: bool = False,
    same_as: Profile | None = None,
) -> None:
    """`same_as` is one of the account's people. Asking again replaces the claim."""
    if not 0 < len(note := tidy(note)) <= NOTE_LENGTH:
        message = _("Tell the organiser who you are, in up to %d characters.") % NOTE_LENGTH
        raise InvalidInput(Problem(message, "note"))
    with records.editing():
        profile = current(profile)
        if profile.is_demo:
            raise Conflict(_("This player is invented for the demo, so cannot be claimed."))
        _check_unclaimed(profile)
        if user.claims.exclude(profile=profile).count() >= MOST_CLAIMS:
            raise Conflict(_("You have %d claims waiting. Withdraw one first.") % MOST_CLAIMS)
        said = {"note": note, "as_guardian": as_guardian, "same_as": same_as}
        user.claims.update_or_create(profile=profile, defaults=said)


def approve(claim: Claim) -> None:
    """Gives the profile to the account. It is merged only with one that is the same person."""
    with records.editing():
        if not (waiting := Claim.objects.filter(pk=claim.pk).first()):
            raise Conflict(_("That claim has been withdrawn or decided meanwhile."))
        profile = waiting.profile
        _check_unclaimed(profile)
        joins, as_guardian = outcome_of(waiting)
        if joins:
            merge_pair(profile, joins)
        else:
            holder = {"guardian" if as_guardian else "user": claim.user}
            Profile.objects.filter(pk=profile.pk).update(**holder)
            profile.claims.all().delete()


def drop(claim: Claim) -> None:
    """For a claim that an organiser refuses, or that its maker withdraws."""
    Claim.objects.filter(pk=claim.pk).delete()


def release(profile: Profile) -> None:
    """Take a record back from an account, which keeps what it played while signed in."""
    with records.editing():
        profile = current(profile)
        Profile.objects.filter(pk=profile.pk).update(user=None, guardian=None)
        online = Seat.objects.filter(player__appearance__profile=profile)
        online = online.exclude(side__match__room=None)
        casual = profile.appearances.filter(tournament=None, player__in=online.values("player"))
        if profile.holder_id and (latest := casual.last()):
            own = Profile(hidden=profile.hidden, unlisted=True)
            own.user_id, own.guardian_id = profile.user_id, profile.guardian_id
            move_to_new_profile(profile, casual, own.set_name(latest.player.entered_name))


def _check_unclaimed(profile: Profile) -> None:
    if profile.holder_id or profile.anonymised:
        raise Conflict(_("This record is taken. If that is a mistake, tell the organiser."))
