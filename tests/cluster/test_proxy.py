"""The documented nginx configuration, with a self-signed certificate."""

import json
import socket
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path

from websockets.sync.client import connect

from tests.cluster.services import Service, free_port, program
from tests.server import Server, eventually
from tests.visitor import Visitor, read_until

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "nginx.conf"
VISITOR_ADDRESS = "127.0.0.7"


class Nginx(Service):
    """It stands in for the server, to a `Visitor`."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.host = folder, f"localhost:{self.port}"
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1"
        files = "-keyout key.pem -out certificate.pem -addext subjectAltName=DNS:localhost"
        command = ["openssl", *request.split(), *files.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "certificate.pem")

    def before(self, server):
        self.invitation, self.python, site = server.invitation, server.python, EXAMPLE.read_text()
        for example, here in {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "scores.example.org": "localhost",
            "/etc/ssl/splinkscore": self.folder,
            "/var/log/nginx": self.folder,
        }.items():
            site = site.replace(example, str(here))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        spool = "".join(f"{kind}_temp_path {self.folder}/spool;" for kind in kinds)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ {spool}\n{site} }}")
        return self

    def command(self):
        return [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def request(self, method, path, body, headers):
        where = {"context": self.trust, "source_address": (VISITOR_ADDRESS, 0), "timeout": 60}
        # The address that it claims must not be believed.
        headers |= {"Origin": f"https://{self.host}", "X-Forwarded-For": "127.0.0.99"}
        with closing(HTTPSConnection(self.host, **where)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def watch(self, path, headers):
        return connect(
            f"wss://{self.host}{path}",
            sock=socket.create_connection(("127.0.0.1", self.port)),
            ssl=self.trust,
            origin=f"https://{self.host}",
            additional_headers=headers,
        )


def test_pages_forms_sockets_and_the_download_work_behind_nginx(tmp_path):
    nginx = Nginx(tmp_path)
    server = Server(tmp_path, PUBLIC_URL=f"https://{nginx.host}", LOG_REQUESTS="on")
    with server, nginx.before(server):
        boss = Visitor(nginx).become_administrator()
        assert boss.cookies["splinkscore_session"]["secure"]
        status, _page, headers = boss.get("/organise/")
        assert (status, "max-age" in headers["Strict-Transport-Security"]) == (200, True)

        how = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
        sides = json.dumps({"sides": [["A", "B"], ["C", "D"]]})
        match = json.loads(boss.send("POST", "/api/v1/matches", sides, how)[1])["id"]
        tablet = Visitor(nginx).open_pad(match)
        with nginx.watch(f"/ws/matches/{match}/pad/", tablet.headers) as live:
            greeting = json.loads(live.recv(60))
            assert tablet.record(match, 1)[0] == 200
            assert read_until(live, "outcome")["version"] > greeting["version"]

        boss.get("/play/")
        room = boss.post("/play/", how="friends", name="Al", game="splink")[2]["Location"]
        assert boss.get(room)[0] == 200
        with nginx.watch(f"/ws{room}", boss.headers) as live:
            live.recv(60)

        status, file, _headers = boss.post("/admin/splinkscore/user/backup/")
        assert status == 200
        (tmp_path / "download").write_bytes(file)
        assert "Restored" in Server(tmp_path / "new").run("restore", tmp_path / "download").stdout

        status, _page, headers = server.request("GET", "/organise/")
        assert (status, headers["Location"]) == (301, f"https://{nginx.host}/organise/")
        eventually(lambda: "user/backup/" in server.log)
    assert (VISITOR_ADDRESS in server.log, "127.0.0.99" in server.log) == (True, False)
    logged = (tmp_path / "splinkscore.log").read_text()
    assert ("/go/invite/" in logged, server.invitation in logged) == (True, False)
    assert ("/ws/rooms/" in logged, room in logged + server.log) == (True, False)
