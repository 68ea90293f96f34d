"""Filling a real site, and reading all of it back."""

from tests.pictures import picture
from tests.visitor import ROUND

WIN = [(35, 0), (35, 0), (11, 1), (11, 1)]
DUMP = """
import json
from django.apps import apps
print(json.dumps({
    model._meta.db_table: sorted(model._base_manager.values_list(), key=lambda row: row[0])
    for model in apps.get_models(include_auto_created=True)
}, default=str, sort_keys=True))
"""


def fill(server):
    """Gives the API's addresses for a tournament under way, its matches and a casual match."""
    entrants = [[f"Zoë {n}", f'O’Neil "{n}" 🃏'] for n in range(5)]
    body = {"name": "Cup", "date": "2026-03-01", "options": {"target": 30}, "entrants": entrants}
    body |= {"start_time": "19:30", "description": "Cake.\nCards."}
    path = f"/tournaments/{server.api('POST', '/tournaments', body)['id']}"
    token = {"Authorization": f"Bearer {server.token}"}
    assert server.request("PUT", f"/api/v1{path}/logo", picture(), token)[0] == 200
    fixtures = server.api("POST", f"{path}/start")["fixtures"]
    matches = [fixture["match"] for fixture in fixtures if fixture["match"]]
    server.record(matches[0], 1, *WIN, confirm=True)
    casual = server.new_match()
    server.record(casual, 1, *ROUND)
    scores = [{"points": 9, "stack": ["3", "WILD"]}, *[{"points": 9, "deduction": 0}] * 3]
    correction = {"submission": "fix", "scores": scores, "confirm": True}
    server.api("PUT", f"/matches/{casual}/rounds/1", correction)
    # This page waits for the records, so nothing more is written behind a caller's back.
    assert server.request("GET", "/players/")[0] == 200
    return [path, *(f"/matches/{match}" for match in [*matches, casual])]


def read(server, paths):
    return {path: server.api("GET", path) for path in paths}


def every_row(server):
    return server.python(DUMP)


def rounds_in(server, match):
    return len(server.api("GET", f"/matches/{match}")["rounds"])
