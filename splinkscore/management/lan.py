"""Following this computer from one network to the next, for `serve --lan`."""

import io
import re
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr
import segno
from django.conf import settings

# Tablets cannot reach these, so they are offered last.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "hyper-v", "tun", "utun")


def lan_addresses() -> list[str]:
    """Read from the interfaces, the likeliest first. Nothing is sent anywhere."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, str(address)))
    return [row[-1] for row in sorted(found)]


def local_name() -> str:
    """The name that the system itself answers to by mDNS, or "" if no browser could use it."""
    name = socket.gethostname().partition(".")[0]
    if sys.platform == "darwin":  # where the host name may be one that the router gave it
        command = ["/usr/sbin/scutil", "--get", "LocalHostName"]
        name = subprocess.run(command, capture_output=True, text=True).stdout.strip()  # noqa: S603
    usable = re.fullmatch("[A-Za-z0-9-]+", name) and name != "localhost"
    return f"{name.lower()}.local" if usable else ""


class Lan:
    def __init__(self, port: int, say: Callable[[str], None]) -> None:
        self.port, self.say = port, say
        self._addresses: list[str] | None = None

    def follow(self) -> None:
        """Points links and allowed hosts at the present address, and says so if it is new."""
        with suppress(OSError):  # the interfaces are changing; the next look will find them
            if (addresses := lan_addresses()) != self._addresses:
                self._move_to(addresses, local_name())

    def _move_to(self, addresses: list[str], name: str) -> None:
        # Earlier addresses stay, so that a pad is not turned away in the moment that one returns.
        host = socket.gethostname().lower().removesuffix(".local")
        hosts = [*settings.ALLOWED_HOSTS, *addresses, name, host, f"{host}.local"]
        settings.ALLOWED_HOSTS = list(dict.fromkeys(filter(None, hosts)))
        settings.LAN_URL = self._url(addresses[0]) if addresses else ""
        settings.LAN_NAME_URL = self._url(name) if addresses and name else ""

        before, self._addresses = self._addresses, addresses
        if not addresses:
            self.say("\nThis computer is on no network. Join the Wi-Fi, and its address appears.")
        elif not before or before[0] != addresses[0]:
            if before is not None:
                self.say(f"\nThis computer’s address is now {addresses[0]}.")
            self._invite(addresses[1:])

    def _invite(self, others: list[str]) -> None:
        picture = io.StringIO()
        segno.make(f"{settings.LAN_URL}/", micro=False).terminal(picture, compact=True, border=2)
        self.say(f"\nOn tablets and phones, open {settings.LAN_URL}/ or scan:")
        self.say(picture.getvalue())
        if settings.LAN_NAME_URL:
            self.say(f"Or open {settings.LAN_NAME_URL}/, which lasts if the address changes.")
        for address in others:
            self.say(f"If that does not open, try {self._url(address)}/")

    def _url(self, host: str) -> str:
        return f"http://{host}:{self.port}"
