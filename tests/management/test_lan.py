"""A laptop that moves between networks. Its interfaces are stood in for, and nothing is sent."""

import html
import re
import socket
import subprocess
from types import SimpleNamespace

import ifaddr
import pytest
from django.urls import reverse

from splinkscore.management import lan
from splinkscore.server_state import ServerState, server
from splinkscore.web.sharing import share
from tests.factories import TournamentFactory

HOME, HALL = "192.0.2.7", "198.51.100.20"


class Laptop:
    def __init__(self):
        self.addresses, self.said = [], []
        self.lan = lan.Lan(8000, self.said.append)

    def adapters(self):
        ips = [ifaddr.IP(address, 24, "wlan0") for address in ("127.0.0.1", *self.addresses)]
        return [ifaddr.Adapter("wlan0", "wlan0", ips)]

    def join(self, *addresses):
        """Gives what the console says."""
        self.addresses = addresses
        self.said.clear()
        self.lan.follow()
        return "\n".join(self.said)


@pytest.fixture
def laptop(monkeypatch, settings):
    laptop = Laptop()
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS]  # a copy, for the laptop to add to
    for name, value in vars(ServerState(on_lan=True)).items():
        monkeypatch.setattr(server, name, value)
    monkeypatch.setattr(ifaddr, "get_adapters", laptop.adapters)
    monkeypatch.setattr(socket, "gethostname", lambda: "Club-Laptop.example.org")
    monkeypatch.setattr(lan, "sys", SimpleNamespace(platform="linux"))
    return laptop


def test_the_console_gives_each_new_address_once(laptop):
    assert "no network" in laptop.join()
    assert f"http://{HOME}:8000/" in laptop.join(HOME)
    assert laptop.join(HOME) == ""
    moved = laptop.join(HALL)
    for words in (f"is now {HALL}", f"http://{HALL}:8000/", "█", "http://club-laptop.local:8000/"):
        assert words in moved


def test_links_and_allowed_hosts_follow_the_address(laptop, client, rf):
    def answer(host):
        return client.get("/rules/splink/", headers={"Host": f"{host}:8000"}).status_code

    def link(host):
        shared = share(rf.get("/", headers={"Host": f"{host}:8000"}), "/x/")
        return shared.url, shared.other_url

    laptop.join(HOME)
    assert answer(HALL) == 400
    laptop.join(HALL)
    assert (answer(HALL), answer("club-laptop.local"), answer("other.local")) == (200, 200, 400)
    by_number, by_name = f"http://{HALL}:8000/x/", "http://club-laptop.local:8000/x/"
    assert link("localhost") == link(HALL) == (by_number, by_name)
    assert link("club-laptop.local") == (by_name, by_number)
    laptop.join()
    assert link("localhost") == ("http://localhost:8000/x/", "")


def test_a_mac_gives_its_bonjour_name(laptop, monkeypatch):
    monkeypatch.setattr(lan.sys, "platform", "darwin")
    answer = SimpleNamespace(stdout="Anns-MacBook\n")
    monkeypatch.setattr(subprocess, "run", lambda *command, **options: answer)
    assert "http://anns-macbook.local:8000/" in laptop.join(HOME)


@pytest.mark.parametrize("name", ["localhost.localdomain", "CLUB_PC"])
def test_a_name_that_would_not_work_is_not_offered(laptop, monkeypatch, name):
    monkeypatch.setattr(socket, "gethostname", lambda: name)
    assert ".local" not in laptop.join(HOME)


def test_a_link_on_an_open_page_is_replaced_when_the_laptop_moves(laptop, desk, organiser):
    def ask(page, **headers):
        address = html.unescape(re.search(r'hx-get="(/link/[^"]+)', page)[1])
        return desk.get(address, headers={"Host": "localhost", "HX-Request": "true"} | headers)

    laptop.join(HOME)
    tournament = TournamentFactory(organiser=organiser)
    people = reverse("people", args=[tournament.public_id])
    page, path = desk.get(people, headers={"Host": "localhost"}).text, tournament.get_absolute_url()
    assert f"http://club-laptop.local:8000{path}" in page
    assert ask(page).status_code == 204

    laptop.join()
    card = ask(page).text
    assert "until it joins a network" in card
    laptop.join(HALL)
    assert ask(card, Host=HALL).status_code == 204
    card = ask(card).text
    assert (f'value="http://{HALL}:8000{path}"' in card, "Watch live" in card) == (True, True)
    assert ask(card).status_code == 204
