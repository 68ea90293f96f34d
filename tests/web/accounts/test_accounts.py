import logging
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from splinkscore.logs import SecretlessFormatter
from splinkscore.models import Invitation, User
from splinkscore.services import accounts
from tests.factories import PASSWORD, TournamentFactory, UserFactory

pytestmark = pytest.mark.django_db


def sign_up(address, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post(address, form)


def test_the_first_organisers_link_works_once():
    stale, key = accounts.invite_first_organiser(), accounts.invite_first_organiser()
    address = reverse("go-invite", args=[key])
    assert sign_up(reverse("go-invite", args=[stale]), "early").status_code == 404
    assert Client().get(address).status_code == 200
    assert sign_up(address, "first").status_code == 302
    assert sign_up(address, "second").status_code == 404
    assert User.objects.get().is_superuser
    assert accounts.invite_first_organiser() is None


def test_an_invited_organiser_runs_that_tournament_only(desk, organiser):
    shared, _private = TournamentFactory.create_batch(2, organiser=organiser)
    page = desk.post(reverse("invite", args=[shared.public_id]), follow=True).text
    sign_up(re.search(r"/go/invite/\w+/", page)[0], "helper")
    helper = User.objects.get(username="helper")
    assert (list(helper.tournaments.all()), helper.is_staff) == ([shared], False)


def test_an_invitation_expires():
    key = accounts.invite(TournamentFactory())
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert sign_up(reverse("go-invite", args=[key]), "late").status_code == 404


def test_the_last_organiser_cannot_leave(desk, organiser):
    address = reverse(
        "remove-organiser", args=[TournamentFactory(organiser=organiser).public_id, organiser.pk]
    )
    assert desk.post(address).status_code == 409


def test_wrong_passwords_lock_out_that_name_only(client):
    target, other = UserFactory.create_batch(2)

    def sign_in(user, password):
        form = {"username": user.username, "password": password}
        return client.post(reverse("login"), form).status_code

    assert [sign_in(target, "wrong") for _try in range(5)] == [200, 200, 200, 200, 429]
    assert (sign_in(target, PASSWORD), sign_in(other, PASSWORD)) == (429, 302)


def test_a_token_makes_an_account_that_no_password_opens():
    accounts.issue_token("robot")
    assert not User.objects.get().has_usable_password()


def test_pages_carry_a_policy_that_allows_no_inline_code(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_secret_links_stay_out_of_the_log():
    record = logging.makeLogRecord({"msg": "Error at %s", "args": ("/go/keep/abcdef234567/",)})
    assert SecretlessFormatter().format(record) == "Error at /go/keep/…/"


def test_a_removed_organiser_cannot_come_back_by_their_own_invitation(desk, organiser):
    event, rogue, browser = TournamentFactory(organiser=organiser), UserFactory(), Client()
    event.organisers.add(rogue)
    browser.force_login(rogue)
    page = browser.post(reverse("invite", args=[event.public_id]), follow=True).text
    theirs, unrecorded = re.search(r"/go/invite/(\w+)/", page)[1], accounts.invite(event)
    mine = accounts.invite(event, by=organiser)
    browser.post(reverse("people", args=[event.public_id]), {"label": "Back door"})

    remove = reverse("remove-organiser", args=[event.public_id, rogue.pk])
    question = desk.post(remove).text
    assert "2 unused invitations will end" in question
    assert "“Back door”" in question
    after = desk.post(remove, {"confirm": ""}, follow=True).text
    assert f"Made by {rogue.username}, who is no longer an organiser" in after

    for key in (theirs, unrecorded):
        assert browser.post(reverse("go-invite", args=[key])).status_code == 404
    assert list(event.organisers.all()) == [organiser]
    assert Client().get(reverse("go-invite", args=[mine])).status_code == 200


def test_an_invitation_ends_when_its_makers_account_is_switched_off(client, organiser):
    key = accounts.invite(TournamentFactory(organiser=organiser), by=organiser)
    User.objects.filter(pk=organiser.pk).update(is_active=False)
    assert client.get(reverse("go-invite", args=[key])).status_code == 404


def test_a_changed_password_is_confirmed(desk):
    fields = {"old_password": PASSWORD} | {f"new_password{n}": "quite another one" for n in (1, 2)}
    assert "Your password is changed" in desk.post(reverse("password"), fields, follow=True).text
