"""How many rooms a server holds at a p99 under 100 ms: this one, against boardgame.io."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from splinkscore.management.network import allow_many_sockets
from tests.bench.cores import printing_profile
from tests.bench.room_load import Load, event_loop, make_rooms
from tests.bench.room_players import SEATS, PeerPlayer, SplinkPlayer
from tests.cluster.services import Service
from tests.server import Server

PEER = "boardgame.io@0.50.2"
LONGEST_P99, STEP, MOST_ROOMS = 100, 50, 800
TIMES_THE_PEER, FULL = 2, 0.9


class Peer(Service):
    def __init__(self, folder):
        super().__init__()
        install = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", PEER]
        subprocess.run([*install, "--loglevel", "error"], check=True, stdout=subprocess.DEVNULL)
        self.script = shutil.copy(Path(__file__).with_name("peer_server.cjs"), folder)

    def command(self):
        return ["env", "NODE_ENV=production", "node", self.script, str(self.port)]


def rooms_held(load, first):
    """Adds rooms until two turns in a row are too slow. Returns the most that were held."""
    held = 0
    load.grow_to(first)
    load.warm_up()
    for rooms in range(first, len(load.rooms) + 1, STEP):
        load.grow_to(rooms)
        if load.turn().p99 >= LONGEST_P99 and load.turn().p99 >= LONGEST_P99:
            break
        held = rooms
    print(f"{load.label} holds {held or f'fewer than {first}'} rooms")
    return held


def cores_end_first(load):
    """Plays all the load's rooms. True if the server and the load then fill the machine."""
    load.grow_to(len(load.rooms))
    with printing_profile(load.servers[0].process.pid):
        turn = load.turn()
    share = (turn.server_cores + turn.load_cores) / os.cpu_count()
    print(f"Together they used {share:.0%} of {os.cpu_count()} cores (full from {FULL:.0%})")
    return share >= FULL


def main():
    allow_many_sockets()
    with TemporaryDirectory() as folder, event_loop() as run:
        with Peer(folder) as peer:
            rooms = [(None, [None] * SEATS)] * MOST_ROOMS
            theirs = rooms_held(Load(PEER, [peer], rooms, run, PeerPlayer), 2 * STEP)
        if not theirs:
            return "The peer held no rooms, so this machine is too busy to compare on."
        with Server(Path(folder, "site")) as server:
            rooms = make_rooms(server, TIMES_THE_PEER * theirs)
            ours = rooms_held(
                load := Load("splinkscore", [server], rooms, run, SplinkPlayer), theirs
            )
            verdict = (
                f"Rooms held, over the peer's: {ours / theirs:.2f} (at least {TIMES_THE_PEER})"
            )
            print(verdict)
            passed = ours == len(rooms) or (ours >= theirs and cores_end_first(load))
            load.check_nothing_is_lost()
    return None if passed else verdict
