"""Serving behind a proxy, and what reaches the log."""

import logging
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote

import pytest

from splinkscore.logs import SecretlessFormatter
from tests.server import Server, eventually

HTTPS = "https://scores.example.org"
KEY = "abcdefghjkmnpqrstuvwxyz234"


def test_the_deployment_checks_are_clean_behind_https(tmp_path):
    done = Server(tmp_path, PUBLIC_URL=HTTPS).run("check", "--deploy", "--fail-level", "DEBUG")
    assert "no issues" in done.stdout


def test_only_a_trusted_proxy_may_name_the_address_and_the_scheme(tmp_path):
    settings = {"PUBLIC_URL": HTTPS, "TRUSTED_PROXIES": "127.0.0.4/30", "LOG_REQUESTS": "true"}
    with Server(tmp_path, **settings) as server:

        def status(source, claim):
            headers = {"X-Forwarded-For": claim, "X-Forwarded-Proto": "https"}
            connection = HTTPConnection("127.0.0.1", server.port, source_address=(source, 0))
            with closing(connection):
                connection.request("GET", f"/go/score/{KEY}/", headers=headers)
                return connection.getresponse().status

        assert status("127.0.0.1", "127.0.0.98") == 301
        assert status("127.0.0.5", "127.0.0.97, 127.0.0.96") == 404
        eventually(lambda: "127.0.0.96" in server.log)
    assert [text for text in ("127.0.0.98", "127.0.0.97", KEY) if text in server.log] == []


def test_it_listens_on_the_host_asked_for(tmp_path):
    server = Server(tmp_path, "--host", "127.0.0.2")
    server.launch()
    try:
        port = eventually(lambda: server.log.partition("at http://127.0.0.2:")[2].split("/")[0])
        with closing(HTTPConnection("127.0.0.2", int(port), timeout=60)) as connection:
            connection.request("GET", "/healthz")
            assert connection.getresponse().status == 200
    finally:
        server.kill()


@pytest.mark.parametrize(
    "line",
    [
        f"GET /go/keep/{KEY}/",
        f"GET /go/keep/{KEY}/12/",
        f"GET /go/me/k7qx2m9hv4/{KEY}/",
        f"POST /go/place/{KEY}/drop-out/",
        f"GET /account/sign-in/?next={quote(f'/go/invite/{KEY}/', safe='')}",
        f"GET /rooms/{KEY}/score/",
        f"disk_full at /ws/rooms/{KEY}/: disk I/O error",
        f"GET /play/join/?name=Al&code={KEY} HTTP/1.1",
        f"GET /account/new/?next={quote(f'/play/join/?code={KEY}', safe='')}",
        'File "splinkscore/web/rooms/pages.py", line 1',
        f"Authorization: Bearer splink_{KEY}",
    ],
)
def test_a_secret_is_masked(line):
    record = logging.makeLogRecord({"msg": "%s", "args": (line,)})
    assert SecretlessFormatter().format(record) == line.replace(KEY, "…")
