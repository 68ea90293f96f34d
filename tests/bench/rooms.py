"""Real rules against a relay with none, on one process; then on two. Needs Linux's /proc."""

import gc
import json
import os
import sys
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from statistics import median_low, quantiles
from tempfile import TemporaryDirectory

import uvloop

from tests.bench import load
from tests.cluster.services import PostgreSQL
from tests.cluster.site import two_servers
from tests.server import Server

WARM_UP, SECONDS = 5, 15
JUDGED, STRETCH, MOST = 100, 250, 3
RUNS = {JUDGED: 5, STRETCH: 3}
"""One stall of the disk decides a run's p99, for either server. So they take turns."""
RELAY = (sys.executable, "-m", "tests.bench.relay")


@dataclass
class Result:
    moves: float
    refused: int
    lost: int
    rounds: int
    cpu: float
    p50: float
    p99: float
    memory: float

    def __str__(self):
        return (
            f"{self.moves:5.0f} moves/s, {self.refused:3} refused, {self.lost} lost, "
            f"{self.rounds} rounds, "
            f"{self.cpu:.2f} ms CPU a move, p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, "
            f"{self.memory:.0f} MB"
        )


def usage(servers):
    """CPU seconds and resident megabytes."""
    stats = [
        Path(f"/proc/{s.process.pid}/stat").read_text().rpartition(")")[2].split() for s in servers
    ]
    ticks = sum(int(stat[11]) + int(stat[12]) for stat in stats)
    pages = sum(int(stat[21]) for stat in stats)
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(label, servers, rooms, rules=True):
    made = json.loads(servers[0].python(f"from tests.bench.load import furnish; furnish({rooms})"))
    gc.disable()  # a pause in the load would be counted as the server's
    tally, before, after = uvloop.run(
        load.drive(servers, made, rules, WARM_UP, SECONDS, lambda: usage(servers))
    )
    gc.enable()
    stored = servers[0].python("print(*Move.objects.values_list('key', flat=True))").split()
    cuts = quantiles(tally.latencies, n=100)
    result = Result(
        moves=len(tally.latencies) / SECONDS,
        refused=tally.refused,
        lost=len(tally.sent) + len(tally.accepted - set(stored)),
        rounds=int(servers[0].python("print(Round.objects.count())")),
        cpu=1000 * (after[0] - before[0]) / len(tally.latencies),
        p50=1000 * cuts[49],
        p99=1000 * cuts[98],
        memory=after[1],
    )
    print(f"{rooms} rooms, {label:13} {result}", flush=True)
    return result


def on_one_process(rooms, rules):
    with TemporaryDirectory() as folder:
        server = Server(folder)
        server.command = server.command if rules else RELAY
        with server:
            return measure("rules" if rules else "relay", [server], rooms, rules)


def middle(results):
    """The median of each figure, but all that was lost."""
    medians = map(median_low, zip(*map(astuple, results), strict=True))
    return replace(Result(*medians), lost=sum(result.lost for result in results))


def main():
    faults = []
    for rooms, runs in RUNS.items():
        pairs = [(on_one_process(rooms, False), on_one_process(rooms, True)) for _ in range(runs)]
        relay, real = map(middle, zip(*pairs, strict=True))
        print(f"  median, relay: {relay}\n  median, rules: {real}")
        ratios = {"CPU a move": real.cpu / relay.cpu, "p99": real.p99 / relay.p99}
        print(
            "  rules / relay:", ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())
        )
        faults += [f"moves lost at {rooms} rooms"] * bool(real.lost)
        if rooms == JUDGED:
            faults += [f"{name} is over {MOST} times" for name, r in ratios.items() if r > MOST]
    with (
        TemporaryDirectory() as folder,
        PostgreSQL(durable=True) as postgresql,
        two_servers(Path(folder), postgresql) as cluster,
    ):
        if measure("two processes", [cluster.one, cluster.two], JUDGED).lost:
            faults.append("moves lost on two processes")
    return "; ".join(faults) or None
