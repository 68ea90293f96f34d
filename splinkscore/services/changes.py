"""What every write shares: taking the lock before it, and telling live pages after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Model, QuerySet

from splinkscore import broadcast
from splinkscore.models import Match, Tournament, User
from splinkscore.models.keys import digest

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Author:
    """Who made a change, as the history will show it."""

    label: str
    user: User | None = None

    @classmethod
    def of(cls, user: User) -> "Author":
        return cls(user.get_username(), user)


def creation_key(owner: User | None, submission: str | None) -> str | None:
    """Makes a resent "create" find what it made before, and never someone else's."""
    return digest(f"{owner.pk if owner else ''}:{submission}") if submission else None


def lock_tournament(tournament: Tournament) -> Tournament:
    """Wait for other writers, then read the tournament as they left it."""
    return Tournament.objects.select_for_update().get(pk=tournament.pk)


def lock_match(match: Match, *, loaded: bool = False) -> Match:
    """Wait for other writers, then read the match as they left it.

    `loaded` says that it was just read `with_scores()`. A casual match that nobody has changed
    since is then not read again, which shortens the wait of whoever writes next.
    """
    # A result can void other matches, so a tournament has one lock for all of them.
    if tournament := match.tournament:
        lock_tournament(tournament)
    else:
        version = Match.objects.select_for_update().values_list("version").get(pk=match.pk)[0]
        if loaded and version == match.version:
            return match
    return Match.objects.with_scores().get(pk=match.pk)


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
