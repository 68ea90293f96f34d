"""Set-up, the desk, and what players and tablets see."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils.html import escape, strip_tags

from splinkscore.models import Tournament
from splinkscore.services import accounts
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.services.tournaments.setup import update_tournament
from splinkscore.services.tournaments.stages import stage_specs
from tests.brackets.event import FIXED_SIDES
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    beat,
    entrant,
    finish,
    matches_of,
    open_pairs,
    play_out,
    record,
    seeds,
    stage,
)

pytestmark = pytest.mark.django_db
PUBLIC = ("tournament", "tables", "find", "podium", "tv", "embed", "print-bracket")
PRIVATE = ("desk", "draw", "entrants", "fixtures", "log", "print-pairings", "print-score-sheets")


def at(name, event, *args):
    return reverse(name, args=[event.public_id, *args])


def words(response):
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


@pytest.mark.parametrize("format_", FIXED_SIDES)
def test_every_page_shows_every_format_with_names_as_text(desk, organiser, format_):
    event, name = TournamentFactory(organiser=organiser, size=8, stages=[stage(format_)]), "<i>&'\""
    edit_entrant(entrant(event, 1), {"players": [name, "Bo"]})
    other = matches_of(event)[-1]
    finish(other, *seeds(other))
    fixture = at("fixture", event, matches_of(event)[0].fixture_id)
    for address in (
        fixture,
        at("table", event, 1),
        *(at(page, event) for page in PUBLIC + PRIVATE),
    ):
        page = desk.get(address).text
        assert escape(name) in page, address
        assert name not in page, address


def test_a_deck_splash_event_starts_as_heats_of_six(desk):
    form = {"name": "Splash", "listed": "True", "team_size": 1, "rounds": 5, "laps": 1}
    desk.post(reverse("new-tournament") + "?game=deck_splash", form)
    event = Tournament.objects.get()
    assert event.title == "SPLASH CHAMPION"
    assert stage_specs(event) == [stage("heats", sides=6, advance=2)]


def test_a_suggestion_is_adopted_with_its_length_and_tables(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=60, started=False)
    day = {"count": 60, "tables": 12, "hours": 4, "sides": 2}
    assert "3 h 30 min Best fit Swiss Swiss rounds: 6" in words(desk.get(at("format", event), day))
    page = desk.post(at("adopt-format", event), day | {"choice": 1}, follow=True)
    assert "About 3 h 30 min 60 entrants on 12 tables" in words(page)


def test_a_stage_takes_its_settings_and_too_many_rounds_are_flagged(desk, organiser):
    event = TournamentFactory(organiser=organiser, started=False)
    form = {"rounds": 5, "tiebreaks_0": "score_difference", "tiebreaks_2": "head_to_head"}
    form |= {"match-target": 50, "match-special_cards": "on"}
    page = desk.post(at("stage", event, 1) + "?format=swiss", form, follow=True)
    assert "sure to bring rematches" in page.text
    (spec,) = stage_specs(event)
    assert spec.settings == {
        "rounds": 5,
        "tiebreaks": ["score_difference", "head_to_head"],
        "revised_rules": True,
    }
    assert spec.options == {"target": 50}


def test_rematches_are_labelled_and_standings_name_the_rule(client):
    event = TournamentFactory(size=2, stages=[stage("swiss", rounds=2)])
    beat(event, 1, 2)
    assert "Match 2 · Rematch" in words(client.get(at("tournament", event)))
    record(matches_of(event)[1], (1, 1), (1, 1), (40, 0), (40, 0))
    assert "A2 &amp; B2 by score difference" in words(client.get(at("podium", event)))


def test_people_sign_up_by_link_until_it_is_revoked(client):
    event = TournamentFactory(size=0, started=False, sign_up=True)

    def sign_up(player, partner=""):
        form = {"player": player, "partner": partner, "level": 1}
        return client.post(event.sign_up_path, form, follow=True)

    assert "You are in, Al &amp; Bo" in sign_up("Al", "Bo").text
    assert "on the list already" in sign_up("Bo", "Al").text
    assert "looks like" in sign_up("AL").text
    sign_up("Cy")
    assert (event.entrants.count(), [str(single) for single in event.singles.all()]) == (1, ["Cy"])
    update_tournament(event, {"sign_up": False}, author=DIRECTOR)
    assert sign_up("Di").status_code == 404


def test_a_table_card_ties_a_tablet_to_its_tables_current_match(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=8, table_count=2)
    link, tablet = accounts.add_scorekeeper_link(event, "Tablets"), Client()
    cards = re.findall(r'data-link="(.*?)"', desk.get(at("print-table-cards", event)).text)
    tablet.get(cards[1], follow=True)

    def current():
        page = tablet.get(at("tables", event), follow=True).text
        return tablet.get(re.search(r'href="(/matches/\w+/open/)"', page)[1]).url

    assert (len(cards), current()) == (2, reverse("pad", args=[matches_of(event)[1].public_id]))
    beat(event, 4, 5)
    assert current() == reverse("pad", args=[matches_of(event)[2].public_id])
    accounts.revoke_scorekeeper_link(link)
    assert current() == matches_of(event)[2].get_absolute_url()
    assert "On the tables now" in tablet.post(at("leave-table", event), follow=True).text


def test_sixty_entrants_find_their_table_on_a_phone_on_paper_and_on_the_tv(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=60, team_size=1, stages=[stage("swiss")])
    phone, paper = (words(desk.get(at(page, event))) for page in ("find", "print-pairings"))
    tv = " ".join(words(desk.get(at("tv", event), {"slide": n})) for n in range(1, 10))
    for seed in range(1, 61):
        table = (seed - 1) % 30 + 1
        assert f"Table {table} A{seed} Against" in phone
        assert f" A{seed} {table} A" in paper
        assert f" A{seed} Table {table} " in tv


def test_a_score_sheet_has_the_names_and_the_rounds_so_far(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=2)
    record(matches_of(event)[0], (5, 0), (6, 0), (7, 2), (8, 1))
    sheet = words(desk.get(at("print-score-sheets", event)))
    assert "A2 Happiness 7 − 2 B2 Peace 8 − 1 A2 &amp; B2: total so far 12" in sheet


def test_only_the_embedded_bracket_may_be_framed(client):
    event = TournamentFactory()
    embedded, usual = (client.get(at(page, event)).headers for page in ("embed", "tournament"))
    assert "frame-ancestors *" in embedded["Content-Security-Policy"]
    assert "default-src 'self'" in embedded["Content-Security-Policy"]
    assert "X-Frame-Options" not in embedded
    assert "frame-ancestors 'none'" in usual["Content-Security-Policy"]


def test_a_refused_button_leads_back_with_the_reason(desk, organiser):
    event = TournamentFactory(organiser=organiser, table_count=2)
    fixture = matches_of(event)[0].fixture_id
    for table, reason in (("2", "closed or in use"), ("٣" * 40, "from 1 to 2")):
        page = desk.post(at("move-match", event, fixture), {"table": table}, follow=True)
        assert (page.resolver_match.url_name, reason in page.text) == ("desk", True)


def test_one_organisers_ids_reach_nothing_in_anothers_event(desk, organiser):
    own, other = TournamentFactory(organiser=organiser), TournamentFactory()
    theirs = {"absent": entrant(other, 1).public_id}
    assert (
        desk.post(at("no-shows", own, matches_of(other)[0].fixture_id), theirs).status_code == 404
    )
    page = desk.post(at("no-shows", own, matches_of(own)[0].fixture_id), theirs, follow=True)
    assert "not an entrant of this tournament" in page.text
    assert open_pairs(own) == open_pairs(other) == [[1, 4], [2, 3]]


def test_the_tv_ends_on_the_champion(client):
    event = TournamentFactory()
    play_out(event)
    assert "SPLINK MASTER A1 &amp; B1" in words(client.get(at("tv", event)))
