"""The real `splinkscore serve`, in a process of its own, on loopback."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import cache, cached_property
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

COMMAND = (sys.executable, "-m", "splinkscore")


def eventually(condition, seconds=60):
    """Waits for `condition()` to give something true, and gives that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


@cache
def new_database():
    with TemporaryDirectory() as folder:
        Server(folder).run("migrate")
        with closing(sqlite3.connect(Path(folder, "data", "db.sqlite3"))) as database:
            return database.serialize()


class Server:
    """To start sooner, a new site is given its empty tables ready made.

    With `from_nothing`, or a database or data folder of the test's choosing, it makes its own.
    """

    def __init__(self, folder, *flags, command=COMMAND, from_nothing=False, **settings):
        self.folder, self.flags, self.command = Path(folder), flags, command
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port, self.process = 0, None
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("SPLINKSCORE_")}
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process compiles the app again
        chosen = command != COMMAND or {"DATA_DIR", "DATABASE_URL"} & settings.keys()
        self._wants_tables = not (from_nothing or chosen)
        if command == COMMAND:
            self.env["PYTHONPATH"] = str(Path(__file__).parent.parent)
        settings = {"DATA_DIR": self.folder / "data", "ALLOWED_HOSTS": "venue.test"} | settings
        self.env |= {f"SPLINKSCORE_{name}": str(value) for name, value in settings.items()}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        self.launch()
        self.wait_until_ready()

    def launch(self):
        if self._wants_tables and not (data := self.folder / "data").exists():
            data.mkdir(mode=0o700)
            (data / "db.sqlite3").write_bytes(new_database())
        self._wants_tables = False  # a restart finds things as they were left
        with (self.folder / "server.log").open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.flags],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def wait_until_ready(self):
        for _try in range(2400):
            assert self.process.poll() is None, self.log
            if found := re.search(r"Listening on \S+:(\d+),", self.log):
                self.port = int(found[1])
                with suppress(OSError):
                    if self.request("GET", "/healthz")[0] == 200:
                        return
            time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start: {self.log}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return (self.folder / "server.log").read_text("utf-8")

    @property
    def url(self):
        """Plain HTTP on a name that is not localhost, as at a venue."""
        return f"http://venue.test:{self.port}"

    @property
    def invitation(self):
        return re.search(r"/go/invite/\w+/", self.log)[0]

    @cached_property
    def token(self):
        """Set it to another server's, if they have the same data, to save running the command."""
        return self.run("token", "api").stdout.split()[-1]

    def run(self, *arguments, check=True):
        if arguments[0] in ("backup", "migrate", "restore", "token"):
            arguments += ("--skip-checks",)  # they take half of the time, and `serve` runs them
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0 or not check, done.stderr
        return done

    def python(self, code):
        """What `code` prints in Django's shell, where the models are at hand."""
        return self.run("shell", "--verbosity", 0, "--command", code).stdout.strip()

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read(), response.headers
        finally:
            connection.close()

    def api(self, method, path, body=None, expect=200):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        text = None if body is None else json.dumps(body)
        status, answer, _headers = self.request(method, f"/api/v1{path}", text, headers)
        assert status == expect, answer
        return json.loads(answer)

    def new_match(self, target=500):
        body = {"game": "splink", "options": {"target": target}, "sides": [["A", "B"], ["C", "D"]]}
        return self.api("POST", "/matches", body)["id"]

    def record(self, match, number, *pairs, confirm=False):
        scores = [{"points": points, "deduction": deduction} for points, deduction in pairs]
        body = {"submission": str(uuid4()), "number": number, "scores": scores, "confirm": confirm}
        return self.api("POST", f"/matches/{match}/rounds", body)
