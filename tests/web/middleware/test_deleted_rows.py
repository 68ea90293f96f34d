"""A write whose object is deleted by another request, between loading it and taking the lock."""

import re
from functools import partial

import pytest
from django.db import connection, transaction

from splinkscore.errors import Conflict
from splinkscore.models import Season, Tournament
from splinkscore.services.seasons.ending import delete_season
from splinkscore.services.seasons.setup import remove_region, save_region
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments import setup as tournament_setup
from splinkscore.storage.reading import one_moment
from tests.factories import TournamentFactory, api_client, matches_of, scores, sweep
from tests.seasons import season_of
from tests.services.matches.test_races import together
from tests.soak import scaled
from tests.web.roles import ROUTES, Site
from tests.web.valid_forms import VALID, prepare, undone

pytestmark = pytest.mark.django_db
OBJECTS = re.compile(r'FROM "splinkscore_(tournament|match|season|profile)"')
ONE_OF_EACH_KIND = ("restore", "ruling", "withdraw-entrant", "remove-stage", "region", "people")


def overtaken(send, rival):
    """The status if `rival` gets in after the request has read, and just before it writes.

    None if the request does not get that far. Everything is then taken back.
    """
    loaded = struck = False

    def watch(execute, sql, *rest):
        nonlocal loaded, struck
        if loaded and not struck and not sql.startswith("SELECT"):
            struck = True
            rival()
        loaded = loaded or bool(OBJECTS.search(sql))
        return execute(sql, *rest)

    with transaction.atomic():
        with connection.execute_wrapper(watch):
            status = send().status_code
        transaction.set_rollback(True)
    return status if struck else None


@pytest.mark.parametrize("rival", [draws.undo_start, tournament_setup.delete_tournament])
def test_a_round_that_is_overtaken_is_refused(organiser, desk, rival):
    tournament = TournamentFactory(organiser=organiser, size=2)
    match = matches_of(tournament)[0]
    body = {"submission": "s", "number": 1, "scores": scores(*sweep(match)), "confirm": True}
    for client, path, sent in (
        (api_client(organiser), "/api/v1/matches/%s/rounds", body),
        (desk, "/matches/%s/rounds/", body | {"action": "record"}),
    ):

        def send(client=client, path=path % match.public_id, sent=sent):
            return client.post(path, sent, "application/json")

        assert overtaken(send, lambda: rival(tournament)) in (404, 409)


def delete_everything():
    for season in Season.objects.all():
        delete_season(season, confirm=True)
    for tournament in Tournament.objects.all():
        tournament_setup.delete_tournament(tournament)


@pytest.mark.soak
def test_no_form_fails_when_what_it_changes_is_deleted_under_it():
    site, statuses = Site(), {}
    forms = [r for r in ROUTES if r.name in VALID and "organiser" in r.who and r.args]
    for route in scaled([r for r in forms if r.name in ONE_OF_EACH_KIND], forms):
        with undone(site) as prepared:
            send = partial(prepare(prepared, route), prepared.browsers["organiser"])
            statuses[route.name] = overtaken(send, delete_everything)
    assert all(statuses[name] for name in ONE_OF_EACH_KIND)
    assert set(statuses.values()) <= {None, 200, 204, 404, 409}


def test_saving_a_region_that_was_removed_does_not_bring_it_back(organiser):
    season = season_of(organiser, [("North", 1), ("South", 0)])
    south = season.regions.last()
    remove_region(south)
    with pytest.raises(Conflict, match="region has been removed"):
        save_region(season, "Down south", 0, south)
    assert season.regions.count() == 1


@pytest.mark.django_db(transaction=True)
def test_an_answer_is_read_at_one_moment_and_holds_no_writer_up():
    tournament = TournamentFactory()
    with one_moment():
        assert tournament.entrants.count() == 4
        together(lambda: tournament_setup.delete_tournament(tournament))
        assert len(matches_of(tournament)) == 2
    assert not Tournament.objects.exists()
