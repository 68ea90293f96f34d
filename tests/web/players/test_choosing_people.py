"""Known people are offered where a name is typed, and a chosen one is linked at once."""

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.models import Appearance, Match, Profile
from splinkscore.rooms import opening
from splinkscore.services.players import claims, guests, privacy
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.rooms import lifecycle
from splinkscore.services.tournaments import absences, draws, entrants, singles
from tests import factories as f
from tests.clubs import family
from tests.seasons import event, player_account, profile
from tests.web.html_forms import form_on

pytestmark = pytest.mark.django_db


def offered(client, where=""):
    return client.get(reverse("people-offered"), {"for": where}).json()["people"]


def as_chosen(person):
    return f"{person.public_id} {person.name}"


def entries_of(person, tournament):
    return person.appearances.filter(tournament=tournament).count()


@pytest.fixture
def maya(organiser):
    """Hidden, after one event."""
    event(organiser, "Maya Theo", name="Spring")
    privacy.edit(profile("Maya"), name="Maya", hidden=True, by=organiser)
    return profile("Maya")


@pytest.fixture
def cup(organiser):
    return event(organiser, "Al+Bo Cy+Di", play=False, sign_up=True)


def look_after(person):
    claims.claim(parent := player_account(), person, "My child", as_guardian=True)
    claims.approve(parent.claims.get())
    (phone := Client()).force_login(parent)
    return parent, phone


def test_each_is_offered_only_whom_they_know_and_a_club_gives_only_names(
    maya, cup, organiser, desk
):
    event(f.UserFactory(), "Zed Yan")
    event(organiser, "Theo Cy", name="Summer")
    (club := family()).owners.add(organiser)
    people = offered(desk, cup.public_id)
    assert {p["detail"] for p in people if p["name"] == "Theo"} == {"Spring", "Summer"}
    assert {p["name"] for p in people if p["here"]} == {"Al", "Bo", "Cy", "Di"}
    assert {p["id"] for p in people if p["detail"] == club.name} == {None}
    assert "Zed" not in str(people)
    assert offered(Client(), cup.public_id) == []
    assert [p["name"] for p in offered(look_after(maya)[1], cup.public_id)] == ["Maya"]

    api = f.api_client(organiser)
    for stranger in (profile("Zed").public_id, club.people.first().public_id, "\x00"):
        body = {"entrants": [{"players": ["E", "F"], "people": [stranger, None]}]}
        answer = api.post(f"/api/v1/tournaments/{cup.public_id}/entrants", body, "application/json")
        assert "not among your players" in answer.json()["detail"]


def posts(cup, maya):
    ids, entrant = [cup.public_id], [cup.public_id, f.entrant(cup, 1).public_id]
    names = {"team": "Team Maya", "player_0": "Maya", "player_1": "Bo", "seed": 1}
    sign_up = {"player": "Ed", "partner": "Maya", "team": "Team Maya", "level": 2}
    return {
        "adding": (reverse("entrants", args=ids), "lines", {"lines": "Team Maya: Ed & Maya"}),
        "editing": (reverse("entrant", args=entrant), "player_0", names),
        "substitute": (
            reverse("substitute", args=entrant),
            "name",
            {"position": 0, "name": "Maya"},
        ),
        "singles": (reverse("singles", args=ids), "names", {"names": "Maya\nEd", "level": 2}),
        "sign-up": (cup.sign_up_path, "partner", sign_up),
    }


@pytest.mark.parametrize("way", ["adding", "editing", "substitute", "singles", "sign-up"])
def test_a_chosen_person_is_linked_hidden_from_the_start_and_entered_once(maya, cup, desk, way):
    address, field, data = posts(cup, maya)[way]
    assert desk.post(address, data | {f"chosen_{field}": as_chosen(maya)}).status_code == 302
    if way == "singles":
        singles.make_teams(cup, balanced=True, author=f.DIRECTOR)
    assert entries_of(maya, cup) == 1
    assert "Maya" not in Client().get(reverse("find", args=[cup.public_id])).text
    again = {"position": 1, "name": "Maya", "chosen_name": as_chosen(maya), "confirm": ""}
    other = reverse("substitute", args=[cup.public_id, f.entrant(cup, 2).public_id])
    assert "nobody can be in it twice" in desk.post(other, again).text


def test_two_people_of_one_name_can_both_be_entered(organiser, desk):
    sams = [profile("Sam", event(organiser, "Sam Bo")) for _each in range(2)]
    cup = event(organiser, "Cy", play=False)
    page = reverse("entrants", args=[cup.public_id])
    for choice in (*map(as_chosen, sams), as_chosen(sams[0]), "new Sam"):
        desk.post(page, {"lines": "Sam", "chosen_lines": choice, "confirm": ""})
    assert [entrant.name for entrant in cup.entrants.all()] == ["Cy", "Sam", "Sam", "Sam"]
    assert [entries_of(sam, cup) for sam in sams] == [1, 1]


def test_a_rosters_preview_selects_the_only_one_of_a_name(maya, cup, desk):
    page = reverse("import-roster", args=[cup.public_id])
    preview = desk.post(page, {"lines": "Maya,Ed"})
    assert f'value="{as_chosen(maya)}" selected' in preview.text
    shown = preview.context
    sent = {f"role_{at}": role for at, _letter, role in shown["columns"]}
    sent |= {"sheet": shown["sheet"], "save": shown["preview"].fingerprint}
    desk.post(page, sent | {"chosen_lines": as_chosen(maya)})
    assert entries_of(maya, cup) == 1


def test_a_chosen_child_keeps_the_link_on_the_waiting_list_until_erased(maya, organiser):
    cup = event(organiser, "Al Bo", play=False, sign_up=True, cap=2)
    phone = look_after(maya)[1]
    phone.post(cup.sign_up_path, {"player": "Maya", "chosen_player": as_chosen(maya)})
    entrants.remove_entrant(f.entrant(cup, 1))
    assert f.entrant(cup, 2).name.startswith("Player ")
    full = event(organiser, "Al Bo", play=False, sign_up=True, cap=2)
    phone.post(full.sign_up_path, {"player": "Maya", "chosen_player": as_chosen(maya)})
    anonymise(maya, confirm=True)
    assert str(full.sign_ups.get()).startswith("Anonymous")


def test_a_player_who_was_substituted_can_come_back_as_themselves(cup):
    draws.start_tournament(cup)
    bo, [match] = profile("Bo"), f.matches_of(cup)
    f.win(match)
    for name, person in (("Ed", None), ("Bo", bo.pk)):
        absences.substitute(f.entrant(cup, 1), 1, name, person, author=f.DIRECTOR)
    assert f.entrant(cup, 1).team.players[1].appearance.profile == bo


def test_a_casual_match_hides_a_chosen_person_and_makes_nobody_public(maya, organiser, desk):
    secret = profile("Una", event(organiser, "Una Vic", listed=False))
    form = dict(form_on(desk, reverse("new-match")).visible)
    chosen = {"chosen_name_0": as_chosen(maya), "chosen_name_1": as_chosen(secret)}
    desk.post(reverse("new-match"), form | chosen | {"name_0": "Maya", "name_1": "Una"})
    seats = Match.objects.get(fixture=None).seats
    assert (seats[0].player.private_name, seats[1].player.appearance.profile) == ("Maya", secret)
    assert secret not in Profile.objects.public()


def test_a_rooms_seat_goes_to_the_child_whose_name_it_has(maya):
    parent, game = look_after(maya)[0], f.get_game("splink")
    room = opening.for_friends(game, "tablet", "Maya")
    guests.sign_in_to_room(room, "tablet", parent)
    sides = [[("Maya", None)], [("Bolt", 1)]]
    match = lifecycle.start_room_match(room, 0, {"target": 30}, sides, list(game.symbols)[:2])
    guests.link_seats_to_profiles(room, match, ["tablet", ""])
    assert Appearance.objects.get(tournament=None).profile == maya
    assert f.fresh(match).seats[0].player.private_name == "Maya"


def test_the_api_offers_and_links_people(maya, cup, organiser):
    api, base = f.api_client(organiser), f"/api/v1/tournaments/{cup.public_id}/entrants"
    ids = {each["name"]: each["id"] for each in api.get("/api/v1/people").json()}
    body = {"entrants": [{"players": ["Maya", "Ed"], "people": [ids["Maya"], None]}]}
    assert api.post(base, body, "application/json").status_code == 200
    first = f"{base}/{f.entrant(cup, 1).public_id}"
    assert api.patch(first, {"people": [ids["Maya"]]}, "application/json").status_code == 422
    api.patch(first, {"players": ["Theo", "Bo"], "people": [ids["Theo"], None]}, "application/json")
    assert [entries_of(each, cup) for each in (maya, profile("Theo"))] == [1, 1]
