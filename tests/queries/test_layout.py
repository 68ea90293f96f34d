import pytest

from splinkscore.queries.bracket import sheets
from splinkscore.queries.chart import HEIGHT, chart
from splinkscore.queries.entrants import entrant_lines
from splinkscore.queries.fixtures import fixture_cards, preview_cards
from tests.factories import TournamentFactory


def cards_of(tournament, read=fixture_cards):
    return read(tournament.stages.get(), entrant_lines(tournament))


@pytest.mark.django_db
@pytest.mark.parametrize("size", [2, 16, 17, 128, 300])
def test_every_fixture_is_on_a_sheet_that_fits_a_page(size):
    cards = cards_of(TournamentFactory(size=size, team_size=1))
    columns = [column for sheet in sheets(cards) for column in sheet.columns]
    assert {card.id for column in columns for card in column.cards} == {c.id for c in cards}
    assert max(len(column.cards) for column in columns) <= 8


@pytest.mark.django_db
def test_the_preview_is_the_draw():
    def shown(cards):
        return [(c.id, c.number, [(s.entrant, s.hint) for s in c.slots]) for c in cards]

    tournament = TournamentFactory(size=11)
    assert shown(cards_of(tournament, preview_cards)) == shown(cards_of(tournament))


@pytest.mark.parametrize("series", [[[0], [0]], [[0, -14, -30], [0, 3, 140]], [[0] * 60, [0] * 60]])
def test_the_chart_holds_every_total(series):
    lines = chart(series, 100).lines
    heights = [int(point.split(",")[1]) for line in lines for point in line.points.split()]
    assert 0 < min(heights) <= max(heights) < HEIGHT
