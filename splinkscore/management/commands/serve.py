import gc
import logging
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn
import wakepy
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from splinkscore import broadcast, environment
from splinkscore.management.base import DatabaseCommand
from splinkscore.management.lan import Lan
from splinkscore.management.network import allow_many_sockets, listen
from splinkscore.repeating import repeating
from splinkscore.server_state import server
from splinkscore.services.accounts import invite_first_organiser
from splinkscore.services.demo import ensure_demo
from splinkscore.storage import backup_folder, locks, schema
from splinkscore.storage.outages import has_room, unless_full
from splinkscore.storage.upkeep import database_upkeep

LARGEST_SOCKET_FRAME = 64 * 1024
LOOP = "splinkscore.management.windows:new_loop" if sys.platform == "win32" else "auto"

log = logging.getLogger("splinkscore")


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
        settings.ALLOWED_HOSTS.append(name)
        shown = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else name  # noqa: S104
        self._address = settings.PUBLIC_URL or f"http://{shown}:{port}"
        self._prepared = self._waiting_for_room = False
        server.on_lan, server.shows_demo = lan, demo
        self._warn()
        log.info("Listening on %s:%d, with %s", name, port, connection.display_name)

        self._say(f"splinkscore is at {self._address}/")
        self._say(f"Its data is in {settings.DATA_DIR}")
        self._say(f"Its time zone is {settings.TIME_ZONE}")
        with ExitStack() as serving:
            if lan:
                serving.enter_context(repeating(Lan(port, self._say).follow, seconds=2))
                self._keep_awake(serving)
            serving.enter_context(repeating(self._prepare, seconds=2))
            self._say("\nPress Ctrl+C to stop.")
            self._serve(listener)

    def _say(self, text: str) -> None:
        with suppress(OSError):  # it may be going to a file on a full disk
            self.stdout.write(text)

    def _prepare(self) -> None:
        """Does start-up's writes once. It is called repeatedly, in case the disk is full."""
        if self._prepared:
            return
        with unless_full():
            if has_room():
                self._write_at_start()
                self._prepared = True
        if self._prepared and self._waiting_for_room:
            log.info("The disk can be written again")
        elif not (self._prepared or self._waiting_for_room):
            self._waiting_for_room = True
            log.error("The disk is full. Pages can be read, but nothing is saved until it has room")

    def _write_at_start(self) -> None:
        with locks.exclusive("start"):
            call_command("clearsessions")
            if server.shows_demo:
                ensure_demo()
            key = invite_first_organiser()
        if key:
            self._say("\nTo become the first organiser, open this link. It works once:")
            self._say(f"  {self._address}{reverse('go-invite', args=[key])}")

    def _keep_awake(self, serving: ExitStack) -> None:
        if serving.enter_context(wakepy.keep.running(on_fail="pass")).active:
            self._say("\nThis computer is kept awake while it serves. Leave its lid open.")
        else:
            self._say("\nTurn off sleep in this computer’s power settings, and leave its lid open.")

    def _warn(self) -> None:
        if (found := backup_folder.existing(backup_folder.ROLLING)) and not schema.has_data():
            log.warning("The database is empty. To get it back: splinkscore restore %s", found[-1])
        if settings.REDIS_URL and not environment.secret_key_is_given():
            log.warning(
                "Unless they share a data folder, give all hosts one SPLINKSCORE_SECRET_KEY"
            )

    def _serve(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            "splinkscore.asgi:application",
            loop=LOOP,
            lifespan="auto",
            log_config=None,
            access_log=settings.LOG_REQUESTS,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            server_header=False,
            ws="splinkscore.management.websocket:DirectProtocol",
            ws_max_size=LARGEST_SOCKET_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        config.load()
        # A full garbage collection stops all threads for 100 ms or more. Exempt start-up's objects.
        gc.freeze()
        allow_many_sockets()
        broadcast.connect()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as on Ctrl+C
        with database_upkeep(), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
