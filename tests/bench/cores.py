"""Where a machine's cores went: how long each thread ran, and waited for a core. Needs Linux."""

import os
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter

import psutil


@contextmanager
def printing_profile(server_pid):
    began, before = perf_counter(), _thread_seconds(server_pid)
    yield
    seconds, after = perf_counter() - began, _thread_seconds(server_pid)
    print(f"{'In cores':30}{'Running':>9}{'Waiting for one':>17}")
    for part in dict.fromkeys(part for part, _state in after):
        running, waiting = ((after[part, at] - before[part, at]) / seconds for at in (0, 1))
        print(f"{part:30}{running:9.2f}{waiting:17.2f}")


def _thread_seconds(server_pid):
    """By part, and by 0 for running or 1 for waiting."""
    parts = {server_pid: "The server's other threads"}
    for child in psutil.Process(server_pid).children():
        parts[child.pid] = "The carrier" if "carrier" in child.cmdline()[3] else "The scribe"
    seconds = Counter()
    for pid, part in (parts | {os.getpid(): "The load"}).items():
        for thread in Path(f"/proc/{pid}/task").iterdir():
            name = "The event loop" if thread.name == str(server_pid) else part
            with suppress(OSError):  # the thread has ended
                for at, nanoseconds in enumerate((thread / "schedstat").read_text().split()[:2]):
                    seconds[name, at] += int(nanoseconds) / 1e9
    return seconds
