"""A write whose object is deleted by another request, between loading it and taking the lock."""

import pytest
from django.db import connection, transaction
from django.test import Client

from splinkscore.errors import Conflict
from splinkscore.models import Season, Tournament
from splinkscore.services import draws, tournaments
from splinkscore.services.accounts import issue_token
from splinkscore.services.seasons.setup import delete_season, remove_region, save_region
from tests.factories import TournamentFactory, matches_of, scores, sweep
from tests.seasons import season_of
from tests.web.roles import ROUTES, Site

pytestmark = pytest.mark.django_db
TYPED = {"label": "Tablet", "name": "New", "names": "Kim", "table": 1, "minutes": 5}


def overtaken(send, rival):
    """The status if `rival` gets in just before the request's first transaction.

    None if the request does not get that far. Everything is then taken back.
    """
    struck = False

    def watch(execute, sql, *rest):
        nonlocal struck
        if not struck and sql.startswith("SAVEPOINT"):
            struck = True
            rival()
        return execute(sql, *rest)

    with transaction.atomic():
        with connection.execute_wrapper(watch):
            status = send().status_code
        transaction.set_rollback(True)
    return status if struck else None


def token_of(user):
    return Client(headers={"Authorization": f"Bearer {issue_token(user.username)}"})


@pytest.mark.parametrize("rival", [draws.undo_start, tournaments.delete_tournament])
def test_a_round_that_is_overtaken_is_refused(organiser, desk, rival):
    tournament = TournamentFactory(organiser=organiser, size=2)
    match = matches_of(tournament)[0]
    body = {"submission": "s", "number": 1, "scores": scores(*sweep(match)), "confirm": True}
    for client, path, sent in (
        (token_of(organiser), "/api/v1/matches/%s/rounds", body),
        (desk, "/matches/%s/rounds/", body | {"action": "record"}),
    ):

        def send(client=client, path=path % match.public_id, sent=sent):
            return client.post(path, sent, "application/json")

        assert overtaken(send, lambda: rival(tournament)) in (404, 409)


def delete_everything():
    for season in Season.objects.all():
        delete_season(season, confirm=True)
    for tournament in Tournament.objects.all():
        tournaments.delete_tournament(tournament)


def test_no_form_fails_when_what_it_changes_is_deleted_under_it():
    site = Site()
    desk = site.browsers["organiser"]
    statuses = {
        route.name: overtaken(lambda r=route: desk.post(r.address(site), TYPED), delete_everything)
        for route in ROUTES
        if "post" in route.methods
        and "organiser" in route.who
        and route.args
        and route.name != "pad-action"
    }
    assert {"shuffle", "restore", "sign-off"} <= {n for n in statuses if statuses[n]}
    assert set(statuses.values()) <= {None, 200, 302, 404, 409}


def test_saving_a_region_that_was_removed_does_not_bring_it_back(organiser):
    season = season_of(organiser, [("North", 1), ("South", 0)])
    south = season.regions.last()
    remove_region(south)
    with pytest.raises(Conflict, match="region has been removed"):
        save_region(season, "Down south", 0, south)
    assert season.regions.count() == 1
