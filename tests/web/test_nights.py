import datetime
from html import unescape

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from splinkscore.models import Fixture, Tournament
from splinkscore.queries.group_chat import result_summary
from splinkscore.queries.nights.evening import evening_of
from splinkscore.queries.nights.timetable import Timetable, next_time
from splinkscore.services.nights.closing import set_closing_time
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from tests import clubs, nights
from tests import factories as f

pytestmark = pytest.mark.django_db
SCRIPT = {"X-Requested-With": "forms.js"}


class Phone:
    def __init__(self, count=8, club=None, **setup):
        self.club = club or clubs.family()
        self.night, self.browser = nights.start(self.club, count, **setup), Client()
        self.browser.get(self.club.keep_path)

    def address(self, name, *args):
        return reverse(name, args=[self.night.public_id, *args])

    def tap(self, name, /, *args, **fields):
        return self.browser.post(self.address(name, *args), fields, headers=SCRIPT)

    def about(self, who, name, on=1, **fields):
        return self.tap(name, self.night.entrants.get(team__name=who).public_id, on, **fields)

    @property
    def screen(self):
        return unescape(self.browser.get(self.address("night")).text)

    def _read(self, kind):
        night = Tournament.objects.get(pk=self.night.pk)
        return kind(night, night.stages.get())

    evening = property(lambda self: self._read(evening_of))
    times = property(lambda self: self._read(Timetable))

    def play(self, minutes):
        """A round that took this long."""
        self.wait(minutes)
        nights.play_round(self.night)

    def wait(self, minutes):
        called = Fixture.objects.filter(stage__tournament=self.night, status="called")
        called.update(called_at=F("called_at") - datetime.timedelta(minutes=minutes))

    def closes_in(self, minutes):
        when = timezone.localtime() + datetime.timedelta(minutes=minutes)
        set_closing_time(self.night, when.time(), author=f.DIRECTOR)


def test_the_clubs_past_pace_says_how_many_more_fit_and_warns_before_one_that_will_not():
    earlier = Phone(rounds=1)
    earlier.play(40)
    phone = Phone(club=earlier.club)
    assert phone.times.round_minutes == 40

    phone.closes_in(130)
    assert "2 more matches fit after this." in phone.screen
    assert round((phone.times.ends_at - timezone.now()).total_seconds() / 60) == 120
    assert "after closing time" in phone.tap("night-rounds", rounds=4).json()["questions"][0]
    phone.tap("night-rounds", rounds=4, confirm="")
    assert "Only 2 more matches fit." in phone.screen
    phone.closes_in(50)
    assert "Another match will not fit." in phone.screen
    phone.tap("night-rounds", rounds=1)
    assert "This last match just fits." in phone.screen
    phone.closes_in(30)
    assert "This match runs past closing time." in phone.screen


def test_scores_that_were_typed_in_at_once_do_not_set_the_pace():
    trial = Phone(rounds=1)
    usual = trial.times.round_minutes
    trial.play(0)
    assert Phone(club=trial.club).times.round_minutes == usual


def test_tonights_pace_takes_over():
    phone = Phone()
    for _round in range(3):
        phone.play(60)
    assert 45 < phone.times.round_minutes < 60


@pytest.mark.parametrize(
    ("began", "closing", "hours"), [(19, 22, 3), (21, 1, 4), (19, 18, -1), (1, 23, -2)]
)
def test_closing_time_may_be_past_midnight_or_just_gone(began, closing, hours):
    start = timezone.make_aware(datetime.datetime(2027, 1, 12, began))  # noqa: DTZ001
    assert next_time(datetime.time(closing), start) - start == datetime.timedelta(hours=hours)


def test_closing_time_is_typed_by_the_phones_clock():
    phone = Phone(4)
    with timezone.override("UTC"):
        phone.tap("night-closing", closing_time="22:00", utc_offset=120)
    assert Tournament.objects.get().closing_time == datetime.time(20)
    assert "like 21:30" in phone.tap("night-closing", closing_time="late").json()["detail"]


@pytest.mark.parametrize("setup", [{}, {"pairing": "alone"}, {"game_key": "deck_splash"}])
def test_an_open_night_runs_until_one_is_made_the_last_and_can_have_one_more(setup):
    phone = Phone(**setup)
    coming = phone.evening.coming.tables
    phone.play(20)
    seated = [[slot.name for slot in card.slots] for card in phone.evening.tables]
    assert (seated, phone.times.planned) == (coming, None)

    phone.tap("night-rounds", rounds=2)
    assert "Match 2: the last" in phone.screen
    phone.play(20)
    assert "Winner of the night" in phone.screen
    for _two_phones in range(2):
        phone.tap("night-rounds", rounds=3)
    assert "Match 3: the last" in phone.screen
    assert "wins" in str(questions := phone.tap("night-finish").json()) or "shared" in str(
        questions
    )
    phone.tap("night-finish", confirm="")
    assert "Play on" in phone.screen
    assert not phone.night.entrants.filter(place=None).exists()


@pytest.mark.parametrize("pairing", ["variety", "alone"])
def test_people_rest_arrive_leave_and_come_back(pairing):
    phone = Phone(9, pairing=pairing)
    rests, leaves = (line.name for line in phone.evening.tables[0].entrants[:2])
    phone.wait(10)
    phone.about(rests, "night-rest")
    phone.tap("night-arrive", name="Newbie")
    assert "here already" in phone.tap("night-arrive", name="newbie").json()["detail"]
    assert "no score yet" in phone.about(leaves, "night-leave").json()["questions"][0]
    phone.play(0)
    phone.about(leaves, "night-leave")
    seated = {line.name for card in phone.evening.tables for line in card.present}
    assert "Newbie" in seated
    assert not seated & {rests, leaves}

    phone.tap("night-arrive", name=leaves)
    assert len(phone.evening.here) == 10
    phone.play(0)
    assert rests in {line.name for card in phone.evening.tables for line in card.present}
    assert import_tournament(None, export_tournament(phone.night)).entrants.count() == 10


def test_with_too_few_it_waits_for_someone_or_is_finished():
    phone = Phone(4)
    phone.play(20)
    phone.about("Ann", "night-leave")
    assert "Too few are left" in phone.screen
    assert "Play a cutthroat match" in phone.screen
    phone.tap("night-arrive", name="Gran")
    assert len(phone.evening.tables) == 1
    phone.about("Gran", "night-leave")
    assert "The night is then over." in phone.tap("night-finish").json()["questions"]
    phone.tap("night-finish", confirm="")
    assert "Winner of the night" in phone.screen


def test_those_ticked_on_the_clubs_page_stay_ticked():
    phone = Phone(4)
    ann = clubs.person(phone.club, "Ann").public_id
    page = phone.browser.get(reverse("new-night", args=[phone.club.public_id]), {"who": ann})
    assert f'value="{ann}" checked' in page.text


def test_finishing_a_night_with_no_scores_deletes_it():
    phone = Phone(4)
    assert "deleted" in phone.tap("night-finish").json()["questions"][0]
    phone.tap("night-finish", confirm="")
    assert not Tournament.objects.exists()


def test_a_score_is_corrected_and_one_for_a_table_that_was_seated_again_is_not_saved():
    phone = Phone(5)
    [card] = phone.evening.tables
    seen = phone.browser.get(phone.address("night-score", card.match)).context["seen"]
    phone.about(card.entrants[0].name, "night-leave")
    phone.tap("night-score", card.match, total_0=100, total_1=3, seen=seen, submission="a")
    assert not phone.evening.has_results

    [card] = phone.evening.tables
    phone.tap("night-score", card.match, total_0=100, total_1=3, submission="b")
    phone.tap("night-score", card.match, total_0=-4, total_1=100, submission="c", confirm="")
    assert [slot.total for slot in phone.evening.played[0].cards[0].slots] == [-4, 100]


def test_the_screens_queries_do_not_grow_with_the_night():
    counts = []
    for count, rounds in ((4, 1), (15, 3)):
        phone = Phone(count)
        for _round in range(rounds):
            phone.play(20)
        with CaptureQueriesContext(connection) as queries:
            assert "Standings" in phone.screen
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_api_starts_a_night_like_the_last_and_runs_it():
    owner = f.UserFactory()
    api, club = f.api_client(owner), clubs.family(owner=owner)

    def send(method, path, **body):
        return getattr(api, method)(f"/api/v1{path}", body, "application/json").json()

    start = f"/clubs/{club.public_id}/nights"
    send("post", start, people=clubs.FAMILY, rounds=3, closing_time="23:00", pairing="ladder")
    night = send("post", start, people=clubs.FAMILY, confirm=True)
    assert (night["rounds"], night["closing_time"]) == (3, "23:00:00")
    assert (len(night["tables"]), len(night["sitting_out"])) == (1, 1)

    assert len(send("post", f"/nights/{night['id']}/people", name="Zed")["sitting_out"]) == 2
    night = send("patch", f"/nights/{night['id']}", rounds=1, closing_time=None)
    assert (night["next_tables"], night["forecast"]["more_that_fit"]) == ([], None)
    send("put", f"/matches/{night['tables'][0]['match']}/sheet", totals=[100, 7], submission="s")
    [listed] = api.get(f"/api/v1{start}").json()
    assert set(listed["winners"]) == set(night["tables"][0]["sides"][0])


def test_the_screen_and_the_shared_result_say_why_a_good_mean_ranks_low():
    phone = Phone(5, rounds=3)
    early = phone.evening.tables[0].present[0].name
    phone.play(20)
    phone.about(early, "night-leave")
    phone.play(20)
    assert "Few matches" not in phone.screen
    phone.play(20)
    assert "Few matches" in phone.screen
    assert "under half as many" in phone.screen
    shared = result_summary(phone.night)
    assert shared.lines[-1] == (5, early, "110.00*")
    assert shared.note.endswith("* few matches")


def test_an_organiser_with_no_account_is_shown_the_way_to_a_club_night(client):
    page = client.get("/organise/", follow=True).text
    assert reverse("clubs") in page.partition("<main")[2].partition("</main")[0]
