"""A casual match that changes as it goes."""

from itertools import count

import pytest
from django.urls import reverse

from splinkscore.models import Match, Revision, Score
from tests.factories import TournamentFactory, UserFactory, fresh, matches_of, record, scores
from tests.web.html_forms import form_on
from tests.web.matches.test_casual import latest, start

pytestmark = pytest.mark.django_db
THREE = [["Ann"], ["Bo"], ["Cy"]]
OUT = {"sat_out": True}


class Table:
    """One match, through the API."""

    def __init__(self, api, sides=THREE, game="splink", **options):
        self.api, self.ids = api, count()
        self.now = api("post", "/matches", {"game": game, "sides": sides, "options": options})
        self.path = f"/matches/{self.now['id']}"

    def send(self, method, path="", status=200, **body):
        body = {"submission": f"s{next(self.ids)}", "confirm": True} | body
        answer = self.api(method, self.path + path, body, status)
        self.now = self.api("get", self.path)
        return answer

    def play(self, *items, **how):
        items = [{"points": i, "deduction": 0} if isinstance(i, int) else i for i in items]
        return self.send("post", "/rounds", number=len(self.now["rounds"]) + 1, scores=items, **how)

    def column(self, field):
        return [side[field] for side in self.now["sides"]]


def cards(*faces):
    return [{"card": face} for face in faces]


def test_one_joins_one_leaves_and_an_earlier_round_is_corrected(api):
    table = Table(api, target=50)
    table.play(10, 30, 8)
    for _resend in range(2):
        table.send("post", "/sides", players=["Di"], head_start="lowest", submission="join")
    assert table.column("total") == [10, 30, 8, 8]
    table.play(10, 15, 8, 20)
    asked = table.send("post", "/sides/1/leave", 422, confirm=False)["questions"]
    assert asked == ["Bo stays on 45, and is placed below all who play on."]
    assert table.send("post", "/sides/1/leave")["sitting_out"] == [1]
    table.play(10, 40, 8, 25)
    assert (table.column("total"), table.column("place")) == ([30, 45, 24, 53], [2, 4, 3, 1])
    table.send("put", "/rounds/1", scores=scores((12, 0), (30, 0), (8, 0), (40, 0)))
    assert table.column("total") == [32, 45, 24, 53]


def test_sitting_out_is_for_one_round_and_can_be_corrected(api):
    table = Table(api, game="deck_splash")
    table.play(*cards("5"), OUT, *cards("7"))
    table.play(*cards("2", "3", "4"))
    assert table.column("total") == [7, 3, 11]
    items = [*cards("5"), {"card": "K", "sat_out": False}, *cards("7")]
    table.send("put", "/rounds/1", scores=items)
    assert table.column("total") == [7, 13, 11]
    assert "two sides" in table.play(OUT, OUT, *cards("2"), status=422)["detail"]


def test_no_change_discards_a_round(api):
    table = Table(api, target=50)
    for points in ((35, 35, 0), (0, 5, 0), (10, 0, 5)):
        table.play(*points)
    asked = table.send("patch", status=422, options={"target": 30}, confirm=False)["questions"]
    assert (asked, table.now["options"]["target"]) == (
        ["The match is then over, and Ann wins."],
        50,
    )
    table.send("patch", options={"target": 30})
    assert (len(table.now["rounds"]), table.column("place")) == (3, [1, 2, 3])


def test_a_match_plays_on_after_an_early_ending_or_a_draw(api):
    table = Table(api, THREE[:2], "deck_splash", rounds=3)
    table.play(*cards("5", "5"))
    table.send("post", "/stop")
    assert table.send("post", "/draws", cards=["2", "9"])["status"] == "finished"
    assert table.send("patch", options={"rounds": 2})["status"] == "playing"
    table.play(*cards("4", "4"))
    assert table.send("post", "/draws", cards=["9", "2"])["status"] == "finished"
    table.send("patch", options={"rounds": 3})
    assert table.play(*cards("3", "3"))["status"] == "tiebreak"


def test_the_last_opponent_leaves_and_comes_back(api):
    table = Table(api, THREE[:2])
    table.play(5, 20)
    table.send("post", "/sides/1/leave")
    assert table.column("place") == [1, 2]
    assert "over" in table.send("post", "/sides/0/leave", 409)["detail"]
    assert "play on" in table.send("post", "/sides", 409, players=["Di"])["detail"]
    assert table.send("post", "/sides/1/return")["status"] == "playing"


def test_an_impossible_change_names_its_cause_and_changes_nothing(api):
    table = Table(api)
    table.play(1, 2, 3)
    before = table.play(1, 2, 3)
    for method, path, status, body, cause in [
        ("patch", "", 422, {"options": {"round_limit": 1}}, "2 rounds have been played"),
        ("patch", "", 409, {"options": {"card_cost": 2}}, "how rounds are scored"),
        ("patch", "", 422, {"options": {"target": 70}, "head_starts": [0, 0, 70]}, "less than"),
        ("post", "/sides", 422, {"players": ["Di", "Ed"]}, "plays alone"),
        ("post", "/sides", 422, {"players": ["Di"], "head_start": 100}, "less than"),
        ("post", "/sides/3/leave", 422, {}, "from 0 to 2"),
        ("post", "/rounds", 422, {"number": 3, "side_scores": [1, 2]}, "3 sides"),
        ("post", "/rounds", 422, {"number": 3, "side_scores": [1, 2, 99]}, "Cy: A score is"),
        ("post", "/rounds", 422, {"number": 3}, "side_scores"),
    ]:
        assert cause in table.send(method, path, status, **body)["detail"]
        assert table.now == before


def test_a_tournaments_match_does_not_bend(client):
    organiser = UserFactory()
    match = matches_of(TournamentFactory(organiser=organiser, size=2, team_size=1))[0]
    client.force_login(organiser)
    assert client.get(reverse("match-sides", args=[match.public_id])).status_code == 404
    assert "Only a casual match" in on_pad(client, match, [{"side_score": 3}] * 2)["detail"]


def test_side_scores_are_stored_as_that_and_can_be_corrected_and_restored(api, client):
    table = Table(api, [["Ann", "Bo"], ["Cy", "Di"]], target=60)
    [entered] = table.send("post", "/rounds", number=1, side_scores=[61, -4])["rounds"]
    assert (entered["scores"], entered["side_scores"]) == ([], [61, -4])
    assert (table.column("place"), Score.objects.count()) == ([1, 2], 0)
    table.send("put", "/rounds/1", scores=scores((9, 0), (9, 0), (5, 1), (5, 1)))
    table.send("post", "/sides", players=["Ed", "Flo"])
    table.send("post", "/rounds", number=2, side_scores=[None, 10, 20])
    assert table.column("total") == [18, 18, 20]

    match = Match.objects.get()
    client.get(reverse("go-score", args=[match.score_key]))
    first = Revision.objects.earliest("pk").pk
    client.post(
        reverse("restore", args=[match.public_id, first]), {"submission": "back", "confirm": ""}
    )
    assert [side.total for side in fresh(match).sides.all()] == [61, -4, 0]
    assert "side: 61" in client.get(reverse("history", args=[match.public_id])).text
    assert "Did not play" in client.get(match.get_absolute_url()).text


def on_pad(client, match, items, **more):
    body = {"action": "record", "number": 1, "scores": items, "submission": "pad"} | more
    address = reverse("pad-action", args=[match.public_id])
    return client.post(address, body, "application/json").json()


def test_an_unsent_round_counts_as_played_whoever_has_come_or_gone(client):
    start(client, team_size=1, players=3)
    match = latest()
    client.post(reverse("match-sides", args=[match.public_id]), {"name_0": "Di", "head_start": 4})
    client.post(reverse("match-leave", args=[match.public_id, 1]), {"confirm": ""})
    played = scores((9, 0), (8, 1), (7, 1))
    for _resend in range(2):
        assert "code" not in on_pad(client, match, played)
    mended = scores((19, 0), (8, 1), (7, 1))
    on_pad(client, match, mended, action="correct", seen=played, submission="mend")
    assert [side.total for side in fresh(match).sides.all()] == [19, 7, 6, 4]


def test_the_history_lists_each_change_and_a_rematch_has_those_who_stayed(client):
    start(client, team_size=1, players=3, name_0="Ann", name_1="Bo", name_2="Cy", head_start_2=5)
    match = record(latest(), (9, 0), (8, 1), (7, 1))

    def post(name, *args, **form):
        return client.post(reverse(name, args=[match.public_id, *args]), form)

    assert "called “Ann”" in post("match-sides", name_0="ann").text
    post("match-sides", name_0="<Di>", head_start=7)
    post("match-leave", 1, confirm="")
    post("match-length", target=150, head_start_2=6, head_start_3=7)
    page = client.get(reverse("history", args=[match.public_id])).text
    for line in (
        "&lt;Di&gt; joined, starting on 7",
        "Bo left",
        "“Play to” changed from 100 to 150",
        "Cy: head start changed from 5 to 6",
    ):
        assert line in page
    scoreboard = client.get(match.get_absolute_url()).text
    assert "· Left" in scoreboard
    assert scoreboard.count(" to go") == 3
    record(fresh(match), (9, 0), (0, 0), (8, 1), (7, 1))
    page = client.get(reverse("history", args=[match.public_id])).text
    assert page.index("Round 2 entered") < page.index("Bo left") < page.index("Round 1 entered")
    post("rematch")
    again = latest()
    assert (str(again), again.head_starts) == ("Ann v Cy v <Di>", [0, 6, 0])
    assert again.options["target"] == 150


def test_play_on_suggests_a_length_that_reopens_the_match(client):
    start(client, team_size=1, players=2, target=30, round_limit=1)
    match = record(latest(), (39, 0), (2, 1))
    assert fresh(match).status == "finished"
    form_on(client, reverse("match-length", args=[match.public_id])).send(client)
    match = fresh(match)
    assert (match.status, match.options["target"]) == ("playing", 50)
    assert match.options["round_limit"] > 1
