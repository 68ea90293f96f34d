"""Paper score sheets, typed in at the desk or sent to the API."""

import json

import pytest
from django.urls import reverse

from splinkscore.models import Result, Revision, Score
from splinkscore.queries.tournaments.exports import rounds_table
from splinkscore.services.players import records
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from tests import factories as f
from tests.web.html_forms import SCRIPT

pytestmark = pytest.mark.django_db
FIRST, LAST = ["12", "9-0", "8-3", "7 − 4"], ["11", "10", "3-9", "14-2"]


@pytest.fixture
def cup(organiser, client):
    client.force_login(organiser)
    return f.TournamentFactory(organiser=organiser)


def address(match, query=""):
    return reverse("sheet", args=[match.tournament.public_id, match.public_id]) + query


def send(client, match, *rounds, **more):
    boxes = {
        f"round_{n}_{seat}": text
        for n, row in enumerate(rounds, 1)
        for seat, text in enumerate(row)
    }
    fields = boxes | {"submission": f.how()["submission"]} | more
    return client.post(address(match), fields, headers=SCRIPT)


def send_totals(client, match, *totals, **more):
    fields = {f"total_{side}": total for side, total in enumerate(totals)} | more
    fields["submission"] = f.how()["submission"]
    return client.post(address(match, "?totals=1"), fields, headers=SCRIPT)


def totals(match):
    return [side.total for side in f.fresh(match).sides.all()]


def test_a_whole_sheet_is_saved_and_leads_to_the_next_match(client, cup):
    first, second = f.matches_of(cup)
    assert client.get(reverse("sheets", args=[cup.public_id])).url == address(first)
    assert send(client, first, FIRST, LAST)["Location"] == address(second)
    assert (totals(first), f.fresh(first).status) == ([42, 14], "finished")
    by_number = client.get(reverse("sheets", args=[cup.public_id]), {"number": 1}, follow=True)
    assert 'value="7-4"' in by_number.text


@pytest.mark.parametrize(
    ("rounds", "box", "says"),
    [
        ([FIRST, ["11", "10", "x", "14-2"]], "round_2_2", "Round 2, A4: Type the points"),
        ([FIRST, ["11", "", "3-9", "14-2"]], "round_2_1", "Round 2, B1: This box is empty"),
        ([["99", *FIRST[1:]], LAST], "round_1_0", "Round 1, A1: A pile count"),
        ([FIRST, LAST, FIRST], "round_3_0", "over after round 2"),
    ],
)
def test_a_refusal_names_its_box_saves_nothing_and_keeps_the_typing(client, cup, rounds, box, says):
    page = send(client, f.matches_of(cup)[0], *rounds)
    assert list(page.context["form"].errors) == [box]
    assert says in page.text
    assert 'value="14-2"' in page.text
    assert not Revision.objects.exists()


def test_a_sheet_corrects_only_what_differs_and_asks_first(client, cup):
    match = f.matches_of(cup)[0]
    send(client, match, FIRST, LAST)
    mended = ["11", "10", "3-9", "15-2"]
    assert "rounds that were entered: 2." in send(client, match, FIRST, mended).json()["detail"]
    send(client, match, FIRST, mended, confirm="")
    actions = Revision.objects.values_list("action", flat=True)
    assert (list(actions), totals(match)) == (["entered", "entered", "corrected"], [42, 15])


def test_an_unfinished_sheet_stays_open_unless_time_was_called(client, cup):
    match = f.matches_of(cup)[0]
    assert "stays open" in send(client, match, FIRST).json()["detail"]
    send(client, match, FIRST, ended_early="on")
    assert f.fresh(match).status == "finished"
    send(client, match, FIRST, LAST, confirm="")
    assert (totals(match), f.fresh(match).stopped_after) == ([42, 14], None)


def test_a_round_that_came_in_meanwhile_is_not_overwritten_unseen(client, cup):
    match = f.matches_of(cup)[0]
    seen = client.get(address(match)).context["seen"]
    f.record(match, (5, 0), (5, 0), (4, 1), (4, 1))
    assert "came in meanwhile" in send(client, match, FIRST, LAST, seen=seen, confirm="").text
    assert totals(match) == [10, 6]


def test_deck_splash_takes_cards_and_jokers_and_leaves_a_tie_to_the_draw(client, organiser):
    client.force_login(organiser)
    cup = f.TournamentFactory(
        organiser=organiser, game="deck_splash", size=3, team_size=1, options={"rounds": 2}
    )
    match = f.matches_of(cup)[0]
    rest = ["K"] * (len(match.seats) - 2)
    saved = send(client, match, ["1", "*", *rest], ["7", "jj", *rest])
    assert (totals(match)[:2], f.fresh(match).status) == ([8, 8], "tiebreak")
    assert "Settle it on the score pad" in client.get(saved["Location"]).text


def test_totals_alone_are_stored_as_that_everywhere(client, cup, api, organiser):
    match = f.matches_of(cup)[0]
    assert "leaders are level" in send_totals(client, match, 31, 31).text
    assert "A total is a whole number" in send_totals(client, match, 3100, 31).text
    assert send_totals(client, match, 12, 34)["Location"].endswith("?totals=1")
    assert not Score.objects.exists()

    shown = api("get", f"/matches/{match.public_id}")
    assert (shown["rounds"], shown["totals_only"], shown["status"]) == ([], True, "finished")
    assert [(side["total"], side["place"]) for side in shown["sides"]] == [(12, 2), (34, 1)]
    assert "Only the totals" in client.get(match.get_absolute_url()).text
    assert [(row[4], row[-2]) for row in rounds_table(cup).rows] == [(None, 12), (None, 34)]
    records.catch_up()
    assert set(Result.objects.values_list("rounds", "side_best")) == {(0, None)}

    copy = f.matches_of(import_tournament(organiser, export_tournament(cup)))[0]
    assert (copy.has_final_totals, totals(copy), copy.status) == (True, [12, 34], "finished")

    send(client, match, FIRST, LAST, confirm="")
    assert (f.fresh(match).has_final_totals, totals(match)) == (False, [42, 14])
    file = json.loads(export_tournament(cup))
    assert file["stages"][0]["fixtures"][0]["matches"][0]["rounds"][0][0]["totals"] == [12, 34]


def test_a_pad_can_undo_totals_but_not_correct_them_as_a_round(client, cup):
    match = f.matches_of(cup)[0]
    send_totals(client, match, 12, 34)
    pad = reverse("pad-action", args=[match.public_id])
    body = {"number": 1, "confirm": True, "seen": f.fresh(match).counted_rounds[0].entries}
    correct = {"action": "correct", "submission": "a", "scores": f.scores(*f.sweep(match))}
    assert client.post(pad, body | correct, "application/json").status_code == 409
    client.post(pad, body | {"action": "undo", "submission": "b"}, "application/json")
    assert (totals(match), f.fresh(match).status) == ([0, 0], "playing")


def test_the_api_takes_a_sheet_once(cup, api):
    path = f"/matches/{f.matches_of(cup)[0].public_id}/sheet"
    good, bad = f.scores((20, 0), (20, 0), (4, 1), (4, 1)), f.scores(*[(99, 0)] * 4)
    refused = api("put", path, {"submission": "a", "rounds": [bad, good]}, expect=422)
    assert refused["problems"][0]["field"] == "round_1_0"
    for _again in range(2):
        assert len(api("put", path, {"submission": "a", "rounds": [good]})["rounds"]) == 1
    api("put", path, {"submission": "b", "totals": [40, 7]}, expect=422)
    assert api("put", path, {"submission": "b", "totals": [40, 7], "confirm": True})["totals_only"]


def test_a_mixer_takes_level_totals_and_keeps_them_in_its_file(client, organiser):
    client.force_login(organiser)
    night = f.TournamentFactory(
        organiser=organiser, team_size=1, stages=[f.stage("mixer", rounds=2)]
    )
    assert send_totals(client, f.matches_of(night)[0], 31, 31).status_code == 204
    copy = f.matches_of(import_tournament(organiser, export_tournament(night)))[0]
    assert (totals(copy), copy.status) == ([31, 31], "finished")


def test_a_match_that_waits_for_a_table_is_not_said_to_be_playing(client, organiser):
    client.force_login(organiser)
    matches = f.matches_of(f.TournamentFactory(organiser=organiser, table_count=1))
    called, queued = (client.get(address(match)).text for match in matches)
    assert "· Playing" in called
    assert "· Not called yet" in queued
