"""An entrant's own page and private link, and what passes between the room and the desk."""

from datetime import datetime, timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from splinkscore.models import Dispute, PadPulse, Player
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.queries.tournaments.own_day import own_days
from splinkscore.services.tournaments import announcements, venue
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.setup import update_tournament
from splinkscore.web.feeds.windows import View
from splinkscore.web.tournaments.own_snapshot import own_snapshot
from tests import factories as f
from tests.web.html_forms import SCRIPT

pytestmark = pytest.mark.django_db


@pytest.fixture
def cup(organiser, client):
    client.force_login(organiser)
    return f.TournamentFactory(
        organiser=organiser, size=8, table_count=2, match_minutes=20, self_scoring=True
    )


def page_of(cup, seed):
    return reverse("own-page", args=[cup.public_id, f.entrant(cup, seed).public_id])


def phone_of(cup, seed):
    phone = Client()
    assert phone.get(f.entrant(cup, seed).private_path).url == page_of(cup, seed)
    return phone


def tap_in(phone, match, action="record", **more):
    body = {"action": action, "number": 1, "scores": f.scores(*f.sweep(match)), "confirm": True}
    body |= {"submission": f.how()["submission"]} | more
    return phone.post(reverse("pad-action", args=[match.public_id]), body, "application/json")


def dispute(phone, cup, seed, match, reason="We had 24"):
    args = [cup.public_id, f.entrant(cup, seed).public_id, match.public_id]
    return phone.post(reverse("dispute", args=args), {"reason": reason}, headers=SCRIPT)


def test_it_shows_the_table_or_the_wait_the_results_and_the_way(cup, api):
    assert f'href="{f.entrant(cup, 1).public_id}/"' in Client().get(page_of(cup, 1)[:-13]).text
    called = Client().get(page_of(cup, 1)).text
    assert 'data-table="1"' in called
    assert "A4 &amp; B4 <i>or</i> A5 &amp; B5" in called
    assert "No. 1 in the queue" in Client().get(page_of(cup, 2)).text

    def day(seed):
        entrant = f.entrant(cup, seed).public_id
        return api("get", f"/tournaments/{cup.public_id}/entrants/{entrant}/day")

    wait = datetime.fromisoformat(day(2)["expected_call"]) - timezone.now()
    assert timedelta(minutes=17) < wait < timedelta(minutes=23)
    assert (len(day(1)["way"]), day(1)["to_title"], day(2)["queue_place"]) == (3, True, 1)

    lost = f.beat(cup, 1, 8).fixture_id
    assert (day(8)["results"], day(8)["way"], day(8)["to_title"]) == ([lost], [], False)
    assert (len(day(1)["way"]), day(2)["table"]) == (2, 1)
    venue.hold_calls(cup, held=True, author=f.DIRECTOR)
    assert day(3)["expected_call"] is None


def test_a_match_for_third_place_is_not_the_way_to_the_title():
    cup = f.TournamentFactory(stages=[f.stage("single_elimination", third_place=True)])
    f.beat(cup, 1, 4)
    days = own_days(overview := overview_of(cup.public_id))
    ways = {line.seed: days.way(pk) for pk, line in overview.entrants.items()}
    assert (ways[1].to_title, ways[4].to_title, len(ways[4].steps)) == (True, False, 1)


@pytest.mark.parametrize(
    "stages",
    [
        [f.stage("double_elimination")],
        [f.stage("swiss", rounds=2), f.stage("single_elimination", 4)],
    ],
)
def test_a_page_that_is_said_to_be_still_true_is_so(stages):
    cup = f.TournamentFactory(size=6, table_count=2, stages=stages)
    ids, held, spared = list(cup.entrants.values_list("public_id", flat=True)), {}, 0
    while playing := f.matches_of(cup, status="playing", fixture__status="called"):
        overview = overview_of(cup.public_id)
        for each in ids:
            fresh = own_snapshot(overview, View(), each)
            if each in held and held[each].is_current(overview):
                assert fresh.since(held[each]) == {}
                spared += 1
            else:
                held[each] = fresh
        match = playing[-1]
        f.win(match) if match.rounds_played else f.record(match, (5, 0), (5, 0), (4, 1), (4, 1))
    assert spared


def test_a_result_touches_few_of_many_pages():
    cup = f.TournamentFactory(size=64, team_size=1)
    overview = overview_of(cup.public_id)
    pages = [own_snapshot(overview, View(), each) for each in overview.entrant_pks]
    f.beat(cup, 1, 64)
    later = overview_of(cup.public_id)
    assert sum(not page.is_current(later) for page in pages) <= 8


def test_a_private_link_scores_its_own_called_match_and_nothing_else(cup):
    phone, own = phone_of(cup, 1), f.match_of(cup, 1, 8)
    assert "own-page scorer" in phone.get(page_of(cup, 1)).text
    assert f.entrant(cup, 8).key not in phone.get(page_of(cup, 8)).text
    assert tap_in(phone, f.match_of(cup, 4, 5)).status_code == 403
    assert tap_in(phone_of(cup, 2), f.match_of(cup, 2, 7)).status_code == 403, "It is queued."

    for _resend in range(2):
        assert tap_in(phone, own, submission="once").status_code == 200
    for action in ("undo", "correct"):
        refused = tap_in(phone, own, action, scores=f.scores(*f.sweep(own, 1)))
        assert (refused.status_code, "Only the desk" in refused.json()["detail"]) == (409, True)
    assert [side.place for side in f.fresh(own).sides.all()] == [1, 2]


def test_a_link_stops_when_it_is_replaced_or_players_no_longer_keep_score(cup, api):
    first, other, match = phone_of(cup, 1), phone_of(cup, 8), f.match_of(cup, 1, 8)
    entrant = f.entrant(cup, 1)
    api("post", f"/tournaments/{cup.public_id}/entrants/{entrant.public_id}/private-link")
    assert tap_in(first, match).status_code == 403
    assert first.get(entrant.private_path).status_code == 404
    update_tournament(cup, {"self_scoring": False}, author=f.DIRECTOR)
    assert tap_in(other, match).status_code == 403


def test_a_player_sees_no_hidden_name_on_the_pad(cup, client):
    Player.objects.filter(name="A5").update(name="Player X", private_name="Maya")
    pad = reverse("pad", args=[f.match_of(cup, 1, 8).public_id])
    assert "Maya" in client.get(pad).text
    assert "Maya" not in phone_of(cup, 1).get(pad).text


def test_the_other_side_disputes_and_the_desk_settles(cup, client, api, organiser):
    loser, match = phone_of(cup, 8), f.match_of(cup, 1, 8)
    assert "no result to dispute" in dispute(loser, cup, 8, match).text
    f.win(match)
    offered = ["/dispute/" in phone.get(page_of(cup, 8)).text for phone in (loser, Client())]
    assert offered == [True, False]
    assert dispute(Client(), cup, 8, match).status_code == 403
    assert dispute(phone_of(cup, 4), cup, 4, match).status_code == 404
    assert dispute(loser, cup, 8, match, "<b>24</b>").status_code == 204
    assert "already" in dispute(loser, cup, 8, match).text
    winners = Client().get(page_of(cup, 1)).text
    assert ("Disputed" in winners, "24&lt;" in winners) == (True, False)
    assert "&lt;b&gt;24" in client.get(reverse("desk", args=[cup.public_id])).text

    [raised] = api("get", f"/tournaments/{cup.public_id}/disputes")
    client.post(reverse("settle-dispute", args=[cup.public_id, raised["id"]]))
    assert "Settled by the desk" in loser.get(page_of(cup, 8)).text
    assert "let this result stand" in dispute(loser, cup, 8, match).text
    assert cup.log.last().text == "Settled the dispute of match 1: the result stands."

    announcements.announce(cup, "Lunch", author=f.DIRECTOR)
    file = export_tournament(cup)
    assert f.entrant(cup, 1).key.encode() not in file
    copy = import_tournament(organiser, file)
    kept = Dispute.objects.get(entrant__tournament=copy)
    assert (kept.entrant.seed, kept.reason, bool(kept.settled_at)) == (8, "<b>24</b>", True)
    assert (copy.self_scoring, overview_of(copy.public_id).announcement.text) == (True, "Lunch")


def test_an_announcement_reaches_phones_tables_pads_and_the_tv(cup, client, api):
    path, phone = f"/tournaments/{cup.public_id}/announcement", phone_of(cup, 1)
    pages = [page_of(cup, 1), reverse("table", args=[cup.public_id, 1])]
    pages += [reverse(name, args=[cup.public_id]) for name in ("tables", "tv")]
    pulse = reverse("pad-pulse", args=[f.match_of(cup, 1, 8).public_id])
    assert "The limit is 200" in api("put", path, {"text": "x" * 201}, expect=422)["detail"]
    assert api("put", path, {"text": "Lunch <now>"})["announcement"] == "Lunch <now>"
    assert all("Lunch &lt;now&gt;" in Client().get(page).text for page in pages)
    assert phone.post(pulse).json()["announcement"]["text"] == "Lunch <now>"
    client.post(reverse("announce", args=[cup.public_id]), {"take_down": ""})
    assert not any("Lunch" in Client().get(page).text for page in pages)


def test_the_desk_sees_a_pad_that_has_stopped_reporting(cup, client, api):
    def silent():
        return [pad["table"] for pad in api("get", f"/tournaments/{cup.public_id}/silent-pads")]

    phone, match = phone_of(cup, 1), f.match_of(cup, 1, 8)
    version = overview_of(cup.public_id).version
    phone.post(pulse := reverse("pad-pulse", args=[match.public_id]))
    client.post(reverse("pad-pulse", args=[f.match_of(cup, 4, 5).public_id]))
    assert (silent(), overview_of(cup.public_id).version) == ([], version)
    for comes_back in (lambda: phone.post(pulse), lambda: f.win(match)):
        PadPulse.objects.update(heard_at=timezone.now() - timedelta(minutes=3))
        assert silent() == [1]
        assert "Table 1" in client.get(reverse("silent-pads", args=[cup.public_id])).text
        comes_back()
        assert silent() == []


def test_slips_and_the_sign_up_receipt_carry_the_link_only_if_players_keep_score(client, organiser):
    client.force_login(organiser)
    cup, phone = f.TournamentFactory(organiser=organiser, started=False, sign_up=True), Client()
    receipt = phone.post(cup.sign_up_path, {"player": "Pia", "partner": "Quin", "level": 2}).url
    slips, link = reverse("print-slips", args=[cup.public_id]), f.entrant(cup, 5).private_path
    for allowed in (False, True):
        update_tournament(cup, {"self_scoring": allowed}, author=f.DIRECTOR)
        assert (link in phone.get(receipt).text, link in client.get(slips).text) == (allowed,) * 2


def test_either_partner_in_a_mixer_scores_and_disputes():
    night = f.TournamentFactory(team_size=1, stages=[f.stage("mixer", rounds=2)], self_scoring=True)
    match = f.matches_of(night)[0]
    one, other = (side.partner.seed for side in match.sides.all())
    assert tap_in(phone_of(night, one), match).status_code == 200
    assert dispute(phone_of(night, other), night, other, match).status_code == 204


def test_only_an_announcement_that_is_up_can_be_taken_down(cup, client, api):
    desk = reverse("desk", args=[cup.public_id])
    assert "Take the last one down" not in client.get(desk).text
    api("put", f"/tournaments/{cup.public_id}/announcement", {"text": "Lunch"})
    assert "Take the last one down" in client.get(desk).text


def test_the_first_public_tab_has_a_name_that_fits_any_format(cup):
    tabs = Client().get(cup.get_absolute_url()).text.split('class="tabs')[1].split("</nav>")[0]
    assert ("Matches" in tabs, "Bracket" in tabs) == (True, False)
