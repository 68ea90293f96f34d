"""An account that anyone can make organises nothing, until it is invited to."""

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.errors import Conflict
from splinkscore.models import ApiToken
from splinkscore.models.keys import digest
from splinkscore.services import accounts
from tests.factories import TournamentFactory
from tests.seasons import player_account
from tests.web.roles import ROUTES, Site
from tests.web.routes.terms import ANYONE
from tests.web.test_roles import verdict
from tests.web.valid_forms import undone

pytestmark = pytest.mark.django_db


def test_a_player_gets_into_no_organisers_route(client):
    site = Site()
    client.force_login(player_account("player"))
    open_to_it = set()
    for route in (route for route in ROUTES if route.who != ANYONE):
        for method in route.methods:
            with undone(site):
                if verdict(getattr(client, method)(route.address(site))) != "kept out":
                    open_to_it.add(route.name)
    assert open_to_it == {"password", "claim", "dashboard"}
    assert client.get(reverse("dashboard")).url == reverse("account")


def test_a_player_has_no_token():
    ApiToken.objects.create(user=player_account(), digest=digest("old"))
    with pytest.raises(Conflict, match="player’s account"):
        accounts.issue_token("kid")
    assert Client(headers={"Authorization": "Bearer old"}).get("/api/v1/seasons").status_code == 401


def test_an_invitation_makes_a_player_an_organiser(client):
    client.force_login(player_account())
    client.post(reverse("go-invite", args=[accounts.invite(TournamentFactory())]))
    assert client.get(reverse("new-tournament")).status_code == 200
