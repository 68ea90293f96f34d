"""Throwaway PostgreSQL and Redis servers on loopback, from the system's own packages.

`python -m tests.cluster.services COMMAND…` runs a command with TEST_DATABASE_URL set to one.
"""

import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.server import eventually

_ports = iter(random.SystemRandom().sample(range(20_000, 32_000), 1000))


def free_port():
    """Below those that the system hands out, or another test could take it before it is used."""
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


def program(name):
    """Debian keeps PostgreSQL's programs, and nginx, off the usual path."""
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert found, f"{name} is not installed. .ci/run lists the packages."
    return found


class Service:
    """A program that listens on `port`, and can be stopped and started again."""

    def __init__(self):
        self.port, self.process = free_port(), None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.process = subprocess.Popen(self.command(), stdout=subprocess.DEVNULL)
        eventually(self._answers)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, f"{self.command()} ended."
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server"), *where, "--save", ""]


class PostgreSQL:
    """Unless `durable`, it does not wait for the disk, which only a power cut would show."""

    def __init__(self, durable=False):
        self.port, self.durable = free_port(), durable
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self.folder = tempfile.mkdtemp(prefix="splinkscore-postgresql-")
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "postgres", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self.durable else 'off'}"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def execute(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self):
        """The URL of a new, empty database."""
        name = f"site_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        try:
            yield self.url.removesuffix("postgres") + name
        finally:
            self.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")

    def _run(self, name, *arguments):
        command = [program(name), "-D", self.folder, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True
        )


if __name__ == "__main__":
    with PostgreSQL() as server:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url})
    sys.exit(status)
