"""Whatever is sent, names stay text and nothing gives a 500."""

import re
from html import unescape

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils.html import escape

from splinkscore.models import Tournament
from tests.factories import api_client, matches_of, play_out, scores
from tests.soak import one_in, scaled
from tests.web.roles import ROUTES, Site
from tests.web.valid_forms import undone

pytestmark = pytest.mark.django_db
NAMES = ["Zoë Ångström", "🦊👩‍👩‍👧", "<img src=x onerror=go()>", "\"'</script>{{ 7 }}%s", "محمد"]
ODD_TEXT = ["", "\x00", "x" * 200, "-1", "9" * 30, "1e9", "٣", "\u202e", "%s%(x)s", "0001-01-01"]
ODD_JSON = [*ODD_TEXT, "\ud800", None, True, -1, 1.5, 10**30, [], [[]], [None], {}, {"\ud800": 1}]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_as_typed_on_every_page(api, desk, name):
    body = {"name": name, "title": name, "place": name, "options": {"target": 30}}
    made = api("post", "/tournaments", body | {"entrants": [[name], ["Bo"]]})["id"]
    api("post", f"/tournaments/{made}/start")
    tournament = Tournament.objects.get()
    play_out(tournament)
    match = matches_of(tournament)[0].public_id
    of_event = ("tournament", "tables", "podium", "certificate", "print-bracket", "entrants")
    for address in [
        "/",
        *(reverse(page, args=[made]) for page in of_event),
        *(reverse(page, args=[match]) for page in ("match", "pad", "history", "players")),
    ]:
        page = desk.get(address).text
        assert escape(name) in page, address
        assert name == escape(name) or name not in page, address


def filled_in(page):
    """A page's form as it would be sent, with something in each empty field."""
    form = {}
    for tag in re.findall(r"<(?:input|select|textarea)[^>]*>", page):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        if "name" in attributes and (attributes.get("type") != "radio" or " checked" in tag):
            required = "Al & Bo" if " required" in tag else ""
            form[attributes["name"]] = unescape(attributes.get("value", required))
    chosen = re.findall(r'<select name="(\w+)"(?:(?!</select).)*?"([^"]*)" selected', page, re.S)
    return form | dict(chosen)


def odd_texts(turn):
    """On PostgreSQL the one that it would choke on, else one in turn. The soak tries them all."""
    in_turn = ODD_TEXT[2 + turn % (len(ODD_TEXT) - 2)]
    return scaled(["\x00" if connection.vendor == "postgresql" else in_turn], ODD_TEXT)


@pytest.mark.soak
@pytest.mark.slow
def test_no_form_field_gives_a_500():
    site = Site()
    for route in (route for route in ROUTES if len(route.methods) == 2 and route.who):
        browser = site.browsers["organiser" if "organiser" in route.who else min(route.who)]
        form = filled_in(browser.get(route.address(site)).text)
        form.pop("submission", None)  # or every other field's turn writes a receipt too
        names = (name for name in form if not re.search(r"_[2-9]$|_\d\d$|^csrf", name))
        for turn, name in enumerate([*names, "submission"]):
            for value in odd_texts(turn):
                with undone(site):
                    status = browser.post(route.address(site), form | {name: value}).status_code
                assert status < 500, (route.name, name, value)


def mutations(value):
    return one_in(8, every_mutation(value))


def every_mutation(value):
    """The value with each of its parts in turn replaced by something odd."""
    yield from ODD_JSON
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: odd} for odd in every_mutation(inner))
    elif isinstance(value, list) and value:
        yield from ([odd, *value[1:]] for odd in every_mutation(value[0]))


STAGE = {"format": "single_elimination", "third_place": True, "final_options": {"target": 200}}
ROUND = {
    "submission": "s",
    "scores": [{"points": 1, "stack": ["3"]}, *scores((1, 1), (1, 0), (1, 0))],
    "confirm": True,
}
MATCH = {"game": "splink", "options": {"target": 9}, "submission": "s"}
REQUESTS = [
    ("post", "/api/v1/matches", MATCH | {"sides": [["A"], ["B"]], "symbols": ["love", "peace"]}),
    (
        "post",
        "/api/v1/tournaments",
        MATCH
        | {"name": "Cup", "date": "2030-01-01", "title": "T", "stages": [STAGE]}
        | {"entrants": [{"name": "Owls", "players": ["A"]}, ["B"]]},
    ),
    ("put", "/api/v1/matches/{match}/rounds/1", ROUND),
    ("post", "/matches/{match}/rounds/", ROUND | {"action": "correct", "number": 1}),
]


@pytest.mark.soak
@pytest.mark.parametrize(("method", "address", "body"), REQUESTS, ids=[r[1] for r in REQUESTS])
def test_no_json_gives_a_500(method, address, body):
    site = Site()
    user = site.users["organiser"]
    client = api_client(user)
    client.force_login(user)

    def send(content):
        with transaction.atomic():
            response = getattr(client, method)(
                address.format(**vars(site)), content, "application/json"
            )
            transaction.set_rollback(True)
        return response

    assert send(body).status_code == 200
    for odd in [b"\xff", b"[" * 50_000, *(m for m in mutations(body) if isinstance(m, dict))]:
        response = send(odd)
        assert response.status_code == 200 or response.json()["detail"], odd
        assert response.status_code < 500, odd
