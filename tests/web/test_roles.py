import copy
import re

import pytest
from django.db import transaction
from django.test import Client

from splinkscore.services.accounts import issue_token
from splinkscore.web.api.root import api
from tests.web.roles import API_BODIES, ROLES, ROUTES, Site, route_names

pytestmark = pytest.mark.django_db


def gets_in(browser, method, address, **extra):
    """Tries it, and takes back whatever that changed."""
    cookies = copy.deepcopy(browser.cookies)
    with transaction.atomic():
        response = getattr(browser, method)(address, **extra)
        transaction.set_rollback(True)
    browser.cookies = cookies
    assert response.status_code not in (405, 500), address
    to_sign_in = re.search(r"(sign-in|login)/\?next", response.headers.get("Location", ""))
    return response.status_code not in (401, 403, 404) and not to_sign_in


def test_every_route_is_in_the_table():
    assert set(route_names()) - {route.name for route in ROUTES} == {"no-route"}


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_into_its_own_routes_only(role):
    site = Site()
    wrong = [
        (method, route.name, route.args)
        for route in ROUTES
        for method in route.methods
        if gets_in(site.browsers[role], method, route.address(site)) != (role in route.who)
    ]
    assert wrong == []


def test_routes_that_change_things_refuse_get_and_need_the_csrf_token():
    site = Site()
    careless = Client(enforce_csrf_checks=True)
    careless.force_login(site.users["organiser"])
    for route in (route for route in ROUTES if "post" in route.methods):
        assert careless.post(route.address(site)).status_code == 403, route.name
        if "get" not in route.methods:
            assert careless.get(route.address(site)).status_code == 405, route.name


def api_operations(site):
    for path, methods in api.get_openapi_schema()["paths"].items():
        own = site.match if "/matches/" in path else site.tournament
        address = re.sub(
            r"{(\w+)}", lambda m: str(getattr(site, m[1], 1)), path.replace("{id}", own)
        )
        for method in methods:
            yield method, address, "{id}" in path


def test_the_api_takes_tokens_and_no_cookies():
    site = Site()
    for method, address, _owned in api_operations(site):
        for browser in site.browsers.values():
            assert getattr(browser, method)(address).status_code == 401, address


@pytest.mark.parametrize("role", ["other organiser", "administrator"])
def test_a_token_changes_only_its_owners_things(role):
    site = Site()
    own, other = (
        Client(headers={"Authorization": f"Bearer {issue_token(site.users[who].username)}"})
        for who in ("organiser", role)
    )
    for method, address, owned in api_operations(site):
        if owned and method != "get":
            sent = {"data": {}, "content_type": "application/json"}
            assert gets_in(own, method, address, **sent), address
            # Bodies are read before access is checked, so give each one that it accepts.
            statuses = {
                getattr(other, method)(address, body, "application/json").status_code
                for body in API_BODIES
            }
            assert statuses - {422} == {403}, address
