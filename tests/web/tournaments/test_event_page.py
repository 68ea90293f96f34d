"""The public page as an invitation: sign-up, the logo, the calendar file and link previews."""

import html
import re
from datetime import UTC, date, datetime, time
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from icalendar import Calendar
from PIL import Image

from splinkscore.errors import InvalidInput
from splinkscore.models import Logo, Tournament
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.logos import encode_logo, set_logo
from splinkscore.services.tournaments.setup import update_tournament
from tests.factories import DIRECTOR, TournamentFactory, entrant, play_out
from tests.pictures import picture
from tests.web.html_forms import form_on

pytestmark = pytest.mark.django_db
ABOUT = {"date": date(2027, 7, 3), "start_time": time(19, 30), "place": "Hall; room 2, upstairs"}
ABOUT |= {"description": 'Cake & "cards".\n\n<b>Free</b>', "name": "Summer Cup"}


@pytest.fixture
def cup(organiser):
    return TournamentFactory(organiser=organiser, size=2, started=False, sign_up=True, **ABOUT)


def at(route, cup):
    return reverse(route, args=[cup.public_id])


def preview(page):
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


def test_one_link_invites_and_later_gives_the_result_without_a_hidden_name(client, cup):
    page = client.get(cup.get_absolute_url())
    assert "Saturday 3 July 2027, 19:30" in page.text
    assert "<p>&lt;b&gt;Free&lt;/b&gt;</p>" in page.text
    assert cup.sign_up_path in page.text
    said = preview(page)
    assert (said["title"], said["url"]) == (
        "Summer Cup",
        f"http://testserver{at('tournament', cup)}",
    )
    assert said["description"].startswith("Sign-up is open · SPLINK · Saturday 3 July 2027, 19:30")
    assert preview(client.get(cup.sign_up_path))["image"] == said["image"]
    assert Image.open(BytesIO(client.get(said["image"]).content)).size == (1200, 630)

    team = entrant(cup, 1).team
    (hidden := team.players[0]).set_name("Secret Sam", hidden=True)
    hidden.save()
    team = entrant(cup, 1).team
    team.set_own_name("", hidden=False)
    team.save()
    start_tournament(cup)
    play_out(cup)
    page = client.get(cup.get_absolute_url())
    winner = cup.entrants.get(place=1).name
    assert preview(page)["description"].startswith(f"{cup.title}: {winner} · ")
    assert re.search(r"2nd</span> <b>\w", page.text)
    assert "Secret Sam" not in page.text
    assert cup.sign_up_key not in page.text


def test_without_the_button_the_sign_up_link_stays_secret(client, cup):
    update_tournament(cup, {"sign_up_button": False})
    for address in (
        cup.get_absolute_url(),
        at("signed-up", cup),
        f"/api/v1{at('tournament', cup)[:-1]}",
    ):
        assert cup.sign_up_key not in client.get(address).text


def test_a_phone_sees_its_position_moves_up_and_drops_out(cup):
    update_tournament(cup, {"cap": 3})
    first, second, partner = Client(), Client(), Client()
    assert "1 place left" in first.get(cup.get_absolute_url()).text
    first.post(cup.sign_up_path, {"player": "Cy", "partner": "Di", "level": 2})
    page = second.post(
        cup.sign_up_path, {"player": "Ed", "partner": "Flo", "level": 2}, follow=True
    )
    assert "1st on the waiting list" in page.text
    stranger = partner.get(cup.get_absolute_url()).text
    assert "Full, with 1 waiting" in stranger
    assert "Flo" not in stranger
    assert "See your place" not in stranger
    assert "See your place" in second.get(cup.get_absolute_url()).text

    drop_out = re.search(r"/go/place/\w+/drop-out/", first.get(at("signed-up", cup)).text)[0]
    assert first.post(drop_out).status_code == 422
    assert "You have dropped out" in first.post(drop_out, {"confirm": ""}, follow=True).text
    link = re.search(r"/go/place/\w+/", page.text)[0]
    assert "You have a place" in partner.get(link, follow=True).text


def test_the_calendar_file_starts_by_the_sites_clock(client, cup, settings):
    settings.TIME_ZONE = "America/Denver"

    def event():
        return Calendar.from_ical(client.get(at("calendar", cup)).content).walk("VEVENT")[0]

    first = event()
    assert first["dtstart"].dt == datetime(2027, 7, 4, 1, 30, tzinfo=UTC)
    assert first["location"] == ABOUT["place"]
    assert first["description"].startswith(ABOUT["description"])
    update_tournament(cup, {"start_time": None})
    assert (event()["dtstart"].dt, event()["uid"]) == (ABOUT["date"], first["uid"])
    assert event()["sequence"] > first["sequence"]
    update_tournament(cup, {"date": date.max, "start_time": time(23)})
    assert event()["dtstart"].dt == date.max
    update_tournament(cup, {"date": None})
    assert client.get(at("calendar", cup)).status_code == 404


def test_a_logo_is_turned_reduced_and_stripped_and_no_page_reads_it(desk, client, cup):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Ann's phone"})
    upload = SimpleUploadedFile("l.jpg", picture((1024, 512), "JPEG", exif=exif) + b"<script>")
    typed = cup.description.replace("\n", "\r\n")
    form_on(desk, at("details", cup)).send(desk, logo=upload, description=typed)
    cup.refresh_from_db()
    assert cup.description == ABOUT["description"]
    data = client.get(cup.logo_path).content
    stored = Image.open(BytesIO(data))
    assert (stored.format, stored.size) == ("WEBP", (256, 512))
    assert not re.search(b"phone|script", data)
    with CaptureQueriesContext(connection) as queries:
        assert cup.logo_path in client.get(cup.get_absolute_url()).text
    assert not any(Logo._meta.db_table in query["sql"] for query in queries)
    form_on(desk, at("details", cup)).send(desk, remove_logo="on")
    assert client.get(cup.logo_path).status_code == 404


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg/>", "not a PNG"),
        (picture(kind="TIFF"), "not a PNG"),
        (picture((400, 400))[:200], "damaged"),
        (picture((4097, 1)), "4096 pixels"),
        (picture() + bytes(1536 * 1024), "1.5 MB"),
    ],
    ids=range(5),
)
def test_a_bad_logo_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidInput, match=cause):
        encode_logo(data)


def test_the_api_and_the_tournament_file_carry_it_all(api, client, cup):
    set_logo(cup, encode_logo(picture((4096, 1))), author=DIRECTOR)
    assert client.get(at("link-picture", cup)).status_code == 200
    path = f"/tournaments/{cup.public_id}"
    api("patch", path, {"cap": 2})
    made = api("post", f"{path}/sign-ups", {"entrant": {"name": "Owls", "players": ["Cy", "Di"]}})
    assert (made["status"], made["position"]) == ("waiting", 1)
    file = api("get", f"{path}/export/tournament.json")
    copy = api("post", "/tournaments/import", file)
    assert (copy["waiting"], copy["places_left"], copy["starts_at"][:16]) == (
        1,
        0,
        "2027-07-03T19:30",
    )
    assert client.get(copy["logo_url"])["Content-Type"] == "image/webp"
    assert api("patch", f"/tournaments/{copy['id']}", {"cap": 3})["standings"][2]["name"] == "Owls"
    for logo in ("é", "AAAA"):
        assert "damaged" in api("post", "/tournaments/import", file | {"logo": logo}, 422)["detail"]
    assert Tournament.objects.count() == 2


def test_the_first_form_asks_for_none_of_it(desk):
    fields = dict(form_on(desk, reverse("new-tournament")).visible)
    assert not fields.keys() & {"description", "start_time", "logo", "cap"}
