"""A 512-team knockout on one server with SQLite, played alone and then before 2,000 spectators.

64 pads, each with its socket open, save a round every 12 seconds, at seeded random moments. As
in play to 100, one round in five ends a match, which moves the bracket on.
"""

import random
import sqlite3
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from itertools import cycle, islice
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from tests.bench.crowd import crowd
from tests.bench.steal import undisturbed
from tests.server import Server
from tests.visitor import ROUND, Visitor

TEAMS, PADS, SECONDS_A_ROUND, ROUNDS_A_PAD = 512, 64, 12, 3
TARGET, ROUNDS_A_MATCH = 60, 5
ENDING = [index for index in range(PADS) if index % ROUNDS_A_MATCH < ROUNDS_A_PAD]
MOST_SLOWDOWN, MOST_LAG = 1.5, 2
TURNS = 3
"""Their medians count, since the machine's speed may change between the two halves of one."""
LARGEST_FIELD, MOST_MEGABYTES = 1000, 400


class Save(NamedTuple):
    match: str
    sent: float
    milliseconds: float
    match_version: int
    tournament_version: int
    ended: bool


class Ratios(NamedTuple):
    slowdown: float
    lag: float

    def __str__(self):
        return (
            f"saves take {self.slowdown:.2f} times as long (at most {MOST_SLOWDOWN}); pages take "
            f"{self.lag:.2f} times as long as scoreboards (at most {MOST_LAG})"
        )


def main():
    with TemporaryDirectory() as folder, Server(folder) as server:
        turns = [undisturbed("At p95", lambda: turn(Event(server, TEAMS))) for _n in range(TURNS)]
        ratios = Ratios(*map(statistics.median, zip(*turns, strict=True)))
        print(f"Median: {ratios}")
        megabytes = memory(Event(server, LARGEST_FIELD))
    print(f"{LARGEST_FIELD} entrants, watched: {megabytes:.0f} MB (at most {MOST_MEGABYTES})")
    assert ratios.slowdown <= MOST_SLOWDOWN
    assert ratios.lag <= MOST_LAG
    assert megabytes <= MOST_MEGABYTES


def turn(event):
    # The watched matches come first, where the first page of tables shows them.
    watched_half, other_half = event.matches[: 2 * PADS], event.matches[2 * PADS : 4 * PADS]
    paths = event.spectators(watched_half)
    alone, _nobody = event.play(other_half, [])
    watched, seen = event.play(watched_half, paths)
    on_scoreboards, on_pages = zip(*(event.delays(s, seen["shown"]) for s in watched), strict=True)
    times = {
        "a save, alone": [save.milliseconds for save in alone],
        f"a save, {len(paths)} spectators": [save.milliseconds for save in watched],
        "until on its scoreboards": on_scoreboards,
        "until on every other page": on_pages,
    }
    for name, taken in times.items():
        print(f"{name:>26}: p50 {statistics.median(taken):.0f} ms, p95 {p95(taken):.0f} ms")
    print(f"{len(watched)} rounds made {seen['updates']} updates, {seen['size'] / 1e6:.0f} MB")

    sent = Counter(save.match for save in (*alone, *watched))
    assert sent == {m: len(event.server.api("GET", f"/matches/{m}")["rounds"]) for m in sent}
    assert sum(save.ended for save in (*alone, *watched)) == 2 * len(ENDING)
    assert seen["current"] == len(paths)
    before, after, scoreboards, pages = map(p95, times.values())
    return Ratios(after / before, pages / scoreboards)


def memory(event):
    """The server's resident megabytes, with whatever the turns before have left in it."""
    paths = event.spectators(event.matches[: 2 * PADS])
    with crowd(event.server.port, paths) as report:
        for match in event.matches[:10]:
            assert event.pad.record(match, 1, winning(1))[0] == 200
        megabytes = event.process.memory_info().rss / 1e6
        assert report()["current"] == len(paths)
    return megabytes


class Event:
    def __init__(self, server, size):
        entrants = [[f"Player {n:04}a", f"Player {n:04}b"] for n in range(1, size + 1)]
        body = {"name": "Nationals", "options": {"target": TARGET}, "entrants": entrants}
        self.server, self.size, self.process = server, size, psutil.Process(server.process.pid)
        self.id = server.api("POST", "/tournaments", body)["id"]
        fixtures = server.api("POST", f"/tournaments/{self.id}/start")["fixtures"]
        self.seeds = {f["match"]: f["seeds"] for f in fixtures if f["match"]}
        self.matches, self.pad = list(self.seeds), Visitor(server)
        link = server.python(
            "from splinkscore.services.accounts import add_scorekeeper_link\n"
            f"tournament = Tournament.objects.get(public_id={self.id!r})\n"
            "print(add_scorekeeper_link(tournament, 'Pads').get_absolute_url())"
        )
        self.pad.get(link)
        assert self.pad.get(f"/matches/{self.matches[-1]}/pad/")[0] == 200

    def path(self, page, **view):
        """As the pages' own script asks for it."""
        query = urlencode({"view": urlencode(view), "brief": 1, "deflate": 1})
        return f"/ws/tournaments/{self.id}/{page}?{query}"

    def find_me(self, seed):
        return self.path("find/", q=f"{seed:04}a")

    def spectators(self, matches):
        branches = range(1, self.size // 64 + 1)
        shares = [
            (600, map(self.find_me, range(1, self.size + 1))),
            (500, (self.path("", **{"stage1": "main-1", "stage1-main-1": n}) for n in branches)),
            (300, (self.path("tables/", tables=pages) for pages in ("1", "1", "1-2"))),
            (80, [self.path("podium/")]),
            (20, (self.path("tv/", slide=n) for n in range(1, 21))),
            (500, (f"/ws/matches/{match}/?" for match in matches)),
        ]
        return [path for count, paths in shares for path in islice(cycle(paths), count)]

    def play(self, matches, spectators):
        """Each save, and how the spectators fared."""
        chance = random.Random(1)
        moments = [
            [(n + chance.random()) * SECONDS_A_ROUND for n in range(ROUNDS_A_PAD)]
            for _pad in range(PADS)
        ]

        def enter(plan, moments):
            for round_, moment in zip(plan, moments, strict=True):
                time.sleep(max(0, start + moment - time.time()))
                yield self.save(*round_)

        own = [f"/ws/matches/{match}/pad/?" for match in matches]
        with (
            crowd(self.server.port, own, self.pad.headers["Cookie"]) as pads,
            crowd(self.server.port, spectators) if spectators else nullcontext(dict) as report,
            ThreadPoolExecutor(PADS) as pool,
        ):
            start, before = time.time(), sum(self.process.cpu_times()[:2])
            by_pad = pool.map(list, map(enter, plans(matches), moments))
            saves = [save for each in by_pad for save in each]
            used = (sum(self.process.cpu_times()[:2]) - before) / (time.time() - start)
            print(f"With {len(spectators)} spectators the server used {used:.0%} of a core")
            assert pads()["current"] == len(own)
            return saves, report()

    def save(self, match, number, scores):
        sent = time.time()
        status, answer = self.pad.record(match, number, scores)
        taken = (time.time() - sent) * 1000
        assert status == 200, answer
        # No answer tells which of the tournament's versions a save made.
        with closing(sqlite3.connect(self.server.folder / "data" / "db.sqlite3")) as database:
            version, result = database.execute(
                "SELECT f.version, f.result FROM splinkscore_fixture f"
                " JOIN splinkscore_match m ON m.fixture_id = f.id WHERE m.public_id = ?",
                [match],
            ).fetchone()
        return Save(match, sent, taken, answer["version"], version, bool(result))

    def delays(self, save, shown):
        """Milliseconds from sending it to the last of its scoreboards, and of all other pages."""

        def first_update(path, version):
            return next((seen for at, seen in sorted(shown[path].items()) if at >= version), None)

        scoreboard, _matches = first_update(f"/ws/matches/{save.match}/?", save.match_version)
        players = [self.find_me(seed) for seed in self.seeds[save.match] if save.ended]
        pages = [
            update[0]
            for path in shown
            if "/tournaments/" in path and (update := first_update(path, save.tournament_version))
            if path in players or save.match in update[1]
        ]
        return (scoreboard - save.sent) * 1000, (max(pages) - save.sent) * 1000


def plans(matches):
    """Each pad's rounds. Their first matches differ in length, so that they do not end together."""
    for index in range(PADS):
        length = index % ROUNDS_A_MATCH + 1 if index in ENDING else 0
        yield [(matches[index], n + 1, winning(length)) for n in range(length)] + [
            (matches[PADS + index], n + 1, ROUND) for n in range(ROUNDS_A_PAD - length)
        ]


def winning(rounds):
    """A round that wins the match when it has been entered this many times."""
    return [(TARGET // 2 // rounds, 0)] * 2 + [(3, 3)] * 2


def p95(times):
    return statistics.quantiles(times, n=20)[-1]
