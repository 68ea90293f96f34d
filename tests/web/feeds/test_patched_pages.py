"""A page that has had its updates is the page that a reload would give."""

import re
from functools import partial
from random import Random

import pytest

from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.overview import overview_of, read_overview
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.web.feeds.windows import View
from splinkscore.web.organise.desk import desk_snapshot
from splinkscore.web.tournaments import snapshots
from tests.factories import TournamentFactory, stage
from tests.services.progression.chaos import Chaos
from tests.services.progression.test_properties import CHAINS
from tests.soak import scaled

pytestmark = [pytest.mark.django_db, pytest.mark.soak]
PAGES = [
    (snapshots.bracket_snapshot, ["", "seed=2", "stage1=main-2&standings1=1-2&stage1-round1=2"]),
    (snapshots.tables_snapshot, ["", "q=a1"]),
    (partial(snapshots.table_snapshot, table=1), [""]),
    (snapshots.find_snapshot, ["", "q=a2"]),
    (snapshots.standings_snapshot, ["", "q=a3"]),
    (snapshots.tv_snapshot, ["", "slide=3", "slide=4"]),
    (desk_snapshot, [""]),
]


def replace(page, id_, html):
    """As a browser does."""
    start = re.search(rf'<(\w+)[^<>]* id="{id_}"', page)
    depth = 0
    for tag in re.finditer(rf"<(/?){start[1]}\b[^>]*>", page[start.start() :]):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return page[: start.start()] + html.strip() + page[start.start() + tag.end() :]
    raise AssertionError(f"{id_} has no end.")


def tags(html):
    return [" ".join(piece.split()) for piece in html.split("<")]


class Watcher:
    def __init__(self, make, view, overview):
        self.make = lambda overview: make(overview, View(view))
        self.shown = self.make(overview)
        self.page = "".join(self.shown.whole().values())

    def check(self, followed, afresh):
        if not self.shown.is_current(followed):
            old, self.shown = self.shown, self.make(followed)
            for id_, html in self.shown.since(old).items():
                self.page = replace(self.page, id_, html)
        assert tags(self.page) == tags("".join(self.make(afresh).whole().values()))


def follow(tournament, seed, steps):
    chaos, first = Chaos(tournament, Random(seed)), overview_of(tournament.public_id)
    watchers = [Watcher(make, view, first) for make, views in PAGES for view in views]
    for _step in range(steps):
        chaos.random.choice([chaos.play] * 4 + [chaos.begin, chaos.correct, chaos.mishap])()
        if chaos.random.random() < 0.2:
            continue  # a busy feed takes several changes together
        tournament.refresh_from_db()
        followed, afresh = overview_of(tournament.public_id), read_overview(tournament)
        for watcher in watchers:
            watcher.check(followed, afresh)
        # These come from the results themselves, and not from the stored states.
        views = stage_views(tournament, entrant_lines(tournament))
        assert [(v.cards, v.groups) for v in afresh.views] == [(v.cards, v.groups) for v in views]


@pytest.mark.parametrize("seed", scaled([0], range(8)))
@pytest.mark.parametrize("chain", scaled(["double", "three stages", "round robin"], CHAINS))
def test_in_a_small_event(chain, seed):
    event = TournamentFactory(size=scaled(5, 7), team_size=1, stages=CHAINS[chain], table_count=2)
    follow(event, f"{chain} {seed}", scaled(16, 40))


@pytest.mark.parametrize("format_", scaled(["swiss"], ["swiss", "double_elimination", "heats"]))
def test_in_an_event_that_is_shown_in_pieces(format_):
    event = TournamentFactory(size=70, team_size=1, stages=[stage(format_)], table_count=2)
    follow(event, format_, scaled(4, 120))
