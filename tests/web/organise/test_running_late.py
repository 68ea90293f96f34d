"""When the day will end, and changes of plan, in the pages and the API."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from splinkscore.models import Fixture, Match
from splinkscore.queries.tournaments.forecast import Forecast
from splinkscore.services.tournaments import venue
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.match_terms import set_fixture_options
from tests import factories as f
from tests.factories import DIRECTOR, TournamentFactory, stage
from tests.web.html_forms import SCRIPT, form_on

pytestmark = pytest.mark.django_db
SWISS = [stage("swiss", rounds=3), stage("single_elimination", takes=2)]


def desk_of(cup):
    browser = Client()
    browser.force_login(cup.organisers.get())
    return browser


def call(cup, method, route, body=None):
    send = getattr(f.api_client(cup.organisers.get()), method)
    return send(
        f"/api/v1/tournaments/{cup.public_id}{route}", body, content_type="application/json"
    )


def play_round_in(cup, minutes):
    for match in f.matches_of(cup, status="playing"):
        f.win(match)
        called = timezone.now() - timedelta(minutes=minutes)
        Fixture.objects.filter(pk=match.fixture_id).update(called_at=called)


def test_the_forecast_counts_tables_and_stages_and_each_saving_is_what_it_saves():
    cup = TournamentFactory(size=8, stages=SWISS, table_count=2, match_minutes=30)
    forecast = call(cup, "get", "/forecast").json()
    assert forecast["minutes_left"] == 3 * 2 * 30 + 30
    assert [saving["minutes"] for saving in forecast["savings"]] == [30, 60, 105, 120]
    assert (
        call(cup, "put", "/stages", {"stages": forecast["savings"][1]["stages"]}).status_code == 200
    )
    assert call(cup, "get", "/forecast").json()["minutes_left"] == 150


def test_the_pace_moves_from_earlier_matches_to_todays():
    last_week, cup = (TournamentFactory(stages=SWISS) for _ in range(2))
    play_round_in(last_week, 60)
    assert Forecast(cup, Match.objects.all()).minutes == 4 * 60
    play_round_in(cup, 20)
    assert Forecast(cup, Match.objects.all()).minutes == 3 * 40


def test_a_saving_is_previewed_then_made_and_logged():
    cup = TournamentFactory(size=8, stages=SWISS, match_minutes=30)
    browser, save = desk_of(cup), reverse("save-time", args=[cup.public_id])
    assert "Ends about" in browser.get(reverse("desk", args=[cup.public_id])).text
    assert 'value="1-rounds-2"' in browser.get(reverse("running-late", args=[cup.public_id])).text
    asked = browser.post(save, {"saving": "1-rounds-2"}, headers=SCRIPT).json()["questions"]
    assert asked[0].endswith("goes from 3 to 2.")
    assert (asked[1:], cup.stages.first().settings.rounds) == (["That saves about 30 min."], 3)
    browser.post(save, {"saving": "1-rounds-2", "confirm": ""})
    assert (cup.stages.first().settings.rounds, asked[0] in cup.log.last().text) == (2, True)
    assert browser.post(save, {"saving": "1-rounds-2"}, headers=SCRIPT).status_code == 409


def test_a_stage_with_no_fixed_end_can_be_given_one():
    cup = TournamentFactory(size=8, team_size=1, stages=[stage("mixer")])
    browser = desk_of(cup)
    page = browser.get(reverse("running-late", args=[cup.public_id])).text
    assert ("No fixed end" in page, 'value="1-rounds-1"' in page) == (True, True)
    browser.post(
        reverse("save-time", args=[cup.public_id]), {"saving": "1-rounds-1", "confirm": ""}
    )
    assert "Ends about" in browser.get(reverse("day-end", args=[cup.public_id])).text


def test_a_drawn_stages_form_offers_only_what_can_change():
    cup = TournamentFactory(size=8, stages=[stage("round_robin", groups=2)])
    browser, page = desk_of(cup), reverse("stage", args=[cup.public_id, 1])
    fields = dict(form_on(browser, page).visible)
    assert "groups" not in fields
    fields["match-target"] = 20
    assert browser.post(page, fields, headers=SCRIPT).json()["code"] == "unusual"
    browser.post(page, fields | {"confirm": ""})
    assert {match.options["target"] for match in f.matches_of(cup)} == {20}
    assert cup.stages.get().settings.groups == 2


def test_what_a_request_leaves_out_of_a_drawn_stage_stays():
    own = {"options": {"round_limit": 4}, "final_options": {"target": 50}}
    cup = TournamentFactory(size=2, stages=[stage("round_robin"), replace(SWISS[1], **own)])
    f.beat(cup, 1, 2)

    def final(**given):
        stages = [{"format": "round_robin"}, {"format": "single_elimination", **given}]
        return call(cup, "put", "/stages", {"stages": stages}).json()["stages"][1]

    assert final().items() >= (own | {"takes": 2}).items()
    assert final(options={"target": 20})["options"] == {"round_limit": 4, "target": 20}
    assert final(final_options={})["final_options"] == {}


def test_finishing_by_the_api_asks_first():
    cup = TournamentFactory()
    f.beat(cup, 1, 4)
    asked = call(cup, "post", "/finish", {})
    assert (asked.status_code, "is shared by" in asked.json()["detail"]) == (422, True)
    done = call(cup, "post", "/finish", {"confirm": True}).json()
    assert (done["status"], done["finished_early"]) == ("finished", True)
    assert [row["result"] for row in done["fixtures"]] == ["played", "unplayed", "unplayed"]


def test_a_match_that_is_stopped_level_names_no_winner():
    cup = TournamentFactory(size=2, team_size=1)
    match = f.record(f.matches_of(cup)[0], (7, 1), (7, 1), confirm=True)
    call(cup, "post", "/finish", {"confirm": True})
    page = Client().get(match.get_absolute_url()).text
    assert ("ends level" in page, "goes to" in page) == (True, False)


def test_a_break_shows_in_the_hall_and_travels_with_the_pace_and_a_matchs_target():
    cup = TournamentFactory()
    venue.hold_calls(cup, author=DIRECTOR)
    play_round_in(cup, 40)
    set_fixture_options(Fixture.objects.last(), {"target": 77}, author=DIRECTOR)
    assert "Break" in Client().get(reverse("tv", args=[cup.public_id])).text
    own_page = reverse("own-page", args=[cup.public_id, f.entrant(cup, 1).public_id])
    assert "There is a break" in Client().get(own_page).text
    copy = import_tournament(None, export_tournament(cup))
    assert (copy.calls_held, f.tables(copy)) == (True, {})
    assert copy.stages.get().fixtures.last().options == {"target": 77}
    assert Forecast(copy).pace == Forecast(cup).pace
