"""Organisers, invitations, API tokens and scorekeepers' links."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import ApiToken, Invitation, ScorekeeperLink, Tournament, User
from splinkscore.models.keys import digest, new_secret
from splinkscore.models.profiles import PlayerAccount, may_organise
from splinkscore.names import clean_name
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments.log import APP, note

INVITATION_LIFE = timedelta(days=7)
MOST_LINKS = 300


@transaction.atomic
def invite(tournament: Tournament | None, *, by: User | None = None) -> str:
    """Returns the invitation's key. The invitation holds only its digest."""
    if tournament and by:
        _lock_as_organiser(tournament, by)
    key, expires_at = new_secret(), timezone.now() + INVITATION_LIFE
    Invitation.objects.create(
        digest=digest(key), tournament=tournament, expires_at=expires_at, made_by=by
    )
    return key


@transaction.atomic
def invite_first_organiser() -> str | None:
    """A key that replaces any earlier one, or None if the site has its administrator."""
    Invitation.objects.filter(tournament=None).delete()
    return None if User.objects.filter(is_superuser=True, is_active=True).exists() else invite(None)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).exclude(
        made_by__is_active=False
    )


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
    """Their unused invitations end too. Their scorekeeper links go on, as tablets may be in use."""
    if not lock_tournament(tournament).organisers.exclude(pk=user.pk).exists():
        raise Conflict(_("A tournament needs at least one organiser."))
    tournament.organisers.remove(user)
    invitations_by(user, tournament).delete()
    note(tournament, author, _("Removed the organiser %s.") % user)


def invitations_by(user: User, tournament: Tournament) -> QuerySet[Invitation]:
    """With those whose maker was not recorded, which may be theirs."""
    return open_invitations().filter(Q(made_by=user) | Q(made_by=None), tournament=tournament)


def links_by(user: User, tournament: Tournament) -> QuerySet[ScorekeeperLink]:
    return tournament.scorekeeper_links.filter(made_by=user, revoked_at=None)


def _lock_as_organiser(tournament: Tournament, user: User) -> None:
    if not lock_tournament(tournament).organisers.filter(pk=user.pk).exists():
        raise Conflict(_("You are no longer an organiser of this tournament."))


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
            raise InvalidInput(*error.messages) from error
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
    if author.user:
        _lock_as_organiser(tournament, author.user)
    if tournament.scorekeeper_links.filter(revoked_at=None).count() >= MOST_LINKS:
        raise Conflict(_("A tournament has at most %d scorekeeper links.") % MOST_LINKS)
    link = tournament.scorekeeper_links.create(
        label=clean_name(label, field="label"), made_by=author.user
    )
    note(tournament, author, _("Made the scorekeeper link “%s”.") % link)
    return link


@transaction.atomic
def revoke_scorekeeper_link(link: ScorekeeperLink, *, author: Author = APP) -> None:
    if ScorekeeperLink.objects.filter(pk=link.pk, revoked_at=None).update(
        revoked_at=timezone.now()
    ):
        note(link.tournament, author, _("Revoked the scorekeeper link “%s”.") % link)
