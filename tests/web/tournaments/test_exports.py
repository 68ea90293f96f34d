import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import load_workbook

from splinkscore.models import Match, Round, Tournament
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.rosters import RosterEntry, read_file
from splinkscore.services.matches import rounds
from splinkscore.services.matches.totals import revise
from splinkscore.services.tournaments import draws, entrants
from splinkscore.web.organise.replacing import KEEP_BOTH
from tests.factories import (
    KEEPER,
    TournamentFactory,
    api_client,
    how,
    matches_of,
    places,
    play_out,
    scores,
    stage,
)

pytestmark = pytest.mark.django_db
RISKY = [
    RosterEntry(("=1+1", "@Zoë"), "=HYPERLINK(1)"),
    RosterEntry(("Roy, Ann", '-"Bo"')),
    RosterEntry(("'+1", "Di"), "Owls"),
]


@pytest.fixture
def event(organiser):
    name, stages = 'Cup "één"\\;', [stage("round_robin")]
    tournament = TournamentFactory(
        organiser=organiser, name=name, size=0, stages=stages, started=False
    )
    entrants.add_entrants(tournament, RISKY)
    draws.start_tournament(tournament)
    play_out(tournament)
    return tournament


def get(desk, event, file):
    return desk.get(reverse("export", args=[event.public_id, file]))


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize("file", ["entrants.csv", "entrants.xlsx"])
def test_exported_entrants_import_again_unchanged(desk, event, file):
    again = read_file(get(desk, event, file).content, team_size=2).entries
    assert [(e.seed, e.team, e.players) for e in again] == [
        (line.seed, line.own_name, line.players) for line in entrant_lines(event)
    ]


def test_no_cell_of_a_workbook_is_a_formula(desk, event):
    book = load_workbook(io.BytesIO(get(desk, event, "tournament.xlsx").content))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert book.sheetnames == ["Entrants", "Rounds", "Standings"]
    assert {cell.data_type for cell in cells if cell.value == "=HYPERLINK(1)"} == {"s"}


def test_csv_guards_names_but_leaves_negative_numbers(desk, event):
    standings, played = (rows(get(desk, event, f"{what}.csv")) for what in ("standings", "rounds"))
    assert [(row["Place"], row["Entrant"], row["Score difference"]) for row in standings[::2]] == [
        ("1", "'=HYPERLINK(1)", "100"),
        ("3", "Owls", "-100"),
    ]
    assert len(played) == 12
    assert {(row["Player"], row["Score"]) for row in played} >= {("'=1+1", "35"), ("Di", "10")}


def test_more_rounds_than_sqlite_can_prefetch_are_exported(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=8, team_size=1)
    played = Round.objects.bulk_create(
        Round(match=match, number=number) for match in matches_of(event) for number in range(1, 261)
    )
    for round_ in played:
        revise(round_, "entered", scores((1, 1), (0, 0)), KEEPER)
    Match.objects.update(rounds_played=260)
    assert len(rows(get(desk, event, "rounds.csv"))) == 4 * 260 * 2


def test_the_files_name_is_safe_in_its_header(desk, event):
    header = get(desk, event, "rounds.csv")["Content-Disposition"]
    assert header == "attachment; filename*=utf-8''cup-%C3%A9%C3%A9n-rounds.csv"
    assert get(desk, event, "secrets.csv").status_code == 404


def test_the_lowest_total_heads_the_export_of_deck_splash(desk, organiser):
    event = TournamentFactory(
        organiser=organiser,
        game="deck_splash",
        size=2,
        team_size=1,
        options={"rounds": 1},
        stages=[stage("swiss")],
    )
    rounds.record_round(matches_of(event)[0], 1, [{"card": "9"}, {"card": "2"}], **how())
    first = rows(get(desk, event, "standings.csv"))[0]
    assert (first["Entrant"], first["Scored"], first["Score difference"]) == ("A2", "2", "7")


def test_a_downloaded_tournament_is_uploaded_again(desk, event):
    def upload(data):
        form = {"file": SimpleUploadedFile("f", data), "replace": KEEP_BOTH}
        return desk.post(reverse("import-tournament"), form)

    assert "not a tournament file" in upload(get(desk, event, "rounds.csv").content).text
    upload(get(desk, event, "tournament.json").content)
    copy = Tournament.objects.exclude(pk=event.pk).get()
    assert (copy.name, copy.status, places(copy)) == (event.name, "finished", [1, 2, 3])


def test_programs_still_get_a_groups_rounds_by_their_released_names(desk, organiser, event):
    assert rows(get(desk, event, "rounds.csv"))[0]["Phase"] == "Round 1"
    fixtures = (
        api_client(organiser).get(f"/api/v1/tournaments/{event.public_id}").json()["fixtures"]
    )
    assert fixtures[0]["round_name"] == "Round 1"
