"""Two processes on PostgreSQL and Redis, with every room on both, against one on SQLite."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.room_load import Load, compare_p99, event_loop, make_rooms
from tests.bench.room_players import SplinkPlayer
from tests.cluster.services import PostgreSQL
from tests.cluster.site import two_servers
from tests.server import Server

ROOMS, MOST = 50, 3


def main():
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "alone")) as alone,
        PostgreSQL(durable=True) as postgresql,
        two_servers(Path(folder), postgresql) as cluster,
        event_loop() as run,
    ):
        both = [cluster.one, cluster.two]
        return compare_p99(
            Load("one process", [alone], make_rooms(alone, ROOMS), run, SplinkPlayer),
            Load("two processes", both, make_rooms(cluster.one, ROOMS), run, SplinkPlayer),
            MOST,
        )
