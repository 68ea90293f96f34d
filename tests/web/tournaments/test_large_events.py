"""A large event's pages show a part, reach the rest, and cost what a small event's do."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import connection
from django.test import RequestFactory
from django.urls import reverse

from splinkscore.models import Match
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.web.feeds.shared_pages import shared_page
from splinkscore.web.feeds.windows import View
from splinkscore.web.tournaments import snapshots
from tests.factories import TournamentFactory, fresh, record, stage, win

pytestmark = pytest.mark.django_db
PAGES = ("tournament", "tables", "find", "podium", "tv", "embed", "desk", "fixtures")
ROUND = [(5, 0), (4, 1)]


def event(organiser, size, format_="single_elimination", **more):
    more = {"team_size": 1, "stages": [stage(format_)], "table_count": 8} | more
    return TournamentFactory(organiser=organiser, size=size, **more)


def at_table(tournament, table):
    called = Match.objects.filter(fixture__stage__tournament=tournament, status="playing")
    return fresh(called.get(fixture__table=table))


def page(client, route, tournament, query="", **headers):
    return client.get(reverse(route, args=[tournament.public_id]) + query, headers=headers)


def reading(action):
    """The queries that it makes, and the rows that they give."""
    selects = []

    def note(execute, sql, params, many, context):
        selects.append((sql, params))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        action()
    with connection.cursor() as cursor:
        rows = 0
        for sql, params in selects:
            cursor.execute(sql, params)
            rows += len(cursor.fetchall())
    return len(selects), rows


@pytest.mark.parametrize("format_", ["single_elimination", "swiss"])
def test_a_change_and_a_page_read_and_hold_no_more_in_a_larger_field(desk, organiser, format_):
    def measure(size):
        tournament, found = event(organiser, size, format_), {}
        overview_of(tournament.public_id)
        for name, change in (("round", lambda match: record(match, *ROUND)), ("result", win)):
            change(at_table(tournament, 1))
            found[name] = reading(lambda: overview_of(tournament.public_id))
        for route in PAGES:
            found[route] = reading(lambda route=route: page(desk, route, tournament))
        return found, [len(re.findall("<[a-z]", page(desk, r, tournament).text)) for r in PAGES]

    (small, fewer), (large, more) = measure(128), measure(256)
    assert small == large
    assert all(many < few * 1.05 for few, many in zip(fewer, more, strict=True))


def test_a_round_elsewhere_costs_a_phone_nothing_and_a_result_sends_only_its_line(organiser):
    tournament = event(organiser, 8)
    phones = [
        snapshots.find_snapshot(overview_of(tournament.public_id), View(f"q=a{n}")) for n in (1, 2)
    ]
    match = record(at_table(tournament, 1), *ROUND)
    assert all(phone.is_current(overview_of(tournament.public_id)) for phone in phones)
    win(match)
    now = overview_of(tournament.public_id)
    sent = [
        list(snapshots.find_snapshot(now, View(f"q=a{n}")).since(phones[n - 1])) for n in (1, 2)
    ]
    assert sent == [[f"at-{tournament.entrants.get(seed=1).public_id}"], []]


def test_standings_are_worked_out_once_for_each_result(organiser):
    tournament = event(organiser, 6, "swiss")
    before = overview_of(tournament.public_id).views[0].groups
    match = record(at_table(tournament, 1), *ROUND)
    assert overview_of(tournament.public_id).views[0].groups is before
    win(match)
    assert overview_of(tournament.public_id).views[0].groups[0].lines[0].points == 1


def crawl(client, route, tournament, pattern):
    """What is found by following the page's own links, as a reader without JavaScript must."""
    found, seen, waiting = set(), {""}, [""]
    while waiting:
        html = page(client, route, tournament, waiting.pop()).text
        found |= set(re.findall(pattern, html))
        links = {unescape(link) for link in re.findall(r'href="(\?[^"]*)"', html)} - seen
        seen |= links
        waiting += links
    return found


@pytest.mark.parametrize("format_", ["double_elimination", "swiss"])
def test_links_alone_reach_every_match_and_every_name(desk, organiser, format_):
    tournament = event(organiser, 70, format_)
    cards, names = overview_of(tournament.public_id).cards, {f"A{n}" for n in range(1, 71)}
    assert crawl(desk, "tournament", tournament, r'id="(f0-[\w-]+)"') == {c.id for c in cards}
    for route in ("find", "podium", "fixtures"):
        assert crawl(desk, route, tournament, r"\bA\d+\b") >= names

    last = [card for card in cards if card.key.round == 1 and card.entrants][-1]
    seed = last.entrants[0].seed
    assert f'id="{last.id}"' not in page(desk, "tournament", tournament).text
    assert f'id="{last.id}"' in page(desk, "tournament", tournament, f"?match={last.id}").text
    assert f'href="?seed={seed}#f0-' in page(desk, "tournament", tournament, f"?q=a{seed}").text
    assert f'title="A{seed}"' in page(desk, "tournament", tournament, f"?seed={seed}").text
    assert re.findall(r'class="who".*?<b>(\w+)', page(desk, "find", tournament, "?q=a70").text) == [
        "A70"
    ]

    odd = "?everyone=9-2&places=99999999&tables=0&slide=²&seed=x&stage1=x&stage1-round1=-1&q=%00"
    assert {page(desk, route, tournament, odd).status_code for route in PAGES} == {200}


@pytest.mark.parametrize("pages", ["1-8", "2-5", "4-7"])
def test_branches_show_each_match_on_their_roads_once(client, organiser, pages):
    tournament = event(organiser, 257)
    html = page(client, "tournament", tournament, f"?stage1=main-1&stage1-main-1={pages}").text
    shown = re.findall(r'id="(f0-[\w-]+)" data-next="([\w-]*)"', html)
    cards = [card for card, _next in shown]
    assert len(cards) == len(set(cards))
    assert {following for _card, following in shown} - set(cards) == {""}


def test_a_scoreboard_leads_back_to_its_place_in_the_bracket(client, organiser):
    tournament = event(organiser, 128, table_count=40)
    scoreboard = client.get(at_table(tournament, 40).get_absolute_url()).text
    address, card = re.search(r'href="([^"]*\?match=[^"]*)#([^"]*)"', scoreboard).groups()
    assert re.search(f'id="{card}".*?Match (\\d+)', client.get(address).text, re.S)[1] == "40"


def test_a_team_found_far_down_the_queue_is_not_said_to_be_next(client, organiser):
    tournament = event(organiser, 128, table_count=1)
    assert "Next up" in page(client, "tables", tournament).text
    found = page(client, "tables", tournament, "?q=a107").text
    assert ("Next up" in found, "In the queue" in found) == (False, True)


def test_the_far_end_of_a_queue_is_told_roughly(client, organiser):
    html = page(client, "find", event(organiser, 70, "swiss", table_count=1), "?everyone=1-2").text
    assert (html.count("No. 32 in the"), html.count("About no. 40 in the")) == (2, 4)


def test_an_unchanged_page_answers_304_to_the_same_kind_of_visitor(client, desk, organiser):
    tournament = event(organiser, 4)
    held = {"if_none_match": page(client, "tables", tournament)["ETag"]}
    assert page(client, "tables", tournament, **held).status_code == 304
    assert "You can keep score" in page(desk, "tables", tournament, **held).text
    assert "You can keep score" not in page(client, "tables", tournament).text
    assert "//127.0.0.1/" in page(client, "tables", tournament, host="127.0.0.1", **held).text

    client.cookies["messages"] = CookieStorage(None)._encode([Message(20, "Just for you")])
    assert "Just for you" in page(client, "tables", tournament, **held).text
    assert "Just for you" not in page(client, "tables", tournament).text
    record(at_table(tournament, 1), *ROUND)
    assert "1 round in" in page(client, "tables", tournament, **held).text


def test_many_who_open_a_page_at_once_cost_one_rendering():
    renderings = []

    def render():
        renderings.append(sum(range(1_000_000)))  # long enough for the others to arrive
        return "page"

    request = RequestFactory().get("/many/")
    shared_page(request, 1, (), str)
    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(lambda _n: shared_page(request, 2, (), render).content, range(8)))
    assert (pages, len(renderings)) == ([b"page"] * 8, 1)
