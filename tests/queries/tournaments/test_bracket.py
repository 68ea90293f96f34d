import pytest

from splinkscore.queries.matches.chart import HEIGHT, chart
from splinkscore.queries.tournaments.bracket import sheets
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.fixtures import load_cards, preview_stage_data
from splinkscore.queries.tournaments.stages import view_of
from tests.brackets.event import FIXED_SIDES
from tests.factories import TournamentFactory, stage


def cards_of(tournament):
    return load_cards(tournament.stages.get().fixtures.all())


def previewed(tournament):
    entrants = entrant_lines(tournament)
    return view_of(preview_stage_data(tournament.stages.get(), entrants), entrants).cards


@pytest.mark.django_db
@pytest.mark.parametrize("format_", ["single_elimination", "double_elimination"])
@pytest.mark.parametrize("size", [2, 16, 17, 128, 300])
def test_every_fixture_is_on_a_sheet_that_fits_a_page(format_, size):
    cards = previewed(TournamentFactory(size=size, stages=[stage(format_)], started=False))
    for rows in (4, 8):
        columns = [column for sheet in sheets(cards, rows) for column in sheet.columns]
        assert {card.id for column in columns for card in column.cards} == {c.id for c in cards}
        assert max(len(column.cards) for column in columns) <= rows
        assert max(len(sheet.columns) for sheet in sheets(cards, rows)) <= 4


@pytest.mark.django_db
@pytest.mark.parametrize("format_", FIXED_SIDES)
def test_the_preview_is_the_draw(format_):
    def shown(cards):
        return [(c.id, c.number, [(s.entrant, s.hint) for s in c.slots]) for c in cards]

    tournament = TournamentFactory(size=11, stages=[stage(format_)])
    assert shown(previewed(tournament)) == shown(cards_of(tournament))


@pytest.mark.parametrize("series", [[[0], [0]], [[0, -14, -30], [0, 3, 140]], [[0] * 60, [0] * 60]])
def test_the_chart_holds_every_total(series):
    lines = chart(series, 100).lines
    heights = [int(point.split(",")[1]) for line in lines for point in line.points.split()]
    assert 0 < min(heights) <= max(heights) < HEIGHT
