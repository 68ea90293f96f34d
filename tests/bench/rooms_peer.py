"""How many rooms a server holds at a p99 under 100 ms: this one, against boardgame.io."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.room_load import Load, event_loop, make_rooms
from tests.bench.room_players import SEATS, PeerPlayer, SplinkPlayer
from tests.cluster.services import Service
from tests.server import Server

PEER = "boardgame.io@0.50.2"
LONGEST_P99, STEP, MOST_ROOMS = 100, 50, 800
TIMES_THE_PEER = 2


class Peer(Service):
    def __init__(self, folder):
        super().__init__()
        install = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", PEER]
        subprocess.run([*install, "--loglevel", "error"], check=True, stdout=subprocess.DEVNULL)
        self.script = shutil.copy(Path(__file__).with_name("peer_server.cjs"), folder)

    def command(self):
        return ["env", "NODE_ENV=production", "node", self.script, str(self.port)]


def rooms_held(load, first):
    """Adds rooms until two turns in a row are too slow. Returns the most held and the last turn."""
    held = 0
    load.grow_to(first)
    load.warm_up()
    for rooms in range(first, MOST_ROOMS + 1, STEP):
        load.grow_to(rooms)
        if (last := load.turn()).p99 >= LONGEST_P99 and (last := load.turn()).p99 >= LONGEST_P99:
            break
        held = rooms
    print(f"{load.label} holds {held or f'fewer than {first}'} rooms")
    return held, last


def main():
    with TemporaryDirectory() as folder, event_loop() as run:
        with Peer(folder) as peer:
            rooms = [(None, [None] * SEATS)] * MOST_ROOMS
            theirs, _last = rooms_held(Load(PEER, [peer], rooms, run, PeerPlayer), 2 * STEP)
        if not theirs:
            return "The peer held no rooms, so this machine is too busy to compare on."
        with Server(Path(folder, "site")) as server:
            load = Load("splinkscore", [server], make_rooms(server, MOST_ROOMS), run, SplinkPlayer)
            ours, last = rooms_held(load, theirs)
            load.check_nothing_is_lost()
    verdict = f"Rooms held, over the peer's: {ours / theirs:.2f} (at least {TIMES_THE_PEER})"
    print(verdict)
    print(
        f"In the last turn, of {os.cpu_count()} cores the server used {last.server_cores:.2f}, "
        f"the load {last.load_cores:.2f}, and {last.idle_cores:.2f} were idle."
    )
    cores_are_full = last.server_cores + last.load_cores > 0.9 * os.cpu_count()
    return None if ours >= TIMES_THE_PEER * theirs or cores_are_full else verdict
