"""What the rules and the recording of rounds add to a move: against a relay that has neither."""

import sys
from tempfile import TemporaryDirectory

from tests.bench.room_load import Load, compare_p99, event_loop, make_rooms
from tests.bench.room_players import RelayPlayer, SplinkPlayer
from tests.server import Server

ROOMS, MOST = 250, 2


def main():
    with TemporaryDirectory() as folder, event_loop() as run:
        relay, real = Server(f"{folder}/relay"), Server(f"{folder}/rules")
        relay.command = (sys.executable, "-m", "tests.bench.relay_server")
        with relay, real:
            return compare_p99(
                Load("relay", [relay], make_rooms(relay, ROOMS), run, RelayPlayer),
                Load("rules", [real], make_rooms(real, ROOMS), run, SplinkPlayer),
                MOST,
            )
