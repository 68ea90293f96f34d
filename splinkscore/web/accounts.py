"""Becoming an organiser. Signing in and changing a password are Django's own views."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import UserCreationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from splinkscore.models import Invitation, User
from splinkscore.models.keys import digest
from splinkscore.services import accounts
from splinkscore.web import access


class SignUpForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)


@never_cache
@sensitive_post_parameters()
def open_invitation(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST uses the invitation up: chat apps fetch links to preview them."""
    invitation = get_object_or_404(accounts.open_invitations(), digest=digest(key))
    user = access.account(request.user)
    if user and request.method == "POST":
        accounts.accept_invitation(invitation, user)
        return _welcome(invitation)
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        user = form.save(commit=False)
        accounts.accept_invitation(invitation, user)
        auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
        return _welcome(invitation)
    return render(request, "accounts/invitation.html", {"invitation": invitation, "form": form})


def _welcome(invitation: Invitation) -> HttpResponse:
    if invitation.tournament:
        return redirect("entrants", invitation.tournament.public_id)
    return redirect("dashboard")
