"""Who is asking: an account, a device, or both."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from splinkscore.models import (
    Club,
    Entrant,
    Fixture,
    Match,
    Room,
    ScorekeeperLink,
    SeatLink,
    Tournament,
    User,
)
from splinkscore.models.profiles import may_organise
from splinkscore.queries.deals import would_spoil
from splinkscore.server_state import server
from splinkscore.services.author import Author
from splinkscore.web.device import Device


@dataclass(frozen=True)
class Visitor:
    user: User | None
    device: Device

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        return cls(account(request.user), Device(request.session))

    @classmethod
    def of_socket(cls, scope: Mapping[str, Any]) -> "Visitor":
        return cls(account(scope["user"]), Device(scope["session"]))

    def organises(self, tournament: Tournament) -> bool:
        if tournament.club:
            return self.keeps(tournament.club)
        return self.user is not None and tournament.organisers.filter(pk=self.user.pk).exists()

    @property
    def author(self) -> Author:
        return Author.of(self.user) if self.user else Author(self.device.name)

    def follows(self, tournament: Tournament) -> bool:
        """A night is seen through its club's links, and those that were made for that night."""
        return (
            tournament.club is None
            or self.watches(tournament.club)
            or self.link_for(tournament) is not None
            or self.own_entrants(tournament).exists()
            or tournament.seat_links.filter(public_id__in=self.device.seats).exists()
        )

    def kept_clubs(self) -> QuerySet[Club]:
        owned = self.user.clubs.values("pk") if self.user else []
        return Club.objects.filter(Q(keep_key__in=self.device.club_keys) | Q(pk__in=owned))

    def clubs(self) -> QuerySet[Club]:
        """Those that they keep or watch."""
        return self.kept_clubs() | Club.objects.filter(watch_key__in=self.device.club_keys)

    def owns(self, club: Club) -> bool:
        return self.user is not None and club.owners.filter(pk=self.user.pk).exists()

    def keeps(self, club: Club) -> bool:
        return club.keep_key in self.device.club_keys or self.owns(club)

    def watches(self, club: Club) -> bool:
        shown = club.is_demo and server.shows_demo
        return shown or club.watch_key in self.device.club_keys or self.keeps(club)

    def as_keeper(self, club: Club) -> Author | None:
        return self.author if self.keeps(club) else None

    def link_for(self, tournament: Tournament) -> ScorekeeperLink | None:
        links = tournament.scorekeeper_links.filter(revoked_at=None)
        return links.filter(public_id__in=self.device.links).last()

    def as_scorer(self, match: Match) -> Author | None:
        """How the history will name this visitor, or None if they may not score the match."""
        if tournament := match.tournament:
            if self.organises(tournament):
                return self.author
            if link := self.link_for(tournament):
                return Author(f"{link.label}, {self.device.name}")
            return self._as_player(tournament, match)
        if match.club:
            return self.as_keeper(match.club)
        if self.user and match.owner_id == self.user.pk:
            return Author.of(self.user)
        if match.public_id in self.device.matches:
            return Author(self.device.name, self.user)
        return None

    def own_entrants(self, tournament: Tournament) -> QuerySet[Entrant]:
        """While players may keep score: those that it signed up, or whose private links it has."""
        if not tournament.self_scoring:
            return tournament.entrants.none()
        signed_up = tournament.sign_ups.filter(public_id__in=self.device.sign_ups(tournament))
        own = Q(key__in=self.device.entrant_keys) | Q(pk__in=signed_up.values("entrant"))
        return tournament.entrants.filter(own)

    def _as_player(self, tournament: Tournament, match: Match) -> Author | None:
        """From the call to a table. A finished match still opens, and takes no change from them."""
        fixture = match.fixture
        at_table = fixture and fixture.status == Fixture.Status.CALLED and fixture.table
        if match.room_id or not (at_table or match.rounds_played):
            return None
        playing = self.own_entrants(tournament).filter(slots__fixture=fixture, slots__absent=False)
        return Author.of_entrant(entrant) if (entrant := playing.first()) else None

    def sees(self, match: Match) -> bool:
        """A club's match is also seen by the guests in its room."""
        if match.tournament:
            return self.follows(match.tournament)
        if match.room_id and self.is_yet_to_play(match.room_id):
            return False
        if match.club is None or self.watches(match.club):
            return True
        return match.room is not None and match.room.public_id in self.device.rooms

    def is_yet_to_play(self, room_id: int) -> bool:
        """Whether the room holds someone else's try at a set deal, and would spoil their own."""
        return would_spoil(room_id, self.device.who)

    def seat_link(self, room: Room, wanted: str = "") -> SeatLink | None:
        """Of this device's links to a seat in the room, the `wanted` one or the last it opened."""
        held = [wanted] if wanted in self.device.seats else self.device.seats
        links = SeatLink.objects.filter(public_id__in=held, player__seats__side__match__room=room)
        links = links.filter(tournament=room.tournament_id) if room.tournament_id else links.none()
        return min(links, key=lambda link: held.index(link.public_id), default=None)


def account(user: User | AnonymousUser) -> User | None:
    return user if isinstance(user, User) else None


def signed_in(request: HttpRequest) -> User:
    """The user, in a view behind `login_required`."""
    if user := account(request.user):
        return user
    raise PermissionDenied


def organiser(request: HttpRequest) -> User:
    """The user, in a view behind `login_required`, unless theirs is a player's account."""
    if not may_organise(user := signed_in(request)):
        raise PermissionDenied(
            _("Yours is a player’s account. To organise, ask for an invitation.")
        )
    return user


def wants_demo(request: HttpRequest) -> bool:
    return server.shows_demo and "demo" in request.GET
