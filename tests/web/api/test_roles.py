"""Every operation of the API, sent with a body that works, by its owner and by everyone else."""

import json
import re
from dataclasses import dataclass

import pytest
from django.db import transaction
from django.test import Client

from splinkscore.rooms import opening
from splinkscore.services.accounts import issue_token
from splinkscore.services.matches import rounds
from splinkscore.services.players import records
from splinkscore.services.tournaments import absences, singles
from splinkscore.services.tournaments.archive import export_tournament
from tests import factories as f
from tests.clubs import family
from tests.factories import api_client
from tests.pictures import picture
from tests.played_rooms import match_in, play_out
from tests.seasons import event, hold, profile, season_of
from tests.web.api.declared import assert_declared, operation_of, operations
from tests.web.roles import Site

pytestmark = pytest.mark.django_db
OWNER, OTHERS = "organiser", ("other organiser", "administrator")


@dataclass
class Call:
    """`{name}` in the route or the body stands for that attribute of the site."""

    route: str
    body: object = None
    others: int = 403
    """What every token but the owner's gets."""

    def send(self, client, site):
        def filled(text):
            return re.sub(r"{(\w+)}", lambda name: str(getattr(site, name[1])), text)

        method, path = filled(self.route).split()
        body = self.body
        if not isinstance(body, bytes):
            body = filled(body if isinstance(body, str) else json.dumps(body))
        with transaction.atomic():
            response = client.generic(
                method,
                f"/api/v1{path}",
                "" if self.body is None else body,
                "application/json",
            )
            transaction.set_rollback(True)
        return response


def for_all(route, body=None):
    return Call(route, body, others=200)


SENT = {"submission": "s"}
SCORES = SENT | {"scores": f.scores((5, 0), (5, 0), (4, 1), (4, 1))}
ROSTER = "Player 1,Player 2\nFlo,Gus\n"
PAIR = {"entrants": ["{running_1}", "{running_4}"]}
CALLS = [
    for_all("POST /matches", {"sides": [["Al"], ["Bo"]]}),
    for_all("GET /matches/{begun}"),
    for_all("GET /matches/{in_room}/rounds/1/reviews"),
    Call("POST /matches/{begun}/rounds", SCORES | {"number": 2}),
    Call("POST /matches/{open_match}/rounds", SCORES | {"number": 1}),
    Call("PUT /matches/{open_match}/sheet", SENT | {"totals": [40, 7]}),
    Call("PUT /matches/{begun}/rounds/1", SCORES),
    Call("POST /matches/{begun}/rounds/1/undo", SENT),
    Call("POST /matches/{begun}/stop", SENT),
    Call("PATCH /matches/{begun}", SENT | {"options": {"target": 150}}),
    Call("POST /matches/{begun}/sides", SENT | {"players": ["Flo", "Gus"]}),
    Call("POST /matches/{begun}/sides/1/leave", SENT | {"confirm": True}),
    Call("POST /matches/{begun}/sides/1/return", SENT),
    Call("POST /matches/{tied}/draws", SENT | {"cards": ["2", "9"]}),
    for_all("GET /tournaments"),
    for_all("POST /tournaments", {"name": "Cup", "entrants": [["Al"], ["Bo"]]}),
    for_all("POST /tournaments/import", "{file}"),
    for_all("GET /tournaments/{running}"),
    Call("PATCH /tournaments/{planned}", {"name": "Plate"}),
    Call("DELETE /tournaments/{planned}?confirm=true"),
    Call("PUT /tournaments/{planned}/stages", {"stages": [{"format": "swiss"}]}),
    Call("GET /tournaments/{planned}/suggestions?tables=2&hours=3"),
    Call("POST /tournaments/{planned}/start"),
    Call("POST /tournaments/{drafted}/start/undo"),
    Call("GET /tournaments/{running}/export/tournament.json"),
    Call("GET /tournaments/{running}/export/entrants.csv"),
    Call("GET /tournaments/{running}/export/entrants.xlsx"),
    Call("POST /tournaments/{planned}/entrants", {"entrants": [["Flo", "Gus"]]}),
    Call("POST /tournaments/{planned}/roster", ROSTER),
    Call("POST /tournaments/{planned}/roster/preview", ROSTER),
    Call("PATCH /tournaments/{planned}/entrants/{planned_1}", {"name": "Owls"}),
    Call("DELETE /tournaments/{planned}/entrants/{planned_1}"),
    Call("POST /tournaments/{planned}/shuffle"),
    Call("PUT /tournaments/{planned}/logo", picture()),
    Call("DELETE /tournaments/{planned}/logo"),
    Call("GET /tournaments/{open}/sign-ups"),
    Call("POST /tournaments/{open}/sign-ups", {"entrant": ["Flo", "Gus"]}),
    Call("POST /tournaments/{open}/sign-ups/{sign_up}/let-in"),
    Call("DELETE /tournaments/{open}/sign-ups/{sign_up}"),
    Call("POST /tournaments/{rated}/seed-by-rating"),
    Call("GET /tournaments/{mixer}/seating"),
    Call("POST /tournaments/{mixer}/entrants/{mixer_1}/rest", {}),
    Call("POST /tournaments/{mixer}/entrants/{mixer_1}/rest/undo", {}),
    Call("PUT /tournaments/{mixer}/entrants/{mixer_1}/level", {"level": 3}),
    Call(
        "PUT /tournaments/{mixer}/wishes", {"entrants": ["{mixer_1}", "{mixer_2}"], "keep": "apart"}
    ),
    Call("GET /tournaments/{planned}/singles"),
    Call("POST /tournaments/{planned}/singles", {"names": ["Flo"]}),
    Call("POST /tournaments/{planned}/teams", {"balanced": True}),
    Call("POST /tournaments/{running}/entrants/{running_1}/withdraw", {"confirm": True}),
    Call("POST /tournaments/{depleted}/entrants/{depleted_1}/reinstate", {"confirm": True}),
    Call(
        "POST /tournaments/{running}/entrants/{running_1}/substitute",
        {"position": 0, "name": "Flo"},
    ),
    Call("GET /tournaments/{running}/desk"),
    Call("GET /tournaments/{level}/desk"),
    Call("GET /tournaments/{running}/log"),
    for_all("GET /tournaments/{running}/entrants/{running_1}/day"),
    Call("GET /tournaments/{running}/private-links"),
    Call("POST /tournaments/{running}/entrants/{running_1}/private-link"),
    Call("PUT /tournaments/{running}/announcement", {"text": "Lunch"}),
    Call("GET /tournaments/{running}/silent-pads"),
    Call("GET /tournaments/{tournament}/disputes"),
    Call("POST /tournaments/{running}/fixtures/{unsigned}/disputes", {"entrant": "{running_3}"}),
    Call("POST /tournaments/{tournament}/disputes/{dispute}/settle"),
    Call("POST /tournaments/{drafted}/publish"),
    Call("POST /tournaments/{drafted}/swap", {"entrants": ["{drafted_1}", "{drafted_2}"]}),
    Call("POST /tournaments/{drafted}/redraw"),
    Call(
        "POST /tournaments/{level}/stages/1/lots",
        {"entrants": ["{level_1}", "{level_2}", "{level_3}"], "confirm": True},
    ),
    Call(
        "PUT /tournaments/{running}/fixtures/{open_fixture}/no-shows", {"entrants": ["{running_4}"]}
    ),
    Call("PUT /tournaments/{running}/fixtures/{open_fixture}/ruling", PAIR),
    Call("POST /tournaments/{running}/fixtures/{unsigned}/sign-off", {}),
    Call("PUT /tournaments/{running}/fixtures/{open_fixture}/table", {"table": 4}),
    Call("PUT /tournaments/{running}/tables/4", {"closed": True}),
    Call("POST /tournaments/{running}/clock", {"action": "start", "minutes": 5}),
    Call("GET /tournaments/{running}/forecast"),
    Call("PUT /tournaments/{running}/calls", {"held": True}),
    Call("PUT /tournaments/{running}/fixtures/{open_fixture}/options", {"options": {"target": 50}}),
    Call("POST /tournaments/{running}/finish", {"confirm": True}),
    Call("POST /tournaments/{running}/finish/undo", {"confirm": True}),
    for_all("GET /seasons"),
    for_all("POST /seasons", {"name": "The Road", "regions": [{"name": "East"}]}),
    for_all("GET /seasons/hall-of-fame"),
    for_all("GET /seasons/{season}"),
    for_all("GET /seasons/{season}/summary"),
    for_all("GET /tournaments/{held}/summary"),
    Call("POST /tournaments/{running}/again", {"entrants": ["{running_1}"]}),
    Call("GET /clubs/{leagueless}/leagues", others=404),
    Call("POST /clubs/{leagueless}/leagues", {"name": "Winter"}, others=404),
    Call("PATCH /seasons/{season}", {"name": "The Way"}),
    Call("DELETE /seasons/{season}?confirm=true"),
    Call("POST /seasons/{season}/regions", {"name": "East", "places": 0}),
    Call("PUT /seasons/{season}/regions/{region}", {"name": "East", "places": 1}),
    Call("DELETE /seasons/{season}/regions/{spare_region}"),
    for_all("POST /seasons/{season}/regions/{region}/import", "{file}"),
    Call("POST /seasons/{season}/events", {"tournament": "{outside}", "region": "{region}"}),
    Call("POST /seasons/{season}/events/{held}/accept", {"region": "{spare_region}"}),
    Call("DELETE /seasons/{season}/events/{held}?confirm=true"),
    Call("POST /tournaments/import?replace={outside}", "{file}"),
    Call("POST /seasons/{season}/regions/{region}/import?replace={outside}", "{file}"),
    Call("POST /seasons/{season}/final"),
    Call("POST /seasons/{one_event_season}/close", {"confirm": True}),
    Call("POST /seasons/{season}/reopen"),
    Call("PUT /seasons/{season}/declines/{contender}"),
    Call("DELETE /seasons/{season}/declines/{contender}"),
    for_all("GET /ratings"),
    for_all("GET /players"),
    for_all("GET /players/{player}"),
    for_all("GET /players/{player}/with/{other}"),
    for_all("GET /players/{player}/against/{other}"),
    for_all("GET /players/{player}/matches"),
    Call("PATCH /players/{player}", {"name": "Annie"}),
    Call("POST /players/{player}/anonymise?confirm=true"),
    Call("POST /players/{player}/merge", {"other": "{alias}"}),
    Call("POST /players/{player}/namesakes", {"other": "{alias}"}),
    Call("POST /players/{player}/appearances/{appearance}/split"),
    Call("GET /tournaments/{held}/players"),
    for_all("GET /claims"),
    for_all("GET /people?tournament={planned}"),
    for_all("GET /daily"),
    for_all("GET /challenges/{attempt}"),
    for_all("GET /clubs"),
    for_all("POST /clubs", {"name": "Tuesdays", "people": ["Al", "Bo"]}),
    *(
        Call(route.replace(" ", " /clubs/{club}").rstrip("/"), body, others=404)
        for route, body in {
            "GET /": None,
            "PATCH /": {"name": "Sundays"},
            "DELETE ?confirm=true": None,
            "POST /links/watch/replace": {"confirm": True},
            "POST /people": {"people": ["Flo"]},
            "PATCH /people/{club_person}": {"retired": True},
            "DELETE /people/{club_person}": None,
            "POST /people/{club_person}/merge": {"other": "{club_namesake}", "confirm": True},
            "GET /matches": None,
            "POST /matches": {"matches": ["{begun}"]},
            "DELETE /matches/{club_match}?confirm=true": None,
            "GET /export/matches.csv": None,
            "GET /nights": None,
            "POST /nights": {"people": ["Al", "Bo", "Cy", "Di"], "confirm": True},
            "GET /daily": None,
            "POST /fair-match": {"players": ["Ann", "Bo"], "team_size": 1},
        }.items()
    ),
    Call("GET /nights/{night}", others=404),
    Call("PATCH /nights/{night}", {"rounds": 3, "closing_time": None}, others=404),
    Call("POST /nights/{night}/people", {"name": "Pia"}, others=404),
    # A claim is private, so to others it does not exist.
    Call("POST /claims/{claim}/approve", others=404),
    Call("DELETE /claims/{claim}", others=404),
]


def furnished():
    """The site, with matches and tournaments in each state that some operation needs."""
    site = Site()
    owner = site.users[OWNER]

    def tournament(name, **how):
        made = f.TournamentFactory(organiser=owner, **how)
        setattr(site, name, made.public_id)
        for each in made.entrants.all():
            setattr(site, f"{name}_{each.seed}", each.public_id)
        return made

    site.begun = f.record(f.MatchFactory(owner=owner), (9, 0), (9, 0), (9, 1), (9, 1)).public_id
    tied = f.MatchFactory(
        owner=owner, game="deck_splash", options={"rounds": 1}, sides=f.entries(2, 1)
    )
    rounds.record_round(tied, 1, [{"card": "5"}, {"card": "5"}], **f.how())
    site.tied = tied.public_id
    play_out(room := opening.against_bots(tied.game, "someone", "Ann", None))
    site.in_room = match_in(room).public_id

    singles.add_singles(tournament("planned", started=False), ["Hal", "Ivy"], 2, author=f.DIRECTOR)
    full = tournament("open", started=False, sign_up=True, cap=2)
    site.sign_up = full.sign_ups.create(players=["Wyn", "Xan"]).public_id
    tournament("mixer", size=6, team_size=1, stages=[f.stage("mixer")])
    tournament("drafted", stages=[f.stage("swiss")], draft_draws=True)
    running = tournament("running", sign_off=True, sign_up=True, table_count=4)
    site.unsigned = f.beat(running, 2, 3).fixture_id
    waiting = f.match_of(running, 1, 4)
    site.open_match, site.open_fixture = waiting.public_id, waiting.fixture_id
    absences.withdraw(f.entrant(tournament("depleted"), 1), author=f.DIRECTOR, confirm=True)
    level = tournament("level", size=3, stages=[f.stage("round_robin")])
    while playing := f.open_pairs(level):
        f.beat(level, *next(won for won in ((1, 2), (2, 3), (3, 1)) if {*won} == {*playing[0]}))

    outside = event(owner, "Annie Dot", name="Plate")
    site.outside, site.alias = outside.public_id, profile("Annie").public_id
    site.rated = event(owner, "Ben Eve", play=False).public_id
    hold(closable := season_of(owner), "Uma Vic")
    site.leagueless = family(owner=owner).public_id
    site.one_event_season = closable.public_id
    site.file = export_tournament(outside).decode()
    records.catch_up()
    return site


def token_of(site, role):
    return api_client(site.users[role])


@pytest.mark.slow
def test_each_operation_works_for_its_owner_and_answers_the_rest_as_declared():
    site = furnished()
    tokens = {role: token_of(site, role) for role in (OWNER, *OTHERS)}
    strangers = {
        "cookies": site.browsers[OWNER],
        "guess": Client(headers={"Authorization": "Bearer x"}),
    }
    wrong, reached, forbidden = [], set(), set()
    for call in CALLS:
        expected = {OWNER: 200} | dict.fromkeys(OTHERS, call.others) | dict.fromkeys(strangers, 401)
        for who, client in (tokens | strangers).items():
            response = call.send(client, site)
            assert_declared(response)
            if response.status_code != expected[who]:
                wrong.append((call.route, who, response.status_code, response.content[:200]))
        reached.add(operation_of(response))
        if call.others == 403:
            forbidden.add(operation_of(response))
    assert not wrong, "\n".join(map(str, wrong))
    assert reached == set(operations())
    assert forbidden == {key for key, each in operations().items() if "403" in each["responses"]}


def test_no_browsers_cookies_count_with_a_token_or_without():
    site = Site()
    address, body = f"/api/v1/matches/{site.casual}/stop", {"submission": "s"}
    token = {"Authorization": f"Bearer {issue_token(site.users[OWNER].username)}"}
    for browser in site.browsers.values():
        assert browser.post(address, body, "application/json").status_code == 401
        assert browser.post(address, body, "application/json", headers=token).status_code == 403
