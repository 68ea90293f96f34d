import re
from uuid import uuid4

import pytest
from django.test import Client

from splinkscore.models import Match
from tests.factories import scores
from tests.soak import scaled
from tests.web.roles import ROLES, ROUTES, Site, route_names
from tests.web.routes.terms import ANYONE
from tests.web.valid_forms import prepare, undone

pytestmark = pytest.mark.django_db


def verdict(response):
    """Only a success counts as getting in. A form that is refused for its content is neither."""
    to_sign_in = re.search(r"(sign-in|login)/\?next", response.headers.get("Location", ""))
    if to_sign_in or response.status_code in (401, 403, 404):
        return "kept out"
    posted_a_form = response.wsgi_request.POST
    if response.status_code in ((204,) if posted_a_form else (200, 204, 302)):
        return "let in"
    return f"{response.status_code} {response.text[:200]}"


def roles_to_try(route):
    """All of them; but where nobody is kept out, a stranger and one more in turn."""
    if route.who != ANYONE:
        return ROLES
    return scaled(("spectator", ROLES[1 + ROUTES.index(route) % (len(ROLES) - 1)]), ROLES)


def wrong_verdicts(site, route, send):
    wrong = []
    for role in roles_to_try(route):
        with undone(site):
            got = verdict(send(site.browsers[role]))
        if got != ("let in" if role in route.who else "kept out"):
            wrong.append((route.name, route.args, role, got))
    return wrong


def test_every_route_is_in_the_table():
    assert set(route_names()) - {route.name for route in ROUTES} == {"no-route"}


@pytest.mark.soak
@pytest.mark.slow
def test_each_role_sees_its_own_pages_only():
    site, wrong = Site(), []
    for route in (route for route in ROUTES if "get" in route.methods):
        wrong += wrong_verdicts(site, route, lambda b, r=route: b.get(r.address(site)))
    assert wrong == []


@pytest.mark.soak
@pytest.mark.slow
def test_each_role_can_send_its_own_forms_only():
    site, wrong = Site(), []
    for route in (r for r in ROUTES if "post" in r.methods and r.name != "pad-action"):
        with undone(site) as prepared:
            wrong += wrong_verdicts(prepared, route, prepare(prepared, route))
    assert wrong == []


def test_only_scorers_change_a_round():
    site = Site()
    body = {"action": "correct", "number": 1, "submission": str(uuid4()), "confirm": True}
    body["scores"] = scores((34, 0), (34, 0), (2, 2), (2, 2))
    for route in (route for route in ROUTES if route.name == "pad-action"):

        def send(browser, address=route.address(site)):  # noqa: B008
            return browser.post(address, body, "application/json")

        assert wrong_verdicts(site, route, send) == []
        send(site.browsers[min(route.who)])
        match = Match.objects.get(public_id=getattr(site, route.args[0]))
        assert match.sides.first().total == 68


def test_routes_that_change_things_refuse_get_and_need_the_csrf_token():
    site = Site()
    careless = Client(enforce_csrf_checks=True)
    careless.force_login(site.users["organiser"])
    for route in (route for route in ROUTES if "post" in route.methods):
        assert careless.post(route.address(site)).status_code == 403, route.name
        if "get" not in route.methods:
            assert careless.get(route.address(site)).status_code == 405, route.name
