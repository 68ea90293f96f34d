import gzip
import json
from random import Random

import pytest
from django.conf import settings
from django.db import transaction
from django.urls import reverse

from splinkscore.errors import InvalidInput
from splinkscore.models import Match, Player, Tournament
from splinkscore.services.matches import decisions, rounds
from splinkscore.services.tournaments import absences, singles, venue
from splinkscore.services.tournaments.archive import export_tournament, import_tournament, pack
from splinkscore.services.tournaments.archive.packing import read_archive
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    entrant,
    how,
    matches_of,
    places,
    play_out,
    seeds,
    stage,
    tables,
)
from tests.services.progression.chaos import Chaos
from tests.soak import scaled

pytestmark = pytest.mark.django_db
ODD = [None, True, -1, 0, 1, 2, 3, 99, 10**30, 1.5, "", "\x00", "final", "x" * 300, [], [1], {}]


@pytest.fixture
def busy():
    """In its playoff, with most of what can happen behind it."""
    chain = [stage("round_robin", groups=2), stage("double_elimination", takes=3)]
    tournament = TournamentFactory(size=5, stages=chain, table_count=2)
    day = Chaos(tournament, Random(3))
    for event in (day.play, day.correct, day.no_show, day.arrive, day.play, day.undo):
        event()
    absences.substitute(entrant(tournament, 1), 0, "=Zoë", author=DIRECTOR)
    singles.add_singles(tournament, ["Sol"], 3, author=DIRECTOR)
    venue.pin(entrant(tournament, 2), 2, author=DIRECTOR)
    absences.withdraw(entrant(tournament, 3), author=DIRECTOR, confirm=True)
    while not tournament.stages.last().drawn:
        day.play()
    day.begin()
    return tournament


@pytest.fixture
def splash():
    """With a tiebreak draw and an early ending."""
    tournament = TournamentFactory(
        game="deck_splash",
        team_size=1,
        size=6,
        options={"rounds": 2},
        stages=[stage("heats", sides=3)],
    )
    match = matches_of(tournament)[0]
    rounds.record_round(match, 1, [{"card": card} for card in "339"], **how())
    decisions.stop_match(match, **how())
    decisions.record_draw(match, ["K", "2"], **how())
    return tournament


def contents(tournament):
    plain = json.loads(export_tournament(tournament))
    return plain | {"log": [row for row in plain["log"] if "Imported" not in row["text"]]}


def test_an_import_exports_the_same_and_can_be_played_on(busy, organiser):
    copy = import_tournament(organiser, export_tournament(busy))
    assert contents(copy) == contents(busy)
    assert (tables(copy), list(copy.organisers.all())) == (tables(busy), [organiser])
    for tournament in (busy, copy):
        play_out(tournament)
    assert (copy.status, places(copy)) == ("finished", places(busy))


def test_draws_and_early_endings_travel_too(splash):
    copy = import_tournament(None, gzip.compress(export_tournament(splash)))
    assert contents(copy) == contents(splash)
    match = matches_of(copy)[0]
    assert (seeds(match), match.outcome().places) == ([1, 4, 5], (2, 1, 3))


def test_no_secret_is_exported(busy):
    text = export_tournament(busy).decode()
    assert not [key for key in Match.objects.values_list("score_key", flat=True) if key in text]


def test_places_in_the_file_are_not_believed():
    tournament = TournamentFactory()
    play_out(tournament)
    plain = contents(tournament)
    plain["entrants"][3]["place"] = 1
    assert places(import_tournament(None, json.dumps(plain).encode())) == [1, 2, 3, 3]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_is_read(encoding):
    text = json.dumps(contents(TournamentFactory(name="Coupe d’été")), indent=2, ensure_ascii=False)
    assert import_tournament(None, text.encode(encoding)).name == "Coupe d’été"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"Team,Player\nOwls,Ann", "not a tournament file"),
        (lambda data: b"[" * 100_000, "not a tournament file"),
        (lambda data: data[:-40], "damaged.*EOF"),
        (lambda data: gzip.compress(data)[:-40], "cannot be unpacked"),
        (lambda data: gzip.compress(b" " * 17_000_000), "limit of 16 MB"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "version 2"),
        (lambda data: data.replace(b'"points":35', b'"points":99'), "Match 1: A1"),
        (lambda data: data.replace(b'"number":1,', b'"number":1,"draft":true,'), "a draft"),
        (lambda data: data.replace(b'"sources":[1,4]', b'"sources":[1,2]'), "two places"),
        (
            lambda data: data.replace(b'["main",1,1,1]', b'["main",2,1,1]'),
            "not those of its format",
        ),
        (lambda data: data.replace(b'"entrant":4,"team":3', b'"entrant":3,"team":2'), "do not fit"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_saved(spoil, cause):
    tournament = TournamentFactory()
    play_out(tournament)
    with pytest.raises(InvalidInput, match=cause):
        import_tournament(None, spoil(export_tournament(tournament)))
    assert (Tournament.objects.count(), Player.objects.count()) == (1, 8)


def spots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots(value[key])


def fuzz(tournament, desk, organiser, tries):
    """Returns how many of the spoilt files were refused."""
    random, refused = Random(1), 0
    data = read_archive(export_tournament(tournament)).model_dump_json()
    for _try in range(tries):
        plain = json.loads(data)
        holder, key = random.choice(list(spots(plain)))
        if random.random() < 0.25:
            del holder[key]
        else:
            near = isinstance(holder[key], int) and random.random() < 0.6
            holder[key] = holder[key] + random.choice([-1, 1]) if near else random.choice(ODD)
        with transaction.atomic():
            try:
                copy = import_tournament(organiser, json.dumps(plain).encode())
            except InvalidInput:
                refused += 1
                assert Tournament.objects.count() == 1
            else:
                for page in ("tournament", "desk"):
                    assert desk.get(reverse(page, args=[copy.public_id])).status_code == 200
            transaction.set_rollback(True)
    return refused


@pytest.mark.soak
@pytest.mark.parametrize("event", ["busy", "splash"])
def test_a_spoilt_file_is_refused_or_gives_a_working_tournament(request, event, desk, organiser):
    tries = scaled(20, 200)
    assert tries / 3 < fuzz(request.getfixturevalue(event), desk, organiser, tries) < tries


def test_the_largest_field_goes_out_and_comes_back():
    packed = pack(export_tournament(TournamentFactory(size=1024)))
    assert len(packed) < settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert len(tables(import_tournament(None, packed))) == 512


def test_a_large_export_is_packed():
    assert pack(b"{}") == b"{}"
    assert gzip.decompress(pack(b" " * 3_000_000)) == b" " * 3_000_000
