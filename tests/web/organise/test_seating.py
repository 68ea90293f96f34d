import pytest
from django.urls import reverse
from django.utils.html import escape

from splinkscore.models import Tournament
from splinkscore.services.rooms import bots
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from tests import factories as f
from tests.mixers import in_play, mixer, play_round, score, seated, seats, status
from tests.web.html_forms import form_on
from tests.web.organise.test_the_day import PRIVATE, PUBLIC, at, words

pytestmark = pytest.mark.django_db


def test_every_page_shows_both_partners_with_names_as_text(desk, organiser):
    night, name = mixer(9, organiser=organiser), "<i>&'\""
    first, other = in_play(night)
    second = f.entrant(night, seats(first)[1])
    edit_entrant(second, {"players": [name]}, author=f.DIRECTOR)
    score(other, 12, 12)
    pages = [at(page, night) for page in (*PUBLIC, *PRIVATE, "seating")]
    pages += [at("fixture", night, first.fixture_id), at("table", night, first.fixture.table)]
    pages += [at("own-page", night, second.public_id), reverse("pad", args=[first.public_id])]
    for address in pages:
        page = desk.get(address).text
        assert escape(name) in page, address
        assert name not in page, address


def test_find_me_and_the_papers_name_the_partner_and_who_sits_out(desk, organiser):
    night = mixer(5, organiser=organiser)
    a, b, c, d = seats(in_play(night)[0])
    [out] = {1, 2, 3, 4, 5} - seated(night)
    find = words(desk.get(at("find", night)))
    assert f"A{b} With A{a} Against A{c} &amp; A{d}" in find
    assert f"A{out} Sitting out" in find
    assert f"A{b} 1 A{a} A{c} &amp; A{d}" in words(desk.get(at("print-pairings", night)))
    slides = [words(desk.get(at("tv", night), {"slide": number})) for number in range(1, 5)]
    assert any(f"Sitting out A{out}" in slide for slide in slides)


def test_a_table_is_seated_again_only_once_the_organiser_agrees(desk, organiser):
    night = mixer(5, organiser=organiser)
    tired = f.entrant(night, min(seated(night)))
    address = at("rest", night, tired.public_id, 1)
    assert "at table 1 is seated again." in words(desk.post(address))
    assert tired.seed in seated(night)
    assert "Rests in mixer round 1" in words(desk.post(address, {"confirm": ""}, follow=True))
    assert tired.seed not in seated(night)


def test_the_api_tells_of_rests_wishes_and_the_next_seating(organiser):
    night, api = mixer(6, organiser=organiser), f.api_client(organiser)
    path, ids = (
        f"/api/v1/tournaments/{night.public_id}",
        [e.public_id for e in night.entrants.all()],
    )
    json = {"content_type": "application/json"}
    api.put(f"{path}/wishes", {"entrants": ids[:2], "keep": "together"}, **json)
    api.post(f"{path}/entrants/{ids[5]}/rest", {"round": 2}, **json)
    seating = api.get(f"{path}/seating").json()
    assert seating["wishes"] == [{"entrants": ids[:2], "keep": "together"}]
    assert 6 in seating["next"]["sitting_out"]
    assert [player["rests"] for player in seating["players"]] == [[]] * 5 + [[2]]
    play_round(night)
    assert api.get(path).json()["fixtures"][-1]["seeds"] == seating["next"]["tables"][0]


def test_choosing_a_mixer_before_anyone_is_entered_makes_it_singles(desk, organiser):
    event = f.TournamentFactory(organiser=organiser, size=0, started=False)
    address = at("stage", event, 1) + "?format=mixer"
    form_on(desk, address, at("stage", event, 1)).send(desk)
    event = Tournament.objects.get()
    assert (event.team_size, event.stages.get().format_key) == (1, "mixer")


def test_bots_play_a_mixer_out():
    night = mixer(0, started=False, rounds=2)
    bots.enter_bots(night, [1] * 5)
    start_tournament(night)
    while bots.play_for_bots():
        pass
    assert (status(night), len(f.matches_of(night, status="finished"))) == ("finished", 2)
