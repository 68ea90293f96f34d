"""A stranger crawls the site for a name that was hidden."""

import html
import re
from importlib import import_module

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from splinkscore.models import FormReceipt, Match, Player, Profile, Room, ScorekeeperLink, Team
from splinkscore.queries.players.look_alikes import look_alikes
from splinkscore.rooms import opening
from splinkscore.rosters import RosterEntry
from splinkscore.services.players import privacy, records
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.players.merging import merge
from splinkscore.services.seasons import final
from splinkscore.services.tournaments import absences, draws, entrants
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.web import sockets
from tests import factories as f
from tests.seasons import event, hold, player_account, profile, season_of
from tests.services.players.test_profiles import everything_stored, play_online
from tests.web.sockets import connect

FIELD = "Team-Maya:Maya+Bo Cy+Di"
PAST_DEAL = r"/daily/[\d-]+/"


def hide(who, by, hidden=True):
    privacy.edit(who, name=who.name, hidden=hidden, by=by)


def names(tournament):
    """Without the codes' random part."""
    return [re.sub(r"Player \w{4}", "Hidden", e.name) for e in tournament.entrants.all()]


def crawl(*more):
    """By address, all that a stranger gets from the front page, `more` and what they link to."""
    stranger, found, waiting = Client(), {}, ["/", *more]
    while waiting:
        if (address := waiting.pop()) not in found and not address.startswith("/static/"):
            response = stranger.get(address, follow=True)
            found[address] = f"{response.headers} {response.text}"
            links = re.findall(r'(?:href|hx-get)="(/[^"#]*)', response.text)
            if re.fullmatch(PAST_DEAL, address):  # each leads to the day before, for a year
                links = [link for link in links if not re.fullmatch(PAST_DEAL, link)]
            waiting += [html.unescape(link) for link in links if "next=" not in link]
    return found


@async_to_sync
async def listen(address):
    async with connect(address) as socket:
        if not socket.accepted:
            return ""
        return str(await socket.read_until(lambda message: message["type"] == "update"))


def everything_public(events):
    matches, rooms = Match.objects.all(), Room.objects.all()
    unlinked = [f"/rooms/{room.public_id}/{page}" for room in rooms for page in ("", "score/")]
    unlinked += [f"/api/v1/matches/{match.public_id}" for match in matches]
    for each in events:
        unlinked += [f"/api/v1/tournaments/{each.public_id}{p}" for p in ("", "/export/rounds.csv")]
        pages = ("embed/", "certificate/", "print/", "tables/1/")
        unlinked += [each.get_absolute_url() + page for page in pages]
    found = crawl(*unlinked)
    subjects = {"tournaments": events, "matches": matches, "rooms": rooms}
    for route in sockets.applications:
        for subject in subjects[route.partition("/")[0]]:
            address = "/ws/" + re.sub("<key.*?>", subject.public_id, route)
            address = re.sub("<number.*?>", "1", address)
            found[address] = listen(address)
    return found


def naming(name, found):
    """Ids and tokens are left out, since random letters now and then spell a short name."""
    return {at for at, text in found.items() if name in re.sub(r"\w{12,}", "", text).lower()}


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_stranger_finds_a_hidden_name_nowhere(organiser):
    season = season_of(organiser, team_size=2)
    cup = hold(season, FIELD, play=False)
    draws.start_tournament(cup)
    opening.for_fixture(f.matches_of(cup)[0])
    f.play_out(cup)
    maya = profile("Maya")
    before = naming("maya", everything_public([cup]))
    assert {"/", season.get_absolute_url(), f"/ws/tournaments/{cup.public_id}/tv/"} <= before
    assert {f"/ws/rooms/{Room.objects.get().public_id}/", maya.get_absolute_url()} <= before

    hide(maya, organiser)
    draws.start_tournament(last := final.build_final(season, author=f.DIRECTOR))
    after = everything_public([cup, last])
    assert naming("maya", after) == set()
    assert last.get_absolute_url() in naming("&amp; bo", after)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("code", ["Player", "Anonymous"])
def test_an_open_page_and_a_cached_one_lose_the_name(organiser, client, code):
    cup = event(organiser, FIELD)
    maya, address = profile("Maya"), cup.get_absolute_url()
    etag = client.get(address)["ETag"]

    @async_to_sync
    async def next_update():
        async with connect(f"/ws{address}") as socket:
            assert "Maya" in str(await socket.read())
            if code == "Anonymous":
                await sync_to_async(anonymise)(maya, confirm=True)
            else:
                await sync_to_async(hide)(maya, organiser)
            return str(await socket.read_until(lambda message: message.get("parts")))

    for text in (next_update(), client.get(address, headers={"If-None-Match": etag}).text):
        assert re.search(code + " [A-Z0-9]{4}", text)
        assert "Maya" not in text


def test_staff_can_tell_who_is_who(organiser, desk, client, api):
    cup = event(organiser, FIELD)
    hide(profile("Maya"), organiser)
    keeper = Client()
    keeper.get(ScorekeeperLink.objects.create(tournament=cup, label="Door").get_absolute_url())
    tables = reverse("tables", args=[cup.public_id])
    assert "Maya" in keeper.get(tables).text
    assert "Maya" not in client.get(tables).text
    assert "Maya" in keeper.get(reverse("pad", args=[Match.objects.get().public_id])).text
    assert "Maya" in desk.get(reverse("desk", args=[cup.public_id])).text
    assert api("get", f"/tournaments/{cup.public_id}")["standings"][0]["players"] == ["Maya", "Bo"]
    for table in ("entrants", "rounds", "standings"):
        sheet = f.api_client(organiser).get(
            f"/api/v1/tournaments/{cup.public_id}/export/{table}.csv"
        )
        assert "Team-Maya" in sheet.text
        assert not re.search("Player [A-Z0-9]{4}", sheet.text)


def test_a_name_stays_hidden_through_edits_until_it_is_shown(organiser):
    cup = event(organiser, "Owls:Maya+Bo Cy+Di", play=False)
    hide(profile("Maya"), organiser)
    assert entrants.add_entrants(cup, [RosterEntry(("Maya", "Bo"), "Owls")]) == []
    edit_entrant(f.entrant(cup, 1), {"name": "The Patels", "players": ["Maya Patel", "Bo"]})
    assert names(cup) == ["Hidden & Bo", "Cy & Di"]
    absences.substitute(f.entrant(cup, 1), 1, "Ed", author=f.DIRECTOR)
    assert names(cup)[0] == "Hidden & Ed"

    copy = import_tournament(organiser, export_tournament(cup))
    assert names(copy) == names(cup)
    assert profile("Maya Patel", copy).hidden
    for each in (cup, copy):
        hide(profile("Maya Patel", each), organiser, hidden=False)
        team = f.entrant(each, 1).team
        assert (team.name, team.players[0].name) == ("The Patels", "Maya Patel")


def test_an_entry_that_is_matched_to_a_hidden_player_is_hidden(organiser):
    first, second = (event(organiser, "Maya Bo", play=False) for _ in range(2))
    hide(profile("Maya", first), organiser)
    merge([(profile("Maya", second), profile("Maya", first))])
    assert names(second) == ["Hidden", "Bo"]
    assert f.entrant(first, 1).name != f.entrant(second, 1).name


@pytest.mark.parametrize("route", ["manage-profile", "anonymise"])
def test_look_alikes_are_offered_and_only_those_offered_are_included(organiser, desk, route):
    cup = event(organiser, "Owls:Maya+Bo Maya’s-Fans:Cy+Di Larks:Ed+Fi", play=False)
    other = event(organiser, "Maia Gus", play=False)
    elsewhere = event(f.UserFactory(), "Maya Hal", play=False)
    maya = profile("Maya", cup)
    alike = look_alikes(maya, organiser)
    assert [each.name for each in (*alike.profiles, *alike.teams)] == [
        "Maia",
        "Owls",
        "Maya’s-Fans",
    ]
    assert "Maya’s-Fans" in desk.get(reverse("manage-profile", args=[maya.public_id])).text

    everything = [each.public_id for model in (Profile, Team) for each in model.objects.all()]
    form = {"name": "Maya", "hidden": "on", "confirm": "", "include": everything}
    assert desk.post(reverse(route, args=[maya.public_id]), form).status_code == 302
    assert names(cup)[0].endswith(" & Bo")
    assert names(cup)[1:] == ["Cy & Di", "Larks"]
    assert names(other)[0].startswith(("Hidden", "Anonymous"))
    assert names(elsewhere) == ["Maya", "Hal"]


def test_anonymising_a_hidden_player_leaves_no_copy(organiser, desk):
    cup = event(organiser, FIELD, play=False)
    edit_entrant(f.entrant(cup, 1), {"players": ["Maya Patel", "Bo"]})
    draws.start_tournament(cup)
    withdraw = reverse("withdraw-entrant", args=[cup.public_id, f.entrant(cup, 1).public_id])
    desk.post(withdraw, {"submission": "once", "confirm": ""})
    assert "messages=" in FormReceipt.objects.get().cookies
    hide(maya := profile("Maya Patel"), organiser)
    anonymise(maya, confirm=True)
    assert "maya" not in everything_stored()
    assert "messages=" not in FormReceipt.objects.get().cookies


def test_an_online_player_keeps_their_name_until_they_hide_it(db, client):
    play_online(user := player_account(), "Maya")
    maya, match = profile("Maya"), Match.objects.get()
    assert (maya.unlisted, maya.hidden) == (True, False)
    assert client.get(maya.get_absolute_url()).status_code == 404
    assert "Maya" in client.get(match.get_absolute_url()).text
    hide(maya, user)
    play_online(user, "Maya")
    for match in Match.objects.all():
        assert "Maya" not in client.get(match.get_absolute_url()).text


def test_the_upgrade_unlists_online_players_and_masks_the_rest(organiser, settings):
    draws.start_tournament(cup := event(organiser, FIELD, play=False))
    room = opening.for_fixture(f.matches_of(cup)[0])
    play_online(player_account(), "Kit")
    records.catch_up()
    Profile.objects.filter(name__in=["Maya", "Kit"]).update(hidden=True, unlisted=False)
    upgrade = import_module("splinkscore.migrations.0013_private_names")
    settings.MIGRATION_MODULES = {}
    apps = MigrationLoader(None).project_state(("splinkscore", "0013_private_names")).apps
    upgrade.unlist_online_players(apps, None)
    upgrade.mask_hidden_players(apps, None)
    assert (profile("Kit").unlisted, profile("Kit").hidden) == (True, False)
    assert Player.objects.filter(name="Kit").exists()
    assert names(cup) == ["Hidden & Bo", "Cy & Di"]
    assert "Maya" not in str(list(room.moves.values("body")))
    hide(profile("Maya"), organiser, hidden=False)
    assert "Maya" in str(list(room.moves.values("body")))
    assert names(cup) == ["Team-Maya", "Cy & Di"]


def test_more_hidden_players_cost_no_more_queries(organiser, desk):
    cup = event(organiser, "Al Bo Cy Di", play=False)
    counts = []
    for some in (["Al"], ["Bo", "Cy", "Di"]):
        for name in some:
            hide(profile(name), organiser)
        with CaptureQueriesContext(connection) as queries:
            desk.get(reverse("entrants", args=[cup.public_id]))
        counts.append(len(queries))
    assert counts[0] == counts[1]
