"""A 512-team knockout on one server with SQLite: do 2,000 spectators slow the score pads down?

64 pads, each with its socket open, save a round every 12 seconds, at seeded random moments. As
in play to 100, one round in five ends a match, which moves the bracket on. They do this twice:
alone, then watched.
"""

import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import cycle, islice
from tempfile import TemporaryDirectory

from tests.bench.crowd import crowd
from tests.server import Server
from tests.visitor import ROUND, Visitor

TEAMS, PADS, SECONDS_A_ROUND, ROUNDS_A_PAD = 512, 64, 12, 2
TARGET, ROUNDS_A_MATCH = 60, 5
ENDING = [index for index in range(PADS) if index % ROUNDS_A_MATCH < ROUNDS_A_PAD]
WATCHING = {"": 700, "tables/": 400, "podium/": 100}
WATCHING_MATCHES = 800
MOST_SLOWDOWN = 3


def main():
    with TemporaryDirectory() as folder, Server(folder) as server:
        tournament, matches, pad = set_up(server)
        first, second = matches[: 2 * PADS], matches[2 * PADS : 4 * PADS]
        paths = [
            f"/ws/tournaments/{tournament}/{page}"
            for page, count in WATCHING.items()
            for _ in range(count)
        ] + [f"/ws/matches/{match}/" for match in islice(cycle(second), WATCHING_MATCHES)]
        alone, _nobody = play(server, pad, first, [])
        watched, seen = play(server, pad, second, paths)
        sent = Counter(m for half in (first, second) for p in plans(half) for m, _n, _r in p)
        stored = {match: len(server.api("GET", f"/matches/{match}")["rounds"]) for match in sent}
        fixtures = server.api("GET", f"/tournaments/{tournament}")["fixtures"]
    ratio = p95(watched) / p95(alone)
    for name, times in (("no spectators", alone), (f"{len(paths)} spectators", watched)):
        median = statistics.median(times)
        print(f"{name:>16}: {len(times)} rounds, p50 {median:.0f} ms, p95 {p95(times):.0f} ms")
    print(f"p95 is {ratio:.2f} times as long; the most allowed is {MOST_SLOWDOWN}")
    print(f"from saved until on every scoreboard of the match: p95 {p95(seen['delays']):.0f} ms")
    print(f"{seen['updates']} updates, {seen['size'] / 1e6:.0f} MB")
    print(f"{seen['current']} of {len(paths)} spectators ended connected and up to date")
    print(f"{sum(stored.values())} of {sent.total()} rounds are stored")
    assert stored == sent
    assert sum(fixture["status"] == "finished" for fixture in fixtures) == 2 * len(ENDING)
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
    return tournament, matches, pad


def plans(matches):
    """Each pad's rounds. Their first matches differ in length, so that they do not end together."""
    for index in range(PADS):
        length = index % ROUNDS_A_MATCH + 1 if index in ENDING else 0
        winning = [(TARGET // 2 // max(length, 1), 0)] * 2 + [(3, 3)] * 2
        yield [(matches[index], n + 1, winning) for n in range(length)] + [
            (matches[PADS + index], n + 1, ROUND) for n in range(ROUNDS_A_PAD - length)
        ]


def play(server, pad, matches, spectators):
    """Milliseconds for each round, and how the spectators fared."""
    chance, saved = random.Random(1), {}
    moments = [
        [(n + chance.random()) * SECONDS_A_ROUND for n in range(ROUNDS_A_PAD)] for _ in range(PADS)
    ]

    def enter(plan, moments):
        times = []
        for round_, moment in zip(plan, moments, strict=True):
            time.sleep(max(0, start + moment - time.perf_counter()))
            sent = time.perf_counter()
            status, answer = pad.record(*round_)
            assert status == 200, answer
            times.append((time.perf_counter() - sent) * 1000)
            saved[f"/ws/matches/{round_[0]}/", answer["version"]] = time.time()
        return times

    own = [f"/ws/matches/{match}/pad/" for match in matches]
    with (
        crowd(server.port, own, pad.headers["Cookie"]) as pads,
        crowd(server.port, spectators) if spectators else nullcontext(dict) as report,
        ThreadPoolExecutor(PADS) as pool,
    ):
        start = time.perf_counter()
        times = [taken for each in pool.map(enter, plans(matches), moments) for taken in each]
        assert pads()["current"] == len(own)
        seen = report()
    if spectators:
        seen["delays"] = [(seen["shown"][update] - at) * 1000 for update, at in saved.items()]
    return times, seen


def p95(times):
    return statistics.quantiles(times, n=20)[-1]
