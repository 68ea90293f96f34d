import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.games.splink.cards import SYMBOLS
from splinkscore.models import Match, Revision
from splinkscore.web import rate_limits
from splinkscore.web.matches import casual
from tests.factories import fresh, record, scores, win

pytestmark = pytest.mark.django_db


def start(client, **changes):
    form = {"team_size": 2, "players": 4, "target": 100, "special_cards": "on"}
    form |= {f"symbol_{seat}": symbol for seat, symbol in enumerate(SYMBOLS)}
    return client.post(reverse("new-match"), form | changes)


def latest():
    return fresh(Match.objects.latest("pk"))


def test_a_match_needs_no_account_and_no_names(client):
    response = start(client, name_1="Theo")
    assert response.url == reverse("pad", args=[latest().public_id])
    assert str(latest()) == "Health & Theo v Happiness & Peace"
    assert "Health &amp; Theo" in client.get("/").text
    assert "Theo" not in Client().get("/").text


def test_the_secret_link_is_shown_only_to_those_who_can_score(client):
    start(client)
    match = latest()
    assert match.score_key in client.get(reverse("pad", args=[match.public_id])).text
    assert match.score_key not in Client().get(match.get_absolute_url()).text


def test_a_double_tap_starts_one_match(client):
    client.get(reverse("new-match"))
    assert start(client, submission="x").url == start(client, submission="x").url
    stranger = Client()
    stranger.get(reverse("new-match"))
    start(stranger, submission="x")
    assert Match.objects.count() == 2


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": 5}, "every team has two players"),
        ({"players": 2}, "at least two sides"),
        ({"symbol_1": "health"}, "cannot both be Health"),
        ({"target": 0}, "greater than or equal to 1"),
        ({"name_2": "x" * 200}, "The limit is 60"),
    ],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(client, changes, message):
    page = start(client, name_0="Zoë", **changes).text
    assert message in page
    assert 'value="Zoë"' in page
    assert not Match.objects.exists()


def test_a_rematch_has_the_same_players_symbols_and_options(client):
    start(client, symbol_0="love", target=30)
    first = win(latest())
    client.post(reverse("rematch", args=[first.public_id]))
    again = latest()
    assert (again.status, again.options) == ("playing", first.options)
    assert [(s.player, s.symbol) for s in again.seats] == [
        (s.player, s.symbol) for s in first.seats
    ]
    assert again.public_id in Client().get(first.get_absolute_url()).text


def test_names_and_symbols_can_be_mended(client):
    start(client, team_size=1, players=2)
    form = {"name_0": "Ana", "symbol_0": "love", "name_1": "Bo", "symbol_1": "health"}
    client.post(reverse("players", args=[latest().public_id]), form)
    assert (str(latest()), latest().seats[0].symbol) == ("Ana v Bo", "love")


def test_a_restore_that_loses_rounds_asks_first(client):
    start(client, team_size=1, players=2, target=30)
    match = record(latest(), (30, 0), (1, 1))
    body = {"action": "correct", "number": 1, "scores": scores((3, 0), (1, 1)), "submission": "c"}
    client.post(reverse("pad-action", args=[match.public_id]), body, "application/json")
    record(match, (1, 0), (1, 1))
    address = reverse("restore", args=[match.public_id, Revision.objects.first().pk])
    assert "already won after round 1" in client.post(address, {"submission": "r"}).text
    assert fresh(match).status == "playing"
    client.post(address, {"submission": "r", "confirm": ""})
    assert fresh(match).status == "finished"


def test_one_network_can_start_only_so_many_matches(client, monkeypatch):
    monkeypatch.setattr(casual, "NEW_MATCHES", rate_limits.Rate("test", most=2, minutes=10**6))
    assert "The limit is 2" in [start(client) for _try in range(3)][-1].text
    assert Match.objects.count() == 2
