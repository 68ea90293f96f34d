"""The people whom someone knows, who are offered wherever they type a name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from splinkscore.models import Club, Profile, Seat, Tournament, User
from splinkscore.models.profiles import AppearanceQuerySet, search_key
from splinkscore.names import likeness
from splinkscore.queries.players.matching import seen_at, seen_by

MOST_OFFERED = 2000
"""Of an organiser's players, the newest."""
RECENT_MATCHES = 20


@dataclass(frozen=True)
class Offer:
    name: str
    detail: str = ""
    """Tells namesakes apart."""
    id: str | None = None
    """None for a name alone, which links to nobody."""
    here: bool = False
    """They are in the tournament already."""

    @property
    def key(self) -> str:
        return search_key(self.name)


def known_people(user: User | None, tournament: Tournament | None) -> QuerySet[Profile]:
    """Those whom the user may link a name to, in this tournament or else in a casual match."""
    if user is None or (tournament and tournament.club_id):  # A club finds its people by name.
        return Profile.objects.none()
    seen = Q(pk__in=_seen(user, tournament).values("profile"))
    return Profile.objects.filter(
        seen | Q(user=user) | Q(guardian=user),
        anonymised=False,
        club=None,
        is_demo=bool(tournament and tournament.is_demo),
    )


def people_offered(user: User | None, tournament: Tournament | None) -> list[Offer]:
    """The account's own people first, and then its players."""
    known = known_people(user, tournament)
    if user is None or not (ids := set(known.values_list("pk", flat=True))):
        return []
    here = set()
    if tournament:
        here = {*tournament.appearances.values_list("profile", flat=True)}
        here |= {
            *Profile.objects.filter(singles__tournament=tournament).values_list("pk", flat=True)
        }
    details = {each: _held_as(each) for each in Profile.objects.held_by(user)}
    for each in seen_at(_seen(user, tournament)).order_by("-pk")[:MOST_OFFERED]:
        event, team = vars(each)["last_event"], vars(each)["last_team"]
        details.setdefault(each, f"{event} · {team}" if team and team != each.name else event)
    offers = [
        Offer(each.name, detail, each.public_id, each.pk in here)
        for each, detail in details.items()
        if each.pk in ids
    ]
    counts = Counter((offer.name, offer.detail) for offer in offers)
    return [
        replace(offer, detail=f"{offer.detail} · {str(offer.id)[:4].upper()}")
        if counts[offer.name, offer.detail] > 1
        else offer
        for offer in offers
    ]


def own_names(user: User | None) -> list[Offer]:
    people = Profile.objects.held_by(user) if user else []
    return [Offer(each.name, _held_as(each)) for each in people]


def with_names(
    offers: Sequence[Offer], clubs: Iterable[Club], matches: Sequence[str] = ()
) -> list[Offer]:
    """Adds the names of these clubs' people, and those that were typed in these casual matches."""
    people = Profile.objects.filter(club__in=clubs, retired=False, anonymised=False)
    names = [Offer(*row) for row in people.order_by("pk").values_list("name", "club__name")]
    seats = Seat.objects.filter(
        side__match__public_id__in=matches[:RECENT_MATCHES],
        side__match__club=None,
        player__bot_level=None,
        player__private_name="",
    )
    for seat in seats.select_related("player", "side__match").order_by("-pk"):
        unnamed = _(seat.side.match.game.symbols.get(seat.symbol, seat.symbol))
        if seat.player.name not in (unnamed, _("Player %s") % unnamed):
            names.append(Offer(seat.player.name))
    taken, added = {likeness(offer.name) for offer in offers}, dict[str, Offer]()
    for offer in names:
        added.setdefault(likeness(offer.name), offer)
    return [*offers, *(offer for key, offer in added.items() if key not in taken)]


def _held_as(profile: Profile) -> str:
    return _("You") if profile.user_id else _("In your care")


def _seen(user: User, tournament: Tournament | None) -> AppearanceQuerySet:
    organises = tournament and user.tournaments.filter(pk=tournament.pk).exists()
    return seen_by(user, tournament if organises else None)
