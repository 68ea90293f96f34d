"""Bad Wi-Fi: a relay on loopback between a browser and a test's server.

Unlike a browser's own offline switch, it works in every engine and leaves `navigator.onLine` true,
as a hall's network does.
"""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Relay(ThreadingTCPServer):
    """`with Relay(server) as wifi:`, and then open `wifi.url` instead of `server.url`."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Line)
        self.site, self.port, self.lines = site, self.server_address[1], set()
        self.is_cut = self.is_losing = False
        self.answers_lost = 0

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.cut()
        self.shutdown()
        self.server_close()

    @property
    def url(self):
        return f"http://venue.test:{self.port}"

    def cut(self):
        """Drops every connection, sockets too, and each new one until `restore`."""
        self.is_cut = True
        for line in list(self.lines):
            line.hang_up()

    def lose_answers(self):
        """Until `restore`, the server gets and answers each POST, but the browser never hears.

        Losing only one would not do: a browser sends again unasked if a kept connection drops.
        """
        self.is_losing = True

    def restore(self):
        self.is_cut = self.is_losing = False


class _Line(BaseRequestHandler):
    """One of the browser's connections."""

    def handle(self):
        relay, self.doomed = self.server, False
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.site.port)) as site:
            self.site = site
            for end in (self.request, site):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            relay.lines.add(self)
            answering = Thread(target=self._pass_answers, daemon=True)
            answering.start()
            self._pass_requests()
            answering.join()
        relay.lines.discard(self)

    def hang_up(self):
        for end in (self.request, self.site):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _pass_requests(self):
        with suppress(OSError):
            while not self.server.is_cut and (data := self.request.recv(65536)):
                self.doomed |= self.server.is_losing and data.startswith(b"POST ")
                self.site.sendall(data)
        self.hang_up()

    def _pass_answers(self):
        with suppress(OSError):
            while data := self.site.recv(65536):
                if self.doomed:
                    self.server.answers_lost += 1
                    break
                self.request.sendall(data)
        self.hang_up()
