"""Does a save, a live update or a page cost more at 1,000 entrants than at 100?

It counts the processor time of a real server, which a busy machine moves less than the clock.
"""

import json
import re
import sys
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from itertools import cycle
from tempfile import TemporaryDirectory

import psutil

from tests.server import Server
from tests.visitor import ROUND, Visitor

PAGES = ("", "tables/", "find/", "podium/", "tv/", "embed/", "tables/1/")
WINNING_ROUND = [(30, 0), (30, 0), (3, 3), (3, 3)]
TABLES, SAVES, LOADS = 32, 10, 6
KNOCKOUT, SWISS = {"format": "single_elimination"}, {"format": "swiss", "rounds": 5}
ENDING = "a save that ends a match"


def main():
    with TemporaryDirectory() as folder, Server(folder) as server:
        Event(server, KNOCKOUT, 8).load_every_page()  # templates are compiled on first use
        knockouts = in_turn(*(Event(server, KNOCKOUT, size) for size in (100, 1000)))
        *swiss, round_robin = in_turn(
            *(Event(server, SWISS, size) for size in (100, 1000)),
            Event(server, {"format": "round_robin"}, 64),
        )
    over = compare("Knockout: 100 and 1,000", *knockouts, knockout_limit)
    over += compare("Swiss: 100 and 1,000", *swiss, lambda what: 3)
    over += compare("Swiss of 100, round robin of 64", swiss[0], round_robin, lambda what: 3)
    return "\n".join(over) or None


def in_turn(*events):
    """Step by step, so that all see the same machine. Gives each one's figures."""
    for _step in zip(*(event.measure() for event in events), strict=True):
        pass
    return [event.figures for event in events]


def knockout_limit(what):
    return 1.5 if what == ENDING else 2 if "watched" in what else 3


def compare(title, small, large, limit):
    print(f"\n{title}")
    over = []
    for (what, unit), figure in small.items():
        ratio = large[what, unit] / figure
        most = None if "after a draw" in what else limit(what)
        line = f"{what:28}{unit:9}{figure:9,.0f}{large[what, unit]:9,.0f}{ratio:6.1f} times"
        print(f"{line}, at most {most}" if most else line)
        if most and ratio > most:
            over.append(f"{title}: {line}")
    return over


class Event:
    def __init__(self, server, stage, size):
        self.server = server
        body = {"name": "Growth", "options": {"target": 50}, "stages": [stage]}
        body |= {"entrants": [[f"Player {n}a", f"Player {n}b"] for n in range(size)]}
        self.id = server.api("POST", "/tournaments", body | {"table_count": TABLES})["id"]
        fixtures = server.api("POST", f"/tournaments/{self.id}/start")["fixtures"]
        self.matches = [fixture["match"] for fixture in fixtures if fixture["table"]]
        self.rounds, self.figures = Counter(), Counter()

    def measure(self):
        """Fills `figures`, by what was measured and its unit. It pauses after each step."""
        with self.timed("a page after a draw", 1):
            self.load("")
        self.load_every_page()
        watched, ending, others = (self.matches[n * SAVES : (n + 1) * SAVES] for n in range(3))
        self.save(self.matches[-1], WINNING_ROUND)
        yield
        for match in ending:
            with self.timed(ENDING, len(ending)):
                assert self.save(match, WINNING_ROUND)["status"] == "finished"
            yield
        for page, match in zip(PAGES * LOADS, cycle(others)):
            self.save(match, ROUND)  # so that the page is rendered again
            with self.timed(f"loading /{page}", LOADS):
                html = self.load(page)
            self.figures[f"loading /{page}", "elements"] = len(re.findall("<[a-z]", html))
            yield
        yield from self.watch(watched)

    def watch(self, matches):
        with ExitStack() as stack:
            paths = (re.search('data-live="(.*?)"', html)[1] for html in self.load_every_page())
            sockets = [stack.enter_context(Visitor(self.server).watch(path)) for path in paths]
            version = max(json.loads(socket.recv(60))["version"] for socket in sockets)
            for what, scores in (("a round", ROUND), ("a finished match", WINNING_ROUND)):
                for match in matches:
                    with self.timed(f"{what}, watched", len(matches)):
                        self.save(match, scores)
                        texts = [next_change(socket, version) for socket in sockets]
                    version = json.loads(texts[0])["version"]
                    self.figures[f"{what}, watched", "bytes"] += sum(map(len, texts)) / len(matches)
                    yield

    @contextmanager
    def timed(self, what, times):
        pid = self.server.process.pid
        before = processor_seconds(pid)
        yield
        self.figures[what, "ms"] += (processor_seconds(pid) - before) * 1000 / times

    def save(self, match, scores):
        self.rounds[match] += 1
        return self.server.record(match, self.rounds[match], *scores, confirm=True)

    def load(self, page):
        status, html, _headers = self.server.request("GET", f"/tournaments/{self.id}/{page}")
        assert status == 200
        return html.decode()

    def load_every_page(self):
        return [self.load(page) for page in PAGES]


def processor_seconds(pid):
    """On Linux, psutil counts in steps of 10 ms, which is longer than some pages take."""
    if sys.platform == "linux":
        return time.clock_gettime(~pid << 3 | 2)  # the id that C's `clock_getcpuclockid` gives
    return sum(psutil.Process(pid).cpu_times()[:2])


def next_change(socket, version):
    """Passes over heartbeats."""
    for _message in range(6):
        if json.loads(text := socket.recv(60))["version"] > version:
            return text
    raise AssertionError("A page never heard of a change.")
