import resource
import socket

import pytest

from splinkscore.management import lan, network
from tests.server import Server
from tests.visitor import Visitor


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), from_nothing=True) as running:
        yield running


def test_it_starts_safe(server):
    status, page, _headers = server.request("GET", "/nothing/")
    assert (status, b"DEBUG" in page) == (404, False)
    assert server.request("GET", "/", headers={"Host": "elsewhere.test"})[0] == 400
    assert server.request("GET", server.invitation)[0] == 200
    assert (server.folder / "data" / "secret_key").stat().st_size >= 50


def test_a_large_request_is_refused_before_it_is_read(server):
    status, body, _headers = server.request(
        "POST", "/api/v1/matches", headers={"Content-Length": str(10**9)}
    )
    assert (status, b"2 MB" in body) == (413, True)


def test_a_taken_port_is_named(server):
    done = server.run("serve", "--port", server.port, check=False)
    assert (done.returncode, f"Port {server.port} is in use" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "value"),
    [("DEBUG", "perhaps"), ("DATABASE_URL", "mysql://u:hunter2@x"), ("PUBLIC_URL", "example")],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    done = Server(tmp_path, **{name: value}).run("serve", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"splinkscore: SPLINKSCORE_{name}")
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(
    ("pretence", "advice"),
    [("WAKEPY_FAKE_SUCCESS", "is kept awake"), ("WAKEPY_FORCE_FAILURE", "Turn off sleep")],
)
def test_lan_prints_an_address_and_keeps_the_computer_awake_or_says_how(tmp_path, pretence, advice):
    server = Server(tmp_path, "--lan", "--host", "127.0.0.1")
    server.env[pretence] = "1"
    with server:
        for address in lan.lan_addresses()[:1]:
            assert f"http://{address}:{server.port}/" in server.log
            assert server.request("GET", "/", headers={"Host": address})[0] == 200
        assert lan.lan_addresses() or "no network" in server.log
        assert advice in server.log


def test_it_stops_quietly_in_the_middle_of_its_work(tmp_path):
    with Server(tmp_path, BACKUP_MINUTES=0.001) as server:
        match = server.new_match()
        with (
            Visitor(server).watch(f"/ws/matches/{match}/") as live,
            socket.create_connection(("127.0.0.1", server.port)) as slow,
        ):
            slow.sendall(
                b"POST /play/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"
            )
            live.recv(60)
            server.process.terminate()
            assert server.process.wait(60) == 0
    assert ("Traceback" in server.log, "has gone" in server.log) == (False, False), server.log


def test_it_makes_room_for_thousands_of_sockets(tmp_path):
    server, before = Server(tmp_path), resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        with server:
            soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    assert soft == min(hard, network.MOST_SOCKETS)


def test_a_port_is_bound_to_the_address_asked_for():
    with network.listen("127.0.0.1", 0) as listener:
        assert (listener.family, listener.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")
