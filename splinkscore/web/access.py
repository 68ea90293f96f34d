"""Who may do what. Every page, route and socket asks here.

Anyone who has an address may watch. Organisers are known by their account, and scorekeepers by
the links that their device has opened.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Match, Room, ScorekeeperLink, SeatLink, Tournament, User
from splinkscore.models.profiles import Appearance, Claim, Profile, may_organise
from splinkscore.models.seasons import Season, SeasonEvent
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
        return self.user is not None and tournament.organisers.filter(pk=self.user.pk).exists()

    def link_for(self, tournament: Tournament) -> ScorekeeperLink | None:
        links = tournament.scorekeeper_links.filter(revoked_at=None)
        return links.filter(public_id__in=self.device.links).last()

    def as_scorer(self, match: Match) -> Author | None:
        """How the history will name this visitor, or None if they may not score the match."""
        if tournament := match.tournament:
            if self.user and self.organises(tournament):
                return Author.of(self.user)
            link = self.link_for(tournament)
            return Author(f"{link.label}, {self.device.name}") if link else None
        if self.user and match.owner_id == self.user.pk:
            return Author.of(self.user)
        if match.public_id in self.device.matches:
            return Author(self.device.name, self.user)
        return None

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


def match_to_watch(public_id: str) -> Match:
    return get_object_or_404(Match.objects.with_scores(), public_id=public_id)


def match_to_score(visitor: Visitor, public_id: str) -> tuple[Match, Author]:
    match = get_object_or_404(Match.objects.with_sides(), public_id=public_id)
    if author := visitor.as_scorer(match):
        return match, author
    if match.fixture_id:
        raise PermissionDenied(_("To score this match, ask the organiser for a scorekeeper link."))
    raise PermissionDenied(_("To score this match, ask whoever started it for the scoring link."))


def room_to_watch(public_id: str) -> Room:
    return get_object_or_404(Room, public_id=public_id)


def own_seat_link(visitor: Visitor, public_id: str) -> SeatLink:
    link = get_object_or_404(SeatLink, public_id=public_id)
    if public_id not in visitor.device.seats:
        raise PermissionDenied(_("To play, open the private link that the organiser gave you."))
    return link


def tournament_to_watch(public_id: str) -> Tournament:
    return get_object_or_404(Tournament, public_id=public_id)


def tournament_to_run(visitor: Visitor, public_id: str) -> Tournament:
    tournament = tournament_to_watch(public_id)
    if not visitor.organises(tournament):
        raise PermissionDenied(_("Only this tournament’s organisers can do that."))
    return tournament


def organiser(request: HttpRequest) -> User:
    """The user, in a view behind `login_required`, unless theirs is a player's account."""
    if not may_organise(user := signed_in(request)):
        raise PermissionDenied(
            _("Yours is a player’s account. To organise, ask for an invitation.")
        )
    return user


def wants_demo(request: HttpRequest) -> bool:
    return server.shows_demo and "demo" in request.GET


def season_to_watch(public_id: str) -> Season:
    return get_object_or_404(Season.objects.select_related("final"), public_id=public_id)


def season_to_run(user: User, public_id: str) -> Season:
    season = season_to_watch(public_id)
    if season.owner_id != user.pk:
        raise PermissionDenied(_("Only this season’s owner can do that."))
    return season


def event_to_take_out(user: User, season: Season, tournament_id: str) -> SeasonEvent:
    event = get_object_or_404(season.events, tournament__public_id=tournament_id)
    if season.owner_id != user.pk and not user.tournaments.filter(pk=event.tournament_id).exists():
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return event


def entrant_in(season: Season, public_id: str) -> Entrant:
    held = season.events.public().values("tournament")
    return get_object_or_404(Entrant, public_id=public_id, tournament__in=held)


def tournament_to_match(user: User, public_id: str) -> Tournament:
    """Its organisers may say who its players are, and so may its season's owner."""
    tournament = get_object_or_404(Tournament, public_id=public_id)
    in_season = user.seasons.filter(events__tournament=tournament, events__accepted=True)
    if not (user.tournaments.filter(pk=tournament.pk).exists() or in_season.exists()):
        raise PermissionDenied(_("Only the event’s organisers and the season’s owner can do that."))
    return tournament


def organises_player(user: User | None, profile: Profile) -> bool:
    return user is not None and profile.appearances.organised_by(user).exists()


def manages(user: User | None, profile: Profile) -> bool:
    return user is not None and (profile.user_id == user.pk or organises_player(user, profile))


def profiles_to_watch(user: User | None, *public_ids: str) -> list[Profile]:
    """To everyone else, a hidden profile and one that does not exist look alike."""
    found = []
    for public_id in public_ids:
        named = get_object_or_404(
            Profile.objects.select_related("merged_into"), public_id=public_id
        )
        profile = named.merged_into or named
        public = Profile.objects.public().filter(pk=profile.pk).exists()
        if profile in found or not (public or manages(user, profile)):
            raise Http404
        found.append(profile)
    return found


def profile_to_manage(user: User, public_id: str) -> Profile:
    [profile] = profiles_to_watch(user, public_id)
    if not manages(user, profile):
        raise PermissionDenied(_("Only this player and their events’ organisers can do that."))
    return profile


def profile_to_organise(user: User, public_id: str) -> Profile:
    [profile] = profiles_to_watch(user, public_id)
    if not organises_player(user, profile):
        raise PermissionDenied(_("You can do that only for players at your own events."))
    return profile


def appearance_to_organise(user: User, profile: Profile, public_id: str) -> Appearance:
    return get_object_or_404(profile.appearances.organised_by(user), public_id=public_id)


def claim_to_decide(user: User, public_id: str) -> Claim:
    return get_object_or_404(
        Claim, public_id=public_id, profile__in=Profile.objects.organised_by(user)
    )
