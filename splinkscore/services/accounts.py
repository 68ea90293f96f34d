"""Organisers, invitations, API tokens and scorekeepers' links."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Impossible
from splinkscore.models import ApiToken, Invitation, ScorekeeperLink, Tournament, User
from splinkscore.models.keys import digest, new_secret
from splinkscore.models.profiles import PlayerAccount, may_organise
from splinkscore.names import clean_name
from splinkscore.services.changes import Author, lock_tournament
from splinkscore.services.log import APP, note

INVITATION_LIFE = timedelta(days=7)
MOST_LINKS = 300


def invite(tournament: Tournament | None) -> str:
    """Returns the invitation's key, which is not stored and cannot be shown again."""
    key = new_secret()
    Invitation.objects.create(
        digest=digest(key), tournament=tournament, expires_at=timezone.now() + INVITATION_LIFE
    )
    return key


@transaction.atomic
def invite_first_organiser() -> str | None:
    """A key that replaces any earlier one, or None if the site has its administrator."""
    Invitation.objects.filter(tournament=None).delete()
    return None if User.objects.filter(is_superuser=True, is_active=True).exists() else invite(None)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


@transaction.atomic
def accept_invitation(invitation: Invitation, user: User) -> None:
    """`user` may be new and unsaved."""
    if not open_invitations().filter(pk=invitation.pk).delete()[0]:
        raise Conflict(_("This invitation has been used or withdrawn. Ask for a new one."))
    if invitation.tournament is None:
        user.is_staff = user.is_superuser = True
    user.save()
    PlayerAccount.objects.filter(user=user).delete()
    if invitation.tournament:
        invitation.tournament.organisers.add(user)
        note(invitation.tournament, Author.of(user), _("Joined as an organiser."))


def withdraw_invitation(invitation: Invitation) -> None:
    invitation.delete()


@transaction.atomic
def remove_organiser(tournament: Tournament, user: User, *, author: Author = APP) -> None:
    if not lock_tournament(tournament).organisers.exclude(pk=user.pk).exists():
        raise Conflict(_("A tournament needs at least one organiser."))
    tournament.organisers.remove(user)
    note(tournament, author, _("Removed the organiser %s.") % user)


@transaction.atomic
def issue_token(username: str) -> str:
    """Makes the organiser if need be. Only a digest of the token is stored."""
    user = User.objects.filter(username=username).first()
    if user is None:
        user = User(username=username)
        user.set_unusable_password()
        try:
            user.full_clean()
        except ValidationError as error:
            raise Impossible(*error.messages) from error
        user.save()
    elif not may_organise(user):
        raise Conflict(_("“%s” is a player’s account. Choose another name.") % username)
    token = f"splink_{new_secret()}"
    ApiToken.objects.create(user=user, digest=digest(token))
    return token


@transaction.atomic
def add_scorekeeper_link(
    tournament: Tournament, label: str, *, author: Author = APP
) -> ScorekeeperLink:
    if tournament.scorekeeper_links.filter(revoked_at=None).count() >= MOST_LINKS:
        raise Conflict(_("A tournament has at most %d scorekeeper links.") % MOST_LINKS)
    link = tournament.scorekeeper_links.create(label=clean_name(label, field="label"))
    note(tournament, author, _("Made the scorekeeper link “%s”.") % link)
    return link


@transaction.atomic
def revoke_scorekeeper_link(link: ScorekeeperLink, *, author: Author = APP) -> None:
    if ScorekeeperLink.objects.filter(pk=link.pk, revoked_at=None).update(
        revoked_at=timezone.now()
    ):
        note(link.tournament, author, _("Revoked the scorekeeper link “%s”.") % link)
