"""Making a club, saying who may open it, and deleting it."""

from collections.abc import Sequence
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.models import Club, Entrant, Match, ScorekeeperLink, Side, User
from splinkscore.models.keys import new_secret
from splinkscore.names import clean_name
from splinkscore.queries.clubs.matches import club_matches
from splinkscore.services.bulk import update_rows
from splinkscore.services.clubs.names import lock_club, people_named
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.live_updates import announce_access, announce_match, announce_matches
from splinkscore.services.locks import lock_match
from splinkscore.services.players import records
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.rooms.seat_links import replace_seat_links
from splinkscore.services.submissions import creation_key
from splinkscore.services.tournaments.setup import delete_tournament

Link = Literal["keeper", "watch"]
TEAMS_AT_A_TIME = 500


@transaction.atomic
def create_club(
    name: str,
    people: Sequence[str] = (),
    *,
    owner: User | None = None,
    submission: str | None = None,
    is_demo: bool = False,
) -> Club:
    values = {"name": clean_name(name, field="name"), "is_demo": is_demo}
    key = creation_key(owner, submission or new_secret())
    club, made = Club.objects.get_or_create(submission=key, defaults=values)
    if made:
        club.owners.set([owner] if owner else [])
        people_named(club, people)
    return club


@transaction.atomic
def rename_club(club: Club, name: str) -> None:
    club = lock_club(club)
    club.name = clean_name(name, field="name")
    club.save(update_fields=["name"])


@transaction.atomic
def replace_link(club: Club, link: Link, by: User | None, *, confirm: bool = False) -> Club:
    """A new keeper link also shuts out the accounts and links that may have come by the old one."""
    losses = [_("The old link stops working, also on the devices that have opened it.")]
    if link == "keeper" and _end_links_to_nights(club):
        losses.append(_("So do any links that were handed out for a single night."))
    club = lock_club(club)
    if link == "watch":
        club.watch_key = new_secret()
    else:
        club.keep_key = new_secret()
        if others := [owner for owner in club.owners.all() if owner != by]:
            club.owners.remove(*others)
            losses.append(_("These accounts lose the club too: %s.") % ", ".join(map(str, others)))
    club.save(update_fields=["keep_key", "watch_key"])
    announce_access(club)
    require_confirmation(losses, confirm)
    return club


def _end_links_to_nights(club: Club) -> bool:
    """Whether it has any nights."""
    nights = list(club.tournaments.select_for_update().order_by("pk"))
    links = ScorekeeperLink.objects.filter(tournament__in=nights, revoked_at=None)
    links.update(revoked_at=timezone.now())
    entrants = list(Entrant.objects.filter(tournament__in=nights))
    for entrant in entrants:
        entrant.key = new_secret()
    update_rows(Entrant, entrants, ["key"])
    for night in nights:
        replace_seat_links(night)
    return bool(nights)


@transaction.atomic
def add_to_account(user: User, clubs: QuerySet[Club], match_ids: Sequence[str] = ()) -> None:
    """Lets a device's clubs, and its casual matches that have no owner, follow an account."""
    Match.objects.filter(public_id__in=match_ids, owner=None, club=None).update(owner=user)
    user.clubs.add(*clubs.select_for_update(no_key=True))


@transaction.atomic
def leave_club(club: Club, user: User | None) -> None:
    if user:
        lock_club(club).owners.remove(user)


@transaction.atomic
def delete_match(match: Match, *, confirm: bool = False) -> None:
    """One of a club's casual matches, such as a trial run."""
    match = lock_match(match)
    require_confirmation([_("%s is deleted, and leaves the club’s records.") % match], confirm)
    teams = [side.team_id for side in match.sides.all()]
    announce_match(match)
    match.delete()
    delete_unused_teams(teams)


def delete_club(club: Club, *, confirm: bool = False) -> None:
    count = club_matches(club).count()
    message = ngettext(
        "“%(name)s” is deleted for everyone, with its people, records and %(count)d match.",
        "“%(name)s” is deleted for everyone, with its people, records and %(count)d matches.",
        count,
    )
    losses = [message % {"name": club, "count": count}]
    if nights := club.tournaments.count():
        losses.append(ngettext("Its %d night goes too.", "Its %d nights go too.", nights) % nights)
    require_confirmation(losses, confirm)
    with records.editing():
        club.seasons.all().delete()  # first, or a finished one would keep its nights' places
        for tournament in club.tournaments.all():
            delete_tournament(tournament)
        announce_matches(club.matches.all())
        club = lock_club(club)
        teams = sorted(set(Side.objects.filter(match__club=club).values_list("team", flat=True)))
        club.rooms.all().delete()  # their logs hold the names
        club.delete()
        for at in range(0, len(teams), TEAMS_AT_A_TIME):
            delete_unused_teams(teams[at : at + TEAMS_AT_A_TIME])
