"""Two real servers that serve one site."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.cluster.services import Redis
from tests.server import Server, eventually


@dataclass
class Cluster:
    one: Server
    two: Server
    redis: Redis

    def stop_redis(self):
        self._until_logged("Redis is away", self.redis.stop)

    def start_redis(self):
        self._until_logged("Redis is back", self.redis.start)

    def _until_logged(self, words, action):
        running = [server for server in (self.one, self.two) if server.process.poll() is None]
        before = {server: server.log.count(words) for server in running}
        action()
        eventually(lambda: all(s.log.count(words) > count for s, count in before.items()))


@contextmanager
def two_servers(folder, postgresql, **settings):
    """Like two hosts, they share no folder. They start together on an empty database."""
    with ExitStack() as stack:
        redis = stack.enter_context(Redis())
        url = stack.enter_context(postgresql.database())
        shared = {"DATABASE_URL": url, "REDIS_URL": redis.url, "SECRET_KEY": "k" * 50} | settings
        servers = [Server(folder / name, **shared) for name in ("one", "two")]
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        for server in servers:
            server.wait_until_ready()
        eventually(lambda: all("Redis is connected" in server.log for server in servers))
        servers[1].token = servers[0].token
        yield Cluster(*servers, redis)
