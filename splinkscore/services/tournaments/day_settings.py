"""What follows when a setting for running the day changes, such as the number of tables."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from splinkscore.models import Fixture, Tournament
from splinkscore.services.author import Author
from splinkscore.services.progression.results import log_and_advance
from splinkscore.services.tournaments.venue import called, requeue

SIGN_UP_LABEL = gettext_lazy("Sign-up by link")


def day_settings(tournament: Tournament) -> dict[Any, Any]:
    """Each setting's value, by its label."""
    fields: list[Any] = [Tournament._meta.get_field(name) for name in Tournament.DAY_SETTINGS]
    stored = {field.verbose_name: getattr(tournament, field.name) for field in fields}
    return {SIGN_UP_LABEL: tournament.sign_up} | stored


def follow_day_settings(tournament: Tournament, before: dict[Any, Any], author: Author) -> None:
    """Log the settings that differ from `before`, and put them into effect."""
    now = day_settings(tournament)
    changes = [f"{label}: {_shown(now[label])}" for label in now if now[label] != before[label]]
    if not changes:
        return
    if not tournament.draft_draws:
        Fixture.objects.filter(stage__tournament=tournament).update(draft=False)
    if tournament.table_count:
        requeue(called(tournament).filter(table__gt=tournament.table_count))
    log_and_advance(tournament, author, "; ".join(changes) + ".")


def _shown(value: int | None) -> str:
    if value is True:
        return _("on")
    return str(value) if value else _("off")
