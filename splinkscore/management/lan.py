"""For `serve --lan`: finds this computer's address on the network, and notices when it changes."""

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

from splinkscore.server_state import server

# Words in the names of virtual adapters. Tablets cannot reach those, so they are offered last.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "hyper-v", "tun", "utun")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the one that tablets can most likely reach first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, str(address)))
    return [row[-1] for row in sorted(found)]


def local_name() -> str:
    """This computer's mDNS name, such as club-laptop.local, or "" if it has no usable one."""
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
        # Old addresses stay allowed: if one comes back, pads may use it before we have noticed.
        host = socket.gethostname().lower().removesuffix(".local")
        settings.ALLOWED_HOSTS.extend(filter(None, [*addresses, name, host, f"{host}.local"]))
        server.lan_url = self._url(addresses[0]) if addresses else ""
        server.lan_name_url = self._url(name) if addresses and name else ""

        before, self._addresses = self._addresses, addresses
        if not addresses:
            self.say("\nThis computer is on no network. Join the Wi-Fi, and its address appears.")
        elif not before or before[0] != addresses[0]:
            if before is not None:
                self.say(f"\nThis computer’s address is now {addresses[0]}.")
            self._print_addresses(addresses[1:])

    def _print_addresses(self, others: list[str]) -> None:
        picture = io.StringIO()
        segno.make(f"{server.lan_url}/", micro=False).terminal(picture, compact=True, border=2)
        self.say(f"\nOn tablets and phones, open {server.lan_url}/ or scan:")
        self.say(picture.getvalue())
        if server.lan_name_url:
            self.say(f"Or open {server.lan_name_url}/, which lasts if the address changes.")
        for address in others:
            self.say(f"If that does not open, try {self._url(address)}/")

    def _url(self, host: str) -> str:
        return f"http://{host}:{self.port}"
