import re

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.queries.group_chat import MOST_LINES, Line, Summary
from splinkscore.services.seasons import ending
from splinkscore.web.seasons import urls
from tests import factories as f
from tests.clubs import family
from tests.leagues import hold_night, holder_of
from tests.seasons import board, event
from tests.web.api.declared import operations
from tests.web.html_forms import form_on

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    hold_night(club := family(owner=f.UserFactory()), 4)
    return club.seasons.get()


def ids(league):
    night = league.events.get().tournament
    return {"tournament": night.public_id, "entrant": night.entrants.first().public_id}


def addresses(league, public_id):
    """Every page of a season. An id that a league has none of is the night's."""
    known = ids(league)
    for route in urls.one:
        names = [name.removesuffix("_id") for name in route.pattern.converters]
        rest = [known.get(name, known["tournament"]) for name in names]
        yield reverse(route.name, args=[public_id, *rest])


def test_to_a_stranger_every_page_answers_as_if_there_were_no_league(league):
    unknown = league.club.public_id
    signed_in = holder_of(family().keep_path)
    signed_in.force_login(f.UserFactory(is_staff=True, is_superuser=True))
    for real, other in zip(
        *(addresses(league, id) for id in (league.public_id, unknown)), strict=True
    ):
        for send in (Client().get, Client().post, signed_in.get, signed_in.post):
            answer = send(real)
            assert answer.status_code == send(other).status_code, real
            assert answer.status_code in (404, 405) or "?next=" in answer.url, real


def test_to_a_strangers_token_every_operation_answers_as_if_there_were_no_league(league):
    stranger, known = f.api_client(user := f.UserFactory()), ids(league)
    bodies = {"regions": {"name": "East"}, "{region}": {"name": "East"}}
    bodies["events"] = {"tournament": f.TournamentFactory(organiser=user).public_id}
    bodies["events"]["region"] = known["tournament"]
    walked = [each for each in operations() if "{season}" in each[1]]
    assert len(walked) > 10
    for method, path in walked:
        values = known | {"season": league.public_id, "region": known["tournament"]}
        body = bodies.get(path.rpartition("/")[2], {})
        answer = getattr(stranger, method.lower())(path.format(**values), body, "application/json")
        assert answer.status_code == 404, (method, path)


def test_no_list_shows_a_league_or_its_champion(league):
    ending.close(league, confirm=True)
    owner = league.club.owners.get()
    browser, token = Client(), f.api_client(owner)
    browser.force_login(owner)
    pages = [
        browser.get(reverse(name)) for name in ("home", "seasons", "hall-of-fame", "dashboard")
    ]
    pages += [token.get(f"/api/v1/seasons{path}") for path in ("", "/hall-of-fame")]
    for page in pages:
        assert page.status_code == 200
        assert not re.search(f"{league.public_id}|{league.name}|{league.title}", page.text)


def test_the_watch_link_sees_the_table_and_changes_nothing(league):
    watcher = holder_of(league.club.watch_path)
    page = watcher.get(reverse("club-league", args=[league.club.public_id])).text
    assert all(f"<b>{name}</b>" in page for name in ("Ann", "Bo", "Cy", "Di"))
    assert "Manage" not in page
    for address in addresses(league, league.public_id):
        answer = watcher.post(address)
        assert answer.status_code in (403, 405) or "?next=" in answer.url, address


def test_a_keeper_with_no_account_names_it_closes_it_and_starts_the_next(league):
    keeper, club = holder_of(league.club.keep_path), league.club
    terms = reverse("season-terms", args=[league.public_id])
    keeper.post(terms, dict(form_on(keeper, terms).visible) | {"name": "Winter", "best_of": 2})
    close = reverse("close-season", args=[league.public_id])
    assert f"{board(league)[0][0]} becomes League champion" in keeper.post(close).text
    assert "Start the next league" in keeper.post(close, {"confirm": ""}, follow=True).text
    new = reverse("new-league", args=[club.public_id])
    page = keeper.post(new, dict(form_on(keeper, new).visible) | {"name": "Spring"}, follow=True)
    assert "Other leagues" in page.text
    assert list(club.seasons.order_by("pk").values_list("name", "best_of", "closed_by_owner")) == [
        ("Winter", 2, True),
        ("Spring", 2, False),
    ]
    keeper.post(reverse("delete-season", args=[league.public_id]), {"confirm": ""})
    assert (club.seasons.count(), club.tournaments.count()) == (1, 1)


def test_the_owners_token_runs_the_league_and_reads_both_texts(league):
    token, night = f.api_client(league.club.owners.get()), ids(league)["tournament"]
    own = f"/api/v1/seasons/{league.public_id}"
    changed = token.patch(own, {"name": "Winter"}, "application/json").json()
    assert (changed["regions"], changed["final_size"], len(changed["events"])) == ([], 0, 1)
    name, points, _status = board(league)[0]
    table = token.get(f"{own}/summary").json()["text"]
    assert table.startswith(f"The Quibbles: Winter\nAfter 1 night\n\n🥇 {name} – {points}\n")
    result = token.get(f"/api/v1/tournaments/{night}/summary").json()
    assert result["note"] == "Final result · average score"
    assert sorted(line["name"] for line in result["lines"]) == ["Ann", "Bo", "Cy", "Di"]
    assert token.post(f"{own}/regions", {"name": "East"}, "application/json").status_code == 409


def test_run_it_again_offers_the_entrants_and_enters_those_who_are_ticked(client):
    cup = event(owner := f.UserFactory(), "Al+Bo Cy+Di")
    client.force_login(owner)
    address = reverse("run-again", args=[cup.public_id])
    offered = re.findall(r'name="who" value="(\w+)"', client.get(address).text)
    assert len(offered) == 2
    client.post(address, {"name": "Spring Cup", "who": offered[1:]})
    assert [str(each) for each in owner.tournaments.get(name="Spring Cup").entrants.all()] == [
        "Cy & Di"
    ]


def test_run_it_again_starts_from_that_night_and_not_the_last(league):
    hold_night(league.club, 4, pairing="alone")
    address = reverse("run-again", args=[league.events.first().tournament.public_id])
    page = holder_of(league.club.keep_path).get(address, follow=True)
    assert (page.context["setup"].pairing, page.context["setup"].rounds) == ("variety", 1)


def test_a_knockouts_text_has_its_places_and_names_stay_text(client):
    cup = event(f.UserFactory(), "</textarea> Bo")
    page = client.get(reverse("share-result", args=[cup.public_id])).text
    assert "🥇 &lt;/textarea&gt;\n🥈 Bo</textarea>" in page
    assert page.count("</textarea>") == 1


def test_a_long_text_is_cut_and_a_right_to_left_name_keeps_its_place():
    text = Summary("Club", "Night", "", [Line(4, "נועה", "9")] * (MOST_LINES + 2)).text
    assert text.endswith("4. \u200e\u2068נועה\u2069 – 9\nand 2 more")
