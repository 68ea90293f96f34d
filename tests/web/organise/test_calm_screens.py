"""Five tabs, one next step, plain words, and a TV that comes round soon."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.states import FixtureKey
from splinkscore.models import Revision
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.setup import update_tournament
from splinkscore.web.device import Device
from splinkscore.web.device_names import friendly
from tests import factories as f
from tests.mixers import mixer
from tests.web.organise.test_the_day import at, words

pytestmark = pytest.mark.django_db
TABS = {
    "Details": ["details"],
    "Entrants": ["entrants", "match-players"],
    "Draw": ["draw", "format"],
    "Share": ["people", "papers", "online"],
    "Desk": ["desk", "seating", "sheets", "fixtures", "log"],
}


def test_every_page_is_under_one_of_five_tabs_and_a_tap_from_it(desk, organiser):
    night = mixer(4, organiser=organiser)
    for name, routes in TABS.items():
        pages = [desk.get(at(route, night), follow=True).text for route in routes]
        for page in pages:
            nav = re.search(r'aria-label="Organising">(.*?)</nav>', page, re.S)[1]
            assert re.findall(r"</svg>(\w+)", nav) == list(TABS)
            assert re.findall(r"aria-current.*?</svg>(\w+)", nav) == [name]
        assert all(f'href="{at(route, night)}"' in pages[0] for route in routes)


def test_the_next_step_follows_the_day(desk, organiser):
    def step(tournament, page="details"):
        found = re.search(r'id="next-step".*?>(.*?)<', desk.get(at(page, tournament)).text)
        return found and found[1]

    empty, event = (f.TournamentFactory(organiser=organiser, size=n, started=False) for n in (0, 2))
    assert (step(empty), step(empty, "entrants")) == ("Add the entrants", None)
    assert (step(event), step(event, "draw")) == ("Preview the draw", None)
    start_tournament(event, author=f.DIRECTOR)
    assert (step(event), step(event, "people")) == ("Set up scoring", "Run the day")
    update_tournament(event, {"self_scoring": True}, None, author=f.DIRECTOR)
    assert (step(event), step(event, "desk")) == ("Run the day", None)
    f.play_out(event)
    assert step(event) == "See the results"


@pytest.mark.parametrize("key", FORMATS)
def test_no_format_calls_its_own_round_just_a_round(key):
    assert not re.fullmatch(r"Round \d+", FORMATS[key].round_name(32, FixtureKey(MAIN, 1, 1)))


def test_a_device_has_the_same_friendly_name_in_an_old_history(desk, organiser):
    name = Device({"device": "dmnexxxx"}).name
    assert name == "Gentle Moose"
    match = f.win(f.matches_of(f.TournamentFactory(organiser=organiser, size=2))[0])
    Revision.objects.update(author="Scorekeepers, device DMNE")
    assert f"Scorekeepers, {name}" in words(desk.get(reverse("history", args=[match.public_id])))
    assert friendly("My device ABCD") == "My device ABCD"


def test_many_joint_winners_are_counted_and_not_listed():
    event = f.TournamentFactory(size=16)
    f.win(f.matches_of(event)[0])
    finish_now(event, author=f.DIRECTOR, confirm=True)
    for page in ("tournament", "podium", "tv"):
        answer = Client().get(at(page, event))
        assert "15 share first place" in words(answer), page
        assert 'class="podium"' not in answer.text


@pytest.mark.parametrize(
    ("format_", "size", "slides"),
    [("single_elimination", 8, 2), ("single_elimination", 128, 3), ("swiss", 128, 5)],
)
def test_the_tv_needs_few_slides(format_, size, slides):
    event = f.TournamentFactory(size=size, team_size=1, stages=[f.stage(format_)])
    assert f'data-count="{slides}"' in Client().get(at("tv", event)).text
