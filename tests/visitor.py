"""A device that talks to real servers: it keeps its cookies, posts forms and opens sockets."""

import json
from http.cookies import SimpleCookie
from urllib.parse import urlencode
from uuid import uuid4

from websockets.sync.client import connect

PASSWORD = "a long test password"
ROUND = [(2, 0), (2, 0), (3, 3), (3, 3)]


class Visitor:
    def __init__(self, server):
        self.server, self.cookies = server, SimpleCookie()

    @property
    def headers(self):
        token = self.cookies.get("splinkscore_csrf")
        cookie = "; ".join(f"{c.key}={c.value}" for c in self.cookies.values())
        return {"Cookie": cookie, "X-CSRFToken": token.value if token else ""}

    def send(self, method, path, body=None, headers=None):
        answer = self.server.request(method, path, body, self.headers | (headers or {}))
        for cookie in answer[2].get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return answer

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, **fields):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(fields, doseq=True), kind)

    def become_administrator(self):
        self.get(self.server.invitation)
        fields = {"username": "boss", "password1": PASSWORD, "password2": PASSWORD}
        assert self.post(self.server.invitation, **fields)[0] == 302
        return self

    def open_pad(self, match):
        """By a casual match's scoring link, as a tablet would."""
        key = self.server.python(f"print(Match.objects.get(public_id={match!r}).score_key)")
        assert self.get(self.get(f"/go/score/{key}/")[2]["Location"])[0] == 200
        return self

    def record(self, match, number, pairs=ROUND, submission=None):
        """As the pad does it. Gives the status and the answer."""
        body = {
            "action": "record",
            "submission": submission or str(uuid4()),
            "number": number,
            "scores": [{"points": points, "deduction": deduction} for points, deduction in pairs],
        }
        kind = {"Content-Type": "application/json"}
        status, answer, _ = self.send("POST", f"/matches/{match}/rounds/", json.dumps(body), kind)
        return status, json.loads(answer)

    def watch(self, path):
        address = f"127.0.0.1:{self.server.port}"
        return connect(
            f"ws://{address}{path}",
            origin=f"http://{address}",
            additional_headers=self.headers,
            proxy=None,
        )


def read_until(socket, words):
    """The first message that holds these words. Heartbeats alone cannot keep it waiting."""
    for _message in range(12):
        if words in (text := socket.recv(60)):
            return json.loads(text)
    raise AssertionError(f"{words} never came.")
