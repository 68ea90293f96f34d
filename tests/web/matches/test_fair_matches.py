"""Suggestions on the new-match page, and win chances in the API and on the scoreboard."""

import pytest
from django.urls import reverse

from splinkscore.games import DECK_SPLASH, SPLINK
from splinkscore.games.splink.cards import SYMBOLS
from splinkscore.models import Match
from splinkscore.queries.matches.chances import chance_lines
from splinkscore.services.matches import rounds, setup
from tests.factories import UserFactory, api_client, entries, fresh, how, record, win

pytestmark = pytest.mark.django_db

FORM = {"team_size": 2, "players": 4, "target": 100, "special_cards": "on"}
FORM |= {f"symbol_{seat}": symbol for seat, symbol in enumerate(SYMBOLS)}
FORM |= {f"name_{seat}": name for seat, name in enumerate(["Ann", "Bo", "Cy", "Di"])}
FORM |= {"level_0": 1, "level_1": 1, "level_2": 3, "level_3": 3}


def suggest(client, **changes):
    return client.get(reverse("suggest-fair-match"), FORM | changes).json()


def chances(match):
    sides = api_client(UserFactory()).get(f"/api/v1/matches/{match.public_id}").json()["sides"]
    return [side["chance"] for side in sides]


def test_fair_teams_split_the_strong_players(client):
    answer = suggest(client, teams="")
    assert (answer["order"], answer["head_starts"]) == ([0, 3, 1, 2], [0, 0])
    assert "evenly matched" in answer["why"]


def test_a_match_with_the_suggested_head_starts_begins_even_and_so_does_its_rematch(client):
    answer = suggest(client)
    assert (answer["order"], answer["head_starts"]) == ([0, 1, 2, 3], [62, 0])
    assert answer["why"] == (
        "Ann & Bo should score about 21 less a round than Cy & Di,"
        " so a start on 62 evens out a match to 100."
    )
    client.post(reverse("new-match"), FORM | {"head_start_0": 62})
    match = fresh(Match.objects.get())
    again = setup.rematch(match)
    setup.edit_players(again, list(SYMBOLS)[:4], ["Anna", "Bo", "Cy", "Di"])
    assert chances(match) == chances(again) == pytest.approx([0.5, 0.5], abs=0.02)


def test_a_suggestion_names_the_field_that_stops_it(client):
    assert suggest(client, target="")["detail"] == "Play to: This field is required."
    assert suggest(client, level_1=7)["detail"].startswith("Player 2: Select a valid choice")


def test_chances_follow_the_rounds_to_the_result():
    match = fresh(setup.start_match(SPLINK, {"target": 50}, entries(3, size=1)))
    assert chances(match) == [0.3333] * 3
    match = record(match, (20, 0), (8, 2), (3, 2))
    first, second, third = chances(match)
    assert first > 0.7 > second > third
    match.sides.filter(position=0).update(withdrawn=True)
    assert chances(match)[0] == 0
    Match.objects.update(status="void")
    assert chances(match) == [0, 0, 0]


def test_only_the_tied_sides_have_a_chance_in_a_tiebreak():
    match = setup.start_match(DECK_SPLASH, {"rounds": 1}, entries(3, size=1))
    rounds.record_round(match, 1, [{"card": card} for card in "292"], **how())
    assert chances(match) == [0.5, 0, 0.5]


def test_the_chart_has_the_chances_that_were_given_at_the_time(client):
    match = record(fresh(setup.start_match(SPLINK, {"target": 50}, entries(2, 1))), (20, 0), (3, 2))
    behind = round(100 * chances(match)[1])
    match = win(match, 1)
    assert chances(match) == [0, 1]
    loser, winner = chance_lines(match)
    assert (winner.percents[:2], winner.percents[-1], winner.rounds) == ((50, behind), 100, 3)
    assert (winner.furthest, loser.furthest) == (behind, 100 - behind)
    page = client.get(match.get_absolute_url()).text
    assert f"Won, from as low as {behind}%" in page
    assert "% to win" not in page


def test_a_side_has_no_chance_before_it_joins_or_after_it_leaves():
    user = UserFactory()
    match = setup.start_match(SPLINK, {"target": 50}, entries(2, 1), owner=user)

    def change(path, **body):
        address, body = f"/api/v1/matches/{match.public_id}/{path}", {"submission": path, **body}
        assert api_client(user).post(address, body, "application/json").status_code == 200

    record(match, (10, 0), (8, 2))
    change("sides", players=["Di"], head_start=6)
    record(match, (10, 0), (8, 2), (8, 2))
    change("sides/1/leave", confirm=True)
    _first, leaver, latecomer = chance_lines(record(match, (35, 0), (0, 0), (8, 2)))
    assert [bool(percent) for percent in leaver.percents] == [True, True, False, False]
    assert [bool(percent) for percent in latecomer.percents] == [False, True, True, False]
