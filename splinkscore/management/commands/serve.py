import gc
import io
import logging
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from splinkscore import broadcast, environment
from splinkscore.management.base import DatabaseCommand
from splinkscore.management.network import allow_many_sockets, lan_addresses, listen
from splinkscore.services.accounts import invite_first_organiser
from splinkscore.services.demo import ensure_demo
from splinkscore.storage import locks, schema, shelf
from splinkscore.storage.upkeep import looking_after_the_database

LARGEST_SOCKET_FRAME = 64 * 1024

log = logging.getLogger("splinkscore")


def _tune_interpreter() -> None:
    # A full collection stops all threads for 100 ms or more, so pass over what start-up made.
    gc.freeze()
    # A thread waits this long for the interpreter after every row it reads, if another is busy.
    sys.setswitchinterval(0.001)


class Command(DatabaseCommand):
    help = "Set up the database and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--host", help="the address to listen on; default: 127.0.0.1")
        parser.add_argument("--lan", action="store_true", help="let this network's devices in")
        parser.add_argument("--demo", action="store_true", help="show invented tournaments")

    def handle(
        self, *args: Any, host: str | None, port: int, lan: bool, demo: bool, **options: Any
    ) -> None:
        # First, so that a second server on a taken port changes nothing for the one running.
        listener = listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port)  # noqa: S104
        host, port = listener.getsockname()[:2]
        name = f"[{host}]" if listener.family == socket.AF_INET6 else str(host)
        # A load balancer's health check names the process by its address.
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
        shown = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else name  # noqa: S104
        local = settings.PUBLIC_URL or f"http://{shown}:{port}"
        with locks.exclusive("start"):
            call_command("clearsessions")
            self._warn()
            if demo:
                ensure_demo()
                settings.SHOW_DEMO = True
            key = invite_first_organiser()
        log.info("Listening on %s:%d, with %s", name, port, connection.display_name)

        self.stdout.write(f"splinkscore is at {local}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if lan:
            self._open_to_network(port)
        if key:
            self.stdout.write("\nTo become the first organiser, open this link. It works once:")
            self.stdout.write(f"  {local}{reverse('go-invite', args=[key])}")
        self.stdout.write("\nPress Ctrl+C to stop.")
        connection.close()
        self._serve(listener)

    def _warn(self) -> None:
        if (held := shelf.held(shelf.ROLLING)) and not schema.has_data():
            log.warning("The database is empty. To get it back: splinkscore restore %s", held[-1])
        if settings.REDIS_URL and not environment.secret_key_is_given():
            log.warning(
                "Unless they share a data folder, give all hosts one SPLINKSCORE_SECRET_KEY"
            )

    def _serve(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "splinkscore.asgi:application",
            lifespan="auto",
            log_config=None,
            access_log=settings.LOG_REQUESTS,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            server_header=False,
            ws_max_size=LARGEST_SOCKET_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        config.load()
        _tune_interpreter()
        allow_many_sockets()
        broadcast.connect()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as on Ctrl+C
        with looking_after_the_database(), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])

    def _open_to_network(self, port: int) -> None:
        addresses, name = lan_addresses(), socket.gethostname().lower().removesuffix(".local")
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses, name, f"{name}.local"]
        if not addresses:
            self.stdout.write("\nThis computer is on no network. Join the Wi-Fi and start again.")
            return
        settings.LAN_URL = f"http://{addresses[0]}:{port}"
        picture = io.StringIO()
        segno.make(settings.LAN_URL + "/", micro=False).terminal(picture, compact=True, border=2)
        self.stdout.write(f"\nOn tablets and phones, open {settings.LAN_URL}/ or scan:")
        self.stdout.write(picture.getvalue())
        for address in addresses[1:]:
            self.stdout.write(f"If that does not open, try http://{address}:{port}/")
