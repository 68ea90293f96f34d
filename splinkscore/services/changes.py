"""What every write shares: taking the lock before it, and telling live pages after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Model, QuerySet
from django.utils.translation import gettext as _

from splinkscore import broadcast
from splinkscore.errors import Conflict
from splinkscore.models import Match, Tournament, User
from splinkscore.models.keys import digest

Row = TypeVar("Row", bound=Model)


class Gone(Conflict):
    """Another request deleted it while this one waited for the lock."""

    code = "gone"


@dataclass(frozen=True)
class Author:
    """Who made a change, as the history will show it."""

    label: str
    user: User | None = None
    in_person: bool = False
    """At a page or a pad. A script is asked only about the loss of rounds and berths."""

    @classmethod
    def of(cls, user: User) -> "Author":
        return cls(user.get_username(), user)

    def at_a_page(self) -> "Author":
        return replace(self, in_person=True)


def creation_key(owner: User | None, submission: str | None) -> str | None:
    """Makes a resent "create" find what it made before, and never someone else's."""
    return digest(f"{owner.pk if owner else ''}:{submission}") if submission else None


def lock_tournament(tournament: Tournament) -> Tournament:
    """Wait for other writers, then read the tournament as they left it."""
    if found := Tournament.objects.select_for_update().filter(pk=tournament.pk).first():
        return found
    raise Gone(_("That tournament has been deleted meanwhile."))


def lock_match(match: Match, *, loaded: bool = False) -> Match:
    """Wait for other writers, then read the match as they left it.

    `loaded` says that it was just read `with_scores()`. A casual match that nobody has changed
    since is then not read again, which shortens the wait of whoever writes next.
    """
    row = Match.objects.filter(pk=match.pk)
    # A result can void other matches, so a tournament has one lock for all of them.
    if tournament := match.tournament:
        lock_tournament(tournament)
    else:
        version = row.select_for_update().values_list("version", flat=True).first()
        if loaded and version == match.version:
            return match
    if found := row.with_scores().first():
        return found
    raise Gone(_("This match has been removed meanwhile."))


def update_rows(model: type[Row], rows: Sequence[Row], fields: Sequence[str]) -> None:
    """As `bulk_update`, whose CASE for every value takes seconds on a large draw."""
    model._default_manager.bulk_create(
        rows, update_conflicts=True, update_fields=fields, unique_fields=["pk"]
    )


def announce_matches(matches: QuerySet[Match]) -> None:
    _announce(matches, matches.values_list("public_id", flat=True))


def _announce(matches: QuerySet[Match], public_ids: Iterable[str], **values: object) -> None:
    for public_id in public_ids:
        transaction.on_commit(partial(broadcast.publish, broadcast.match_topic(public_id)))
    matches.update(version=F("version") + 1, **values)


def announce_match(match: Match, *, saving: Sequence[str] = ()) -> None:
    """`saving` names fields to write in the same statement."""
    values = {field: getattr(match, field) for field in saving}
    _announce(Match.objects.filter(pk=match.pk), [match.public_id], **values)
    if tournament := match.tournament:
        announce_tournament(tournament)


def announce_tournament(tournament: Tournament) -> None:
    Tournament.objects.filter(pk=tournament.pk).update(version=F("version") + 1)
    topic = broadcast.tournament_topic(tournament.public_id)
    transaction.on_commit(partial(broadcast.publish, topic))
