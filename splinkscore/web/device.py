"""What a browser is remembered by, with no account: the secret links that it has opened."""

from collections.abc import MutableMapping
from typing import Any

from django.contrib.sessions.backends.base import SessionBase

from splinkscore.models import (
    Club,
    Entrant,
    Match,
    Room,
    ScorekeeperLink,
    SeatLink,
    SignUp,
    Tournament,
)
from splinkscore.models.keys import digest, new_secret
from splinkscore.web.device_names import device_name

REMEMBERED = 200


class Device:
    def __init__(self, session: SessionBase | MutableMapping[str, Any]) -> None:
        self._session = session

    @property
    def name(self) -> str:
        """Tells two tablets apart in a match's history."""
        return device_name(str(self._session.get("device", ""))[:4].upper())

    @property
    def matches(self) -> list[str]:
        """The casual matches that it may score, latest first."""
        return list(self._session.get("matches", []))

    @property
    def links(self) -> list[str]:
        return list(self._session.get("links", []))

    @property
    def seats(self) -> list[str]:
        return list(self._session.get("seats", []))

    @property
    def rooms(self) -> list[str]:
        return list(self._session.get("rooms", []))

    @property
    def club_keys(self) -> list[str]:
        """The secrets of the clubs' links, so that a link which is replaced stops working here."""
        return list(self._session.get("clubs", []))

    @property
    def who(self) -> str:
        """Its id in a room's log. Empty until `identify()` has been called."""
        return digest(self._session["device"])[:20] if "device" in self._session else ""

    @property
    def player_name(self) -> str:
        return str(self._session.get("player_name", ""))

    @player_name.setter
    def player_name(self, name: str) -> None:
        self._session["player_name"] = name

    def identify(self) -> str:
        """An id that stays the same when someone signs in."""
        return str(self._session.setdefault("device", new_secret()))

    def admit_to_match(self, match: Match) -> None:
        self._remember("matches", match.public_id)

    def admit_by_link(self, link: ScorekeeperLink) -> None:
        self._remember("links", link.public_id)

    def admit_to_seat(self, link: SeatLink) -> None:
        self._remember("seats", link.public_id)

    def admit_to_club(self, key: str) -> None:
        self._remember("clubs", key)

    def forget_club(self, club: Club) -> None:
        keys = (club.keep_key, club.watch_key)
        self._session["clubs"] = [key for key in self.club_keys if key not in keys]

    def sign_ups(self, tournament: Tournament) -> list[str]:
        kept = (both.partition(":") for both in self._session.get("sign_ups", []))
        return [own for event, _colon, own in kept if event == tournament.public_id]

    def keep_sign_up(self, row: SignUp) -> None:
        self._remember("sign_ups", f"{row.tournament.public_id}:{row.public_id}")

    def forget_sign_up(self, row: SignUp) -> None:
        kept = self._session.get("sign_ups", [])
        self._session["sign_ups"] = [both for both in kept if not both.endswith(row.public_id)]

    @property
    def entrant_keys(self) -> list[str]:
        """The secrets of entrants' private links, so that one which is replaced stops working."""
        return list(self._session.get("entrants", []))

    def admit_as_entrant(self, entrant: Entrant) -> None:
        self._remember("entrants", entrant.key)

    def enter(self, room: Room) -> None:
        if self.rooms[:1] != [room.public_id]:
            self._remember("rooms", room.public_id)

    def _remember(self, kind: str, public_id: str) -> None:
        self.identify()
        others = [other for other in self._session.get(kind, []) if other != public_id]
        self._session[kind] = [public_id, *others][:REMEMBERED]
