"""A club through its pages and its API: who gets in, and what it costs."""

import csv
import re
from html import unescape

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from splinkscore.games import get_game
from splinkscore.models import Club, Match, Move, Result, Room, Side
from splinkscore.queries.clubs.exports import matches_table
from splinkscore.rosters import RosterEntry
from splinkscore.server_state import server
from splinkscore.services.clubs.setup import create_club, replace_link
from splinkscore.services.clubs.taking_in import take_in
from splinkscore.services.live_updates import announce_match
from splinkscore.services.matches.amendments import add_side
from splinkscore.services.players import records
from splinkscore.services.tournaments.setup import Rules, create_tournament
from tests import factories as f
from tests.clubs import family, person, play, start, tallies
from tests.played_rooms import match_in, play_out
from tests.web.html_forms import form_on
from tests.web.sockets import connect

pytestmark = pytest.mark.django_db


def opened(path):
    browser = Client()
    browser.get(path)
    return browser


def scored_on(browser, line_up):
    match = play(None, line_up)
    browser.get(reverse("go-score", args=[match.score_key]))
    return match


def test_keeping_players_takes_in_the_earlier_matches_of_the_same_people(client):
    scored_on(client, "Bo v Ann"), play(None, "Ann v Bo")
    strangers, match = scored_on(client, "Xi v Yo"), scored_on(client, "Ann v Bo v Cy")
    page = reverse("keep-players", args=[match.public_id])
    assert page in client.get(reverse("pad", args=[match.public_id])).text
    form_on(client, page).send(client)
    club = Club.objects.get(name="Our club")
    assert tallies(club) == {"Ann": (2, 1), "Bo": (2, 1), "Cy": (1, 0)}
    assert Client().get(match.get_absolute_url()).status_code == 404
    assert Client().get(reverse("go-score", args=[match.score_key])).status_code == 404

    page = reverse("keep-players", args=[strangers.public_id])
    form_on(client, page).send(client, club=club.public_id)
    assert tallies(club)["Xi"] == (1, 1)


def test_those_who_sat_in_a_room_can_keep_it_and_its_guests_see_only_its_matches(client):
    address = client.post(reverse("play"), {"how": "friends", "name": "Ann", "game": "deck_splash"})
    room, lobby = Room.objects.get(), Move.objects.get()
    ann, bo = lobby.body["seats"][:2]
    lobby.body["seats"] = [ann, bo | {"name": "Bo", "who": "another"}]
    lobby.body["options"]["rounds"] = 1
    lobby.save()
    play_out(room)
    match, guest = match_in(room), opened(address["Location"])
    score, page = (
        f"{room.get_absolute_url()}score/",
        reverse("keep-players", args=[match.public_id]),
    )
    assert (page in client.get(score).text, page in guest.get(score).text) == (True, False)
    assert guest.get(page).status_code == 403
    form_on(client, page).send(client)
    club = Club.objects.get(rooms=room)
    records.catch_up()
    assert sorted(match.results.values_list("profile__name", flat=True)) == ["Ann", "Bo"]
    assert club.watch_key not in (board := guest.get(match.get_absolute_url())).text
    assert (board.status_code, guest.get(club.get_absolute_url()).status_code) == (200, 404)


def test_a_replaced_link_shuts_out_the_devices_and_accounts_that_came_by_it(organiser):
    club = family(owner=organiser)
    phone, lost, watcher = opened(club.keep_path), opened(club.keep_path), opened(club.watch_path)
    page = reverse("club-match", args=[club.public_id])
    pad = form_on(lost, page).send(lost, name_0="Ann", name_1="Bo")["Location"]
    assert club.keep_key in lost.get(pad).text
    for path in (pad.removesuffix("pad/"), reverse("club-share", args=[club.public_id])):
        assert club.keep_key not in watcher.get(path).text

    phone.post(reverse("replace-club-link", args=[club.public_id, "keeper"]), {"confirm": ""})
    assert [b.get(pad).status_code for b in (phone, watcher, lost)] == [200, 403, 404]
    assert "no longer works" in lost.get(club.keep_path).text
    assert "Ann" not in lost.get("/").text
    assert not club.owners.exists()
    phone.post(reverse("replace-club-link", args=[club.public_id, "watch"]), {"confirm": ""})
    assert watcher.get(club.get_absolute_url()).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_an_open_scoreboard_ends_for_whoever_is_shut_out():
    club, match = family(), play(None, "Ann v Bo")
    keeper, watcher = opened(club.keep_path), opened(club.watch_path)
    address = f"/ws{match.get_absolute_url()}"

    def is_gone(message):
        return message["type"] == "gone"

    @async_to_sync
    async def watch():
        async with (
            connect(address) as stranger,
            connect(address, watcher) as watching,
            connect(address, keeper) as keeping,
        ):
            await sync_to_async(take_in)(club, [match])
            await stranger.read_until(is_gone)
            assert not is_gone(await watching.read())
            await sync_to_async(replace_link)(club, "watch", None, confirm=True)
            await watching.read_until(is_gone)
            assert (await watching.receive_output(1))["type"] == "websocket.close"
            await sync_to_async(announce_match)(match)
            version = (await Match.objects.aget()).version
            await keeping.read_until(lambda message: message["version"] == version)

    watch()


def test_signing_in_carries_clubs_and_matches_to_another_device(organiser):
    club = family()
    phone, laptop = opened(club.keep_path), Client()
    match = scored_on(phone, "Xi v Yo")
    phone.post(reverse("login"), {"username": organiser.username, "password": f.PASSWORD})
    laptop.force_login(organiser)
    front, pad = laptop.get("/").text, reverse("pad", args=[match.public_id])
    assert club.get_absolute_url() in front
    assert pad in front
    assert laptop.get(pad).status_code == 200


def test_a_match_starts_from_who_is_here_with_last_times_rules():
    club = family()
    play(club, "Di Cy v Bo Ann")
    phone, page = opened(club.keep_path), reverse("club-match", args=[club.public_id])

    def offered(*names):
        who = "&".join(f"who={person(club, name).public_id}" for name in names)
        fields = form_on(phone, f"{page}?{who}", page).visible
        return [fields[name][0] for name in ("team_size", "target", "name_0", "name_3")]

    assert offered("Ann", "Bo", "Cy", "Gran") == ["2", "30", "Cy", "Gran"]
    assert offered("Ann", "Bo", "Cy", "Di", "Gran")[::2] == ["1", "Di"]


def test_exports_name_people_as_they_are_now_and_keep_text_as_text():
    club = family()
    play(club, "Ann v Bo")
    club.people.filter(name="Ann").update(name="=Annie")

    def rows(file):
        body = opened(club.watch_path).get(reverse("club-export", args=[club.public_id, file]))
        return [row[3:] for row in csv.reader(body.text.splitlines())][1:]

    assert rows("matches.csv")[0] == ["1", "'=Annie", "Ann", "1", "0", "35", "1"]
    assert rows("rounds.csv")[1] == ["1", "2", "Bo", "11", "1", "0", "10"]
    file = opened(club.watch_path).get(reverse("club-export", args=[club.public_id, "rounds.csv"]))
    assert re.match(r"\d{4}-\d\d-\d\d,", file.text.splitlines()[1])  # a date, and not text


def test_a_latecomers_rounds_are_counted_from_when_they_joined():
    club = family()
    match = start(club, "Ann v Bo")
    f.record(match, (5, 0), (1, 3))
    add_side(match, RosterEntry(("Cy",)), **f.how())
    f.record(f.fresh(match), (5, 0), (1, 3), (2, 2))
    assert [row[5:7] for row in matches_table(club).rows] == [["Ann", 2], ["Bo", 2], ["Cy", 1]]


@pytest.mark.slow
def test_a_strangers_crawl_finds_no_club_but_the_demo(monkeypatch, api):
    monkeypatch.setattr(server, "shows_demo", True)
    demo, club = (
        create_club("Invented", is_demo=True),
        create_club("Quibbles", owner=f.UserFactory()),
    )
    play(demo, "Nana v Ade")
    create_tournament(None, get_game("splink"), {"name": "Demo"}, Rules(), is_demo=True)
    matches = [play(club, "Quibbleann v Quibblebo") for _match in range(5)]
    records.catch_up()
    secrets = [club.public_id, *(each.public_id for each in [*matches, *club.people.all()])]
    waiting, found, stranger = ["/", "/players/?q=quib"], {}, Client()
    while waiting:
        if (path := waiting.pop()) not in found and not path.startswith(("/static", "/api")):
            found[path] = stranger.get(path, follow=True).text
            for link in map(unescape, re.findall(r'href="([/?][^"#]*)', found[path])):
                waiting.append(path.partition("?")[0] + link if link[0] == "?" else link)
    text = "".join(
        [*found.values(), *(str(api("get", p)) for p in ("/ratings", "/players", "/clubs"))]
    )
    assert "Demo: invented people" in found[demo.get_absolute_url()]
    assert not [secret for secret in ("Quibble", demo.keep_key, *secrets) if secret in text]
    someone = club.people.first()
    assert stranger.get(someone.get_absolute_url()).status_code == 404
    api("get", f"/matches/{matches[0].public_id}", expect=404)
    api("post", "/matches", {"sides": [["A"], ["B"]], "club": club.public_id}, expect=404)


def test_a_club_page_takes_as_many_queries_with_2000_matches_as_with_20():
    club = family()
    first = play(club, "Ann v Bo")
    records.catch_up()
    phone, sides, results = opened(club.keep_path), first.sides.all(), first.results.values()

    def queries_with(count):
        same = {"game_key": "splink", "options": first.options, "finished_at": first.finished_at}
        more = range(count - club.matches.count())
        copies = Match.objects.bulk_create(
            Match(club=club, status="finished", **same) for _ in more
        )
        Side.objects.bulk_create(
            Side(match=m, position=s.position, team_id=s.team_id) for m in copies for s in sides
        )
        Result.objects.bulk_create(
            Result(**row | {"id": None, "match_id": m.pk}) for m in copies for row in results
        )
        with CaptureQueriesContext(connection) as queries:
            assert f"{count} wins in a row" in phone.get(club.get_absolute_url()).text
            assert phone.get(reverse("club-matches", args=[club.public_id])).status_code == 200
        return len(queries)

    assert queries_with(20) == queries_with(2000)


def test_the_api_splits_teams_by_the_records_and_chances_follow_them(api, organiser):
    club = family(owner=organiser)
    for _match in range(3):
        play(club, "Ann Bo v Cy Di")
    records.catch_up()
    path = f"/clubs/{club.public_id}"
    split = api("post", f"{path}/fair-match", {"players": ["Ann", "Bo", "Cy", "Di"]})
    assert ["Ann", "Bo"] not in split["sides"]
    given = api("post", f"{path}/fair-match", {"sides": [["Ann", "Bo"], ["Cy", "Di"]]})
    assert given["head_starts"][0] == 0 < given["head_starts"][1]
    api("post", f"{path}/fair-match", {}, expect=422)
    match = api("post", "/matches", {"sides": given["sides"], "club": club.public_id})
    assert (match["club"], match["sides"][0]["chance"] > 0.6) == (club.public_id, True)
    assert api("get", path)["best_partnership"]["wins"] == 3


def test_a_pad_that_is_shut_out_is_told_why_and_a_family_of_five_fits_on_a_card():
    club = family()
    match, keeper = play(club, "Ann v Bo v Cy v Di v Ed"), opened(club.keep_path)
    card = keeper.get(reverse("club-matches", args=[club.public_id])).text
    assert re.search(r"\bEd</span>", card)
    assert "1 more" not in card
    replace_link(club, "keeper", None, confirm=True)
    state = keeper.get(f"{match.get_absolute_url()}pad/state/")
    assert "link that opened it was replaced" in state.json()["detail"]
