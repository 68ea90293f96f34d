"""Every route that the site has is tried on a night, so a new one is covered too."""

import re

import pytest
from asgiref.sync import async_to_sync
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from splinkscore.models import Appearance, Revision, Tournament
from splinkscore.rooms import opening
from splinkscore.services import accounts
from splinkscore.services.clubs.setup import create_club, replace_link
from splinkscore.services.nights.setup import NightSetup
from splinkscore.services.nights.starting import start_night
from splinkscore.services.players import records
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.logos import encode_logo, set_logo
from splinkscore.services.tournaments.setup import update_tournament
from splinkscore.web import sockets
from tests import factories as f
from tests import nights
from tests.pictures import picture
from tests.web.sockets import connect

pytestmark = pytest.mark.django_db
MADE_UP = "a" * 12
SECRET = "Secret"


def routes(patterns=None, before="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if not isinstance(each, URLResolver):
            yield before + str(each.pattern), each.name
        elif each.namespace != "admin":
            yield from routes(each.url_patterns, before + str(each.pattern))


class Secrets:
    """A night with one of everything, and the id that each kind of address would name."""

    def __init__(self):
        self.club = create_club(f"{SECRET} club")
        names = [f"{SECRET} {name}" for name in nights.PEOPLE[:8]]
        self.night = night = start_night(self.club, names, NightSetup(), author=f.DIRECTOR)
        update_tournament(night, {"name": f"{SECRET} night", "self_scoring": True})
        set_logo(night, encode_logo(picture()), author=f.DIRECTOR)
        match, online = f.matches_of(night)
        nights.score(match)
        records.catch_up()
        self.first = {
            "tournaments|organise|nights": night,
            "matches": match,
            "rooms": opening.for_fixture(online),
            "clubs": self.club,
            "players": Appearance.objects.first().profile,
            "seats": night.seat_links.first(),
        }
        self.others = {
            "entrant": night.entrants.first().public_id,
            "match": match.public_id,
            "fixture": match.fixture_id,
            "revision": Revision.objects.get().pk,
            "file": "tournament.json",
        }

    def addresses(self, route):
        """With the real id and with a made-up one; or None if it names nothing of a night's."""
        for words, thing in self.first.items():
            if found := re.search(rf"/({words})/(<[^>]+>)", route):
                rest = re.sub(r"<(?:\w+:)?(\w+)>", self._other, route[found.end() :])
                return [route[: found.start(2)] + id_ + rest for id_ in (thing.public_id, MADE_UP)]
        return None

    def _other(self, found):
        usual = MADE_UP if found[0].startswith("<key") else 1
        return str(self.others.get(found[1].removesuffix("_id"), usual))


def browser_with(path=None):
    browser = Client()
    if path:
        browser.get(path)
    return browser


@pytest.mark.slow
def test_to_a_stranger_every_address_answers_as_if_the_night_did_not_exist():
    secrets, user = Secrets(), f.UserFactory(is_staff=True, is_superuser=True)
    keeper, outsider = (
        browser_with(secrets.club.keep_path),
        browser_with(create_club("B").keep_path),
    )
    outsider.force_login(user)
    token, wrong, tried = f.api_client(user), [], 0
    for route in {route for route, _name in routes()}:
        if not (both := secrets.addresses(route)):
            continue
        if route.startswith("/api/"):
            asking = [(token, method) for method in ("GET", "POST", "PUT", "PATCH", "DELETE")]
        else:
            asking = [(Client(), "GET"), (outsider, "GET"), (outsider, "POST")]
            if route.startswith("/tournaments/"):
                keeper.get(both[0])  # which fills the shared pages
        for client, method in asking:
            real = client.generic(method, both[0], "{}", "application/json")
            if real.status_code == 405:
                continue
            fake = client.generic(method, both[1], "{}", "application/json")
            tried += 1
            same = (real.status_code, len(real.content)) == (fake.status_code, len(fake.content))
            if not same or real.status_code == 200 or SECRET.encode() in real.content:
                wrong.append((method, route, real.status_code, fake.status_code))
    assert not wrong, "\n".join(map(str, wrong))
    assert tried > 400


def test_no_page_or_list_that_needs_no_id_names_a_night_or_its_people():
    secrets, user = Secrets(), f.UserFactory()
    finish_now(secrets.night, author=f.DIRECTOR, confirm=True)
    records.catch_up()
    outsider, token = browser_with(), f.api_client(user)
    outsider.force_login(user)
    query = {"for": secrets.night.public_id, "tournament": secrets.night.public_id}
    plain = {route for route, _name in routes() if re.fullmatch(r"[\w/-]+", route)}
    assert {"/", "/tournaments/", "/api/v1/ratings", "/api/v1/seasons/hall-of-fame"} <= plain
    for route in plain:
        shown = (token if route.startswith("/api/") else outsider).get(route, query).getvalue()
        assert SECRET.encode() not in shown, route


@pytest.mark.django_db(transaction=True)
def test_no_socket_of_a_night_opens_for_a_stranger():
    @async_to_sync
    async def opens(address, browser=None):
        async with connect(address, browser) as socket:
            return socket.accepted and "error" not in (await socket.read())["type"]

    secrets = Secrets()
    keeper = browser_with(secrets.club.keep_path)
    for route in sockets.applications:
        address, _made_up = secrets.addresses(f"/ws/{route}")
        assert not opens(address), route
        assert route.startswith("rooms") or opens(address, keeper), route


def test_the_watch_link_opens_no_tool_and_changes_nothing():
    secrets = Secrets()
    watcher = browser_with(secrets.club.watch_path)
    version = Tournament.objects.get().version
    for route, name in routes():
        if route.startswith(("/organise/<", "/nights/<")) and name != "night":
            address = secrets.addresses(route)[0]
            for response in (watcher.get(address), watcher.post(address, {"confirm": ""})):
                assert response.status_code in (403, 405) or "sign-in" in response.url, route
    assert Tournament.objects.get().version == version
    shown = watcher.get(reverse("night", args=[secrets.night.public_id])).text
    assert secrets.club.watch_key in shown
    assert secrets.club.keep_key not in shown
    assert "<form" not in shown


def test_a_keeper_needs_no_account_for_any_page_of_a_night():
    secrets = Secrets()
    keeper = browser_with(secrets.club.keep_path)
    for route, name in routes():
        if route.startswith(("/organise/<", "/tournaments/<")) and name != "match-players":
            response = keeper.get(secrets.addresses(route)[0], follow=True)
            assert "sign-in" not in response.request["PATH_INFO"], route
            assert response.status_code in (200, 404, 405) or name == "dispute", route
            assert b"SPLINK MASTER" not in response.content, route


def test_links_made_for_a_night_show_that_night_only_and_a_replaced_link_shows_nothing():
    secrets = Secrets()
    club, night = secrets.club, secrets.night
    address = reverse("night", args=[night.public_id])
    helper = accounts.add_scorekeeper_link(night, "Door").get_absolute_url()
    seat = night.seat_links.first().get_absolute_url()
    browsers = [browser_with(path) for path in (helper, seat, night.entrants.first().private_path)]
    for browser in browsers:
        shown = browser.get(address)
        assert shown.status_code == 200
        assert club.watch_key not in shown.text
        assert browser.get(club.get_absolute_url()).status_code == 404

    keeper = browser_with(club.keep_path)
    replace_link(club, "keeper", None, confirm=True)
    assert [each.get(address).status_code for each in (keeper, *browsers)] == [404] * 4
