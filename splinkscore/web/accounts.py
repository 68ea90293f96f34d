"""Making an account, as a player or by invitation as an organiser, and signing in."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, UserCreationForm
from django.contrib.auth.views import LoginView, PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from splinkscore.models import User
from splinkscore.models.keys import digest
from splinkscore.models.profiles import may_organise
from splinkscore.services import accounts
from splinkscore.services.players import claims
from splinkscore.web import access
from splinkscore.web.clubs.links import bring_along
from splinkscore.web.forms import refusals_on
from splinkscore.web.rate_limits import Rate

NEW_ACCOUNTS = Rate("accounts", most=60, minutes=60)


class AccountForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)
        help_texts = {"username": _("Letters and digits, with no spaces.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and hard to guess.")
        self.fields["password2"].help_text = ""


class SignIn(LoginView):
    template_name = "accounts/login.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        bring_along(self.request)
        return response

    def get_default_redirect_url(self) -> str:
        return reverse("dashboard" if may_organise(access.signed_in(self.request)) else "account")


class ChangePassword(SuccessMessageMixin[PasswordChangeForm], PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")
    success_message = _("Your password is changed. Your other devices are signed out.")


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    """A player's account. It asks for no contact details, so it has none to give away."""
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            NEW_ACCOUNTS.spend(request)
            claims.open_account(user := form.save(commit=False))
            auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
            bring_along(request)
            onward = request.GET.get("next", "")
            ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
            return redirect(onward if ours else "account")
    return render(request, "accounts/sign_up.html", {"form": form})


@never_cache
@sensitive_post_parameters()
def open_invitation(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST uses the invitation up: chat apps fetch links to preview them."""
    invitation = get_object_or_404(accounts.open_invitations(), digest=digest(key))
    form = AccountForm(request.POST or None)
    if request.method == "POST" and (user := access.account(request.user)):
        accounts.accept_invitation(invitation, user)
    elif form.is_valid():
        accounts.accept_invitation(invitation, user := form.save(commit=False))
        auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])
        bring_along(request)
    else:
        return render(request, "accounts/invitation.html", {"invitation": invitation, "form": form})
    if invitation.tournament:
        return redirect("entrants", invitation.tournament.public_id)
    return redirect("dashboard")
