"""Many open sockets, in a process of their own so that reading them delays no timed request."""

import asyncio
import json
import re
import time
import zlib
from collections import defaultdict
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import lru_cache
from multiprocessing import get_context

from websockets.asyncio.client import connect

from splinkscore.management.network import allow_many_sockets

PATIENCE = 60
LONGEST_STAY = 600


@contextmanager
def crowd(port, paths, cookie=""):
    """A socket for each path and its query. Gives a function that ends them with a report."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(theirs, port, paths, cookie))
    process.start()
    theirs.close()

    def report():
        ours.send(None)
        return ours.recv()

    try:
        ours.recv()
        yield report
    finally:
        process.kill()
        process.join()


def _run(pipe, port, paths, cookie):
    allow_many_sockets()
    asyncio.run(asyncio.wait_for(Crowd(port, cookie).watch(pipe, paths), LONGEST_STAY))


@lru_cache(4096)
def _read(frame):
    """Its version, whether it has parts, and the matches that they link to."""
    text = zlib.decompress(frame).decode() if isinstance(frame, bytes) else frame
    matches = frozenset(re.findall(r"/matches/(\w+)/", text))
    return int(re.search(r'"version": ?(\d+)', text)[1]), not text.endswith("{}}"), matches


class Crowd:
    def __init__(self, port, cookie):
        self.address, self.cookie = f"127.0.0.1:{port}", cookie
        self.versions, self.updates, self.size = {}, 0, 0
        self.shown = defaultdict(dict)
        """By path and version: when its last viewer had that update, and the matches in it."""

    async def watch(self, pipe, paths):
        loaded, readers = await self.latest(paths), []
        async with AsyncExitStack() as stack:
            for first in range(0, len(paths), 100):
                some = paths[first : first + 100]
                # As a browser does, each says which version its page was made from.
                opening = (self.open(f"{path}&version={loaded[path]}") for path in some)
                sockets = await asyncio.gather(*map(stack.enter_async_context, opening))
                for index, socket in enumerate(sockets, first):
                    readers.append(asyncio.create_task(self.read(index, paths[index], socket)))
            await self.until(lambda: len(self.versions) == len(paths))
            self.updates = self.size = 0
            pipe.send(None)
            await asyncio.to_thread(pipe.recv)

            wanted = await self.latest(paths)

            def current():
                at = (self.versions.get(n) == wanted[path] for n, path in enumerate(paths))
                return sum(ok and not reader.done() for ok, reader in zip(at, readers, strict=True))

            await self.until(lambda: current() == len(paths))
            totals = {"updates": self.updates, "size": self.size, "shown": dict(self.shown)}
            pipe.send({"current": current(), **totals})

    def open(self, path):
        return connect(
            f"ws://{self.address}{path}",
            origin=f"http://{self.address}",
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )

    async def latest(self, paths):
        versions = {}
        for page in {path.partition("?")[0] for path in paths}:
            async with self.open(page) as socket:
                versions[page] = json.loads(await socket.recv())["version"]
        return {path: versions[path.partition("?")[0]] for path in paths}

    async def read(self, index, path, socket):
        async for frame in socket:
            self.versions[index], has_parts, matches = _read(frame)
            if has_parts:
                self.shown[path][self.versions[index]] = time.time(), matches
                self.updates += 1
            self.size += len(frame)

    async def until(self, condition):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await asyncio.sleep(0.1)
