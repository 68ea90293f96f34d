"""Rooms of four, each player making two moves a second, and what that costs. Needs Linux."""

import asyncio
import gc
import json
import os
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from random import Random
from statistics import median_low, quantiles
from time import perf_counter, process_time

import psutil
import uvloop

from tests.bench.room_players import SEATS, SplinkPlayer, Tally
from tests.bench.steal import undisturbed

GAP = 0.5
WARM_UP, LEAD_IN, SECONDS = 8, 1, 6
"""The warm-up brings the first rounds near their end. Each turn then has a lead-in."""
TURNS = 5


@dataclass
class Result:
    moves: float
    refused: int
    rounds: int
    cpu: float
    server_cores: float
    load_cores: float
    idle_cores: float
    p50: float
    p99: float
    memory: float

    def __str__(self):
        return (
            f"{self.moves:.0f} moves/s, {self.refused} refused, {self.rounds} rounds, "
            f"{self.cpu:.2f} ms CPU a move, p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, "
            f"{self.memory:.0f} MB, cores: server {self.server_cores:.2f} "
            f"load {self.load_cores:.2f} idle {self.idle_cores:.2f}"
        )


def usage(pid):
    """The CPU seconds and resident megabytes of a process and its children."""
    family = [process := psutil.Process(pid), *process.children()]
    seconds = sum(sum(member.cpu_times()[:2]) for member in family)
    return seconds, sum(member.memory_info().rss for member in family) / 2**20


def idle_seconds():
    idle, waiting_for_disk = Path("/proc/stat").read_text().split()[4:6]
    return (int(idle) + int(waiting_for_disk)) / os.sysconf("SC_CLK_TCK")


class Load:
    """Its sockets stay open from turn to turn, but its players move only during one."""

    def __init__(self, label, servers, rooms, run, kind):
        self.label, self.servers, self.run, self.kind = label, servers, run, kind
        self.rooms, self.players, self.tally = rooms, [], Tally()

    def grow_to(self, rooms):
        self.run(self._connect(rooms))

    def warm_up(self):
        self.run(self._play(WARM_UP))

    def turn(self):
        label = f"{len(self.players) // SEATS} rooms, {self.label}"
        return undisturbed(label, lambda: self.run(self._measure()))

    def check_nothing_is_lost(self):
        """Every move was answered, and every accepted one is in the database."""
        stored = self.servers[0].python("print(*Move.objects.values_list('key', flat=True))")
        lost = len(self.tally.sent) + len(self.tally.accepted - set(stored.split()))
        assert not lost, f"{self.label}: {lost} moves were lost."

    async def _connect(self, rooms):
        for number in range(len(self.players) // SEATS, rooms):
            address, cookies = self.rooms[number]
            for seat, cookie in enumerate(cookies):
                self.players.append(player := self.kind(number, seat, self.tally))
                await player.connect(self.servers[seat % len(self.servers)].port, address, cookie)
        async with asyncio.timeout(120):
            while not all(player.is_ready for player in self.players):
                await asyncio.sleep(0.1)
        if self.kind is SplinkPlayer:
            await asyncio.sleep(2.1)  # the countdown

    async def _play(self, seconds):
        """Each player moves on a schedule of their own, however late the answers are."""
        random, start = Random(0), perf_counter()
        offsets = sorted((random.random() * GAP, at) for at in range(len(self.players)))
        for lap in range(round(seconds / GAP)):
            for offset, at in offsets:
                if (pause := start + lap * GAP + offset - perf_counter()) > 0:
                    await asyncio.sleep(max(pause, 0.001))
                self.players[at].move()
        for _wait in range(2000):
            if self.tally.sent:
                await asyncio.sleep(0.01)
        assert not any(player.socket.is_disconnected for player in self.players), "A socket closed."

    async def _measure(self):
        playing = asyncio.create_task(self._play(LEAD_IN + SECONDS))
        await asyncio.sleep(LEAD_IN)
        before = self._counters()
        await asyncio.sleep(SECONDS)
        after = self._counters()
        await playing
        seconds, refused, rounds, server, load, idle = (
            late - early for early, late in zip(before, after, strict=True)
        )
        times = [took for sent, took in self.tally.timings if sent >= before[0]]
        self.tally.timings.clear()
        cuts = quantiles(times, n=100)
        return Result(
            moves=len(times) / seconds,
            refused=refused,
            rounds=rounds,
            cpu=1000 * server / len(times),
            server_cores=server / seconds,
            load_cores=load / seconds,
            idle_cores=idle / seconds,
            p50=1000 * cuts[49],
            p99=1000 * cuts[98],
            memory=sum(usage(server.process.pid)[1] for server in self.servers),
        )

    def _counters(self):
        server = sum(usage(server.process.pid)[0] for server in self.servers)
        tally = self.tally
        return perf_counter(), tally.refused, tally.rounds, server, process_time(), idle_seconds()


def make_rooms(server, count):
    code = f"from tests.bench.room_players import make_rooms; make_rooms({count})"
    return json.loads(server.python(code))


@contextmanager
def event_loop():
    """Gives a function that runs a coroutine, always on the same loop."""
    gc.disable()  # a pause in the load would be counted as the server's
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        yield runner.run


def compare_p99(baseline, judged, most):
    """The two take turns, since one stall of the disk decides a turn's p99. Returns any fault."""
    loads = (baseline, judged)
    for load in loads:
        load.grow_to(len(load.rooms))
        load.warm_up()  # the relay too, since a checkpoint takes longer as the logs grow
    turns = [[load.turn() for load in loads] for _turn in range(TURNS)]
    medians = [_median(results) for results in zip(*turns, strict=True)]
    for load, median in zip(loads, medians, strict=True):
        load.check_nothing_is_lost()
        print(f"Median, {load.label}: {median}")
    ratio = medians[1].p99 / medians[0].p99
    verdict = f"p99, {judged.label} over {baseline.label}: {ratio:.2f} (at most {most})"
    print(verdict)
    return verdict if ratio > most else None


def _median(results):
    return Result(*map(median_low, zip(*map(astuple, results), strict=True)))
