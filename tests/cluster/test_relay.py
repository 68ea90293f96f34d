"""Nudges and counts through a real Redis, without the polling that would hide a fault."""

import signal
import subprocess
import sys

import pytest

from tests.cluster.services import Redis
from tests.server import Server, eventually

# Obeys lines such as "publish a", and prints what it hears.
PROCESS = """
import asyncio, sys
from splinkscore import broadcast
from splinkscore.errors import RateLimited
from splinkscore.web.rate_limits import Rate

heard = {topic: asyncio.Event() for topic in "ab"}

def take():
    topics = "".join(topic for topic, event in heard.items() if event.is_set())
    for event in heard.values():
        event.clear()
    return topics

def spend():
    try:
        return Rate("test", most=3, minutes=10**8).spend(None, "someone") or "allowed"
    except RateLimited:
        return "refused"

async def main():
    with broadcast.subscribe("a", heard["a"]), broadcast.subscribe("b", heard["b"]):
        while line := await asyncio.to_thread(input):
            print(eval(line, globals() | vars(broadcast)), flush=True)

asyncio.run(main())
"""


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def processes(redis, tmp_path):
    """Two functions, each of which evaluates an expression in a process of its own."""
    env = Server(tmp_path, REDIS_URL=redis.url).env
    command = [sys.executable, "-c", f"import django; django.setup()\n{PROCESS}"]
    how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env["DJANGO_SETTINGS_MODULE"] = "splinkscore.settings"

    def asker(process):
        def ask(expression):
            print(expression, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        eventually(lambda: ask("hears_everything()") == "True")
        eventually(lambda: ask("take()"))
        return ask

    with (
        subprocess.Popen(command, env=env, **how) as one,
        subprocess.Popen(command, env=env, **how) as two,
    ):
        try:
            yield asker(one), asker(two)
        finally:
            one.kill()
            two.kill()


def test_publish_reaches_everyone_and_tell_others_only_the_others(processes):
    one, two = processes
    one("tell_others('a')")
    assert eventually(lambda: two("take()")) == "a"
    two("publish('b')")
    assert eventually(lambda: two("take()")) == "b"
    assert eventually(lambda: one("take()")) == "b"  # its own "a" would have come first


@pytest.mark.parametrize("frozen", [False, True], ids=["stopped", "frozen"])
def test_a_lost_redis_troubles_no_caller_and_its_return_wakes_everyone(processes, redis, frozen):
    one, two = processes
    try:
        redis.process.send_signal(signal.SIGSTOP) if frozen else redis.stop()
        eventually(lambda: two("hears_everything()") == "False")
        eventually(lambda: two("take()"))
        assert one("len([tell_others(f'room:{n}') for n in range(10_000)])") == "10000"
        assert [two("spend()") for _ in range(4)] == ["allowed"] * 3 + ["refused"]
    finally:
        redis.process.send_signal(signal.SIGCONT) if frozen else redis.start()
    eventually(lambda: two("hears_everything()") == "True")
    assert set(eventually(lambda: two("take()"))) <= {"a", "b"}
    eventually(lambda: one("tell_others('a')") and two("take()") == "a")


def test_processes_share_a_rate_limit(processes):
    one, two = processes
    assert [ask("spend()") for ask in (one, two, one, two)] == ["allowed"] * 3 + ["refused"]
