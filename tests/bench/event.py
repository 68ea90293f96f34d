"""A 512-team knockout on one server with SQLite: do 2,000 spectators slow the score pads down?

64 pads, each with its socket open, save a round every 8 seconds, at seeded random moments. Every
third round ends its match, which moves the bracket on. They do this twice: alone, then watched.
"""

import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import cycle, islice
from tempfile import TemporaryDirectory

from tests.bench.crowd import allow_many_sockets, crowd
from tests.server import Server
from tests.visitor import Visitor

TEAMS, PADS, SECONDS_A_ROUND, ROUNDS_A_MATCH = 512, 64, 8, 3
ROUND = [(10, 0), (10, 0), (3, 3), (3, 3)]
TARGET = 60
WATCHING = {"": 700, "tables/": 400, "podium/": 100}
WATCHING_MATCHES = 800
MOST_SLOWDOWN = 3


def main():
    allow_many_sockets()
    with TemporaryDirectory() as folder, Server(folder) as server:
        tournament, matches, pad = set_up(server)
        first, second = matches[:PADS], matches[PADS : 2 * PADS]
        paths = [
            f"/ws/tournaments/{tournament}/{page}"
            for page, count in WATCHING.items()
            for _ in range(count)
        ] + [f"/ws/matches/{match}/" for match in islice(cycle(second), WATCHING_MATCHES)]
        alone, _nobody = play(server, pad, first, [])
        watched, seen = play(server, pad, second, paths)
        stored = Counter(
            (len(match["rounds"]), match["status"])
            for match in (server.api("GET", f"/matches/{id_}") for id_ in first + second)
        )
    ratio = p95(watched) / p95(alone)
    for name, times in (("no spectators", alone), (f"{len(paths)} spectators", watched)):
        median = statistics.median(times)
        print(f"{name:>16}: {len(times)} rounds, p50 {median:.0f} ms, p95 {p95(times):.0f} ms")
    print(f"p95 is {ratio:.2f} times as long; the most allowed is {MOST_SLOWDOWN}")
    print(f"{seen['updates']} updates, {seen['size'] / 1e6:.0f} MB")
    print(f"{seen['current']} of {len(paths)} spectators ended connected and up to date")
    assert stored == {(ROUNDS_A_MATCH, "finished"): 2 * PADS}, stored
    assert seen["current"] == len(paths)
    assert ratio <= MOST_SLOWDOWN


def set_up(server):
    entrants = [[f"Player {n}a", f"Player {n}b"] for n in range(TEAMS)]
    body = {"name": "Nationals", "options": {"target": TARGET}, "entrants": entrants}
    tournament = server.api("POST", "/tournaments", body)["id"]
    fixtures = server.api("POST", f"/tournaments/{tournament}/start")["fixtures"]
    link = server.python(
        "from splinkscore.services.accounts import add_scorekeeper_link\n"
        "print(add_scorekeeper_link(Tournament.objects.get(), 'Pads').get_absolute_url())"
    )
    matches, pad = [fixture["match"] for fixture in fixtures if fixture["match"]], Visitor(server)
    pad.get(link)
    assert pad.get(f"/matches/{matches[-1]}/pad/")[0] == 200
    assert pad.record(matches[-1], 1, ROUND)[0] == 200  # to warm the server up
    return tournament, matches, pad


def play(server, pad, matches, spectators):
    """Milliseconds for each round, and how the spectators fared."""
    chance = random.Random(1)
    moments = {
        match: [(n + chance.random()) * SECONDS_A_ROUND for n in range(ROUNDS_A_MATCH)]
        for match in matches
    }

    def enter(match):
        times = []
        for number, moment in enumerate(moments[match], 1):
            time.sleep(max(0, start + moment - time.perf_counter()))
            sent = time.perf_counter()
            status, answer = pad.record(match, number, ROUND)
            assert status == 200, answer
            times.append((time.perf_counter() - sent) * 1000)
        return times

    own = [f"/ws/matches/{match}/pad/" for match in matches]
    with (
        crowd(server.port, own, pad.headers["Cookie"]) as pads,
        crowd(server.port, spectators) if spectators else nullcontext(dict) as report,
        ThreadPoolExecutor(len(matches)) as pool,
    ):
        start = time.perf_counter()
        times = [taken for each in pool.map(enter, matches) for taken in each]
        assert pads()["current"] == len(own)
        return times, report()


def p95(times):
    return statistics.quantiles(times, n=20)[-1]
