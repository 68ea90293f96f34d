"""The extras for a bigger day."""

from dataclasses import asdict, dataclass

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Fixture, Tournament
from splinkscore.models.keys import new_secret
from splinkscore.models.tournaments import MOST_MINUTES, MOST_TABLES
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.results import log_and_advance
from splinkscore.services.tournaments.venue import called, requeue

LABELS = {
    "sign_up": gettext_noop("Sign-up by link"),
    "check_in": gettext_noop("Check-in"),
    "draft_draws": gettext_noop("Draft draws"),
    "sign_off": gettext_noop("Sign off results"),
    "table_count": gettext_noop("Tables in the room"),
    "match_minutes": gettext_noop("Minutes for a match"),
}


@dataclass(frozen=True, kw_only=True)
class DaySettings:
    """Each is off until asked for, and can be changed at any time."""

    sign_up: bool = False
    check_in: bool = False
    draft_draws: bool = False
    sign_off: bool = False
    table_count: int | None = None
    match_minutes: int | None = None

    @classmethod
    def of(cls, tournament: Tournament) -> "DaySettings":
        return cls(**{name: getattr(tournament, name) for name in LABELS})


@transaction.atomic
def set_day_settings(tournament: Tournament, extras: DaySettings, *, author: Author) -> None:
    tournament = lock_tournament(tournament)
    before, wanted = asdict(DaySettings.of(tournament)), asdict(extras)
    changes = [
        f"{_(LABELS[n])}: {_shown(value)}" for n, value in wanted.items() if value != before[n]
    ]
    if not changes:
        return
    apply_day_settings(tournament, extras)
    if not extras.draft_draws:
        Fixture.objects.filter(stage__tournament=tournament).update(draft=False)
    if extras.table_count:
        requeue(called(tournament).filter(table__gt=extras.table_count))
    log_and_advance(tournament, author, "; ".join(changes) + ".")


def apply_day_settings(tournament: Tournament, extras: DaySettings) -> None:
    for name, most in (("table_count", MOST_TABLES), ("match_minutes", MOST_MINUTES)):
        if (value := getattr(extras, name)) is not None and not 1 <= value <= most:
            message = _("“%(label)s” is a whole number from 1 to %(most)d.")
            raise InvalidInput(Problem(message % {"label": _(LABELS[name]), "most": most}, name))
    stored = {name: value for name, value in asdict(extras).items() if name != "sign_up"}
    # Switching sign-up off and on again revokes the old link.
    stored["sign_up_key"] = (tournament.sign_up_key or new_secret()) if extras.sign_up else None
    for name, value in stored.items():
        setattr(tournament, name, value)
    tournament.save(update_fields=stored)


def _shown(value: int | None) -> str:
    if value is True:
        return _("on")
    return str(value) if value else _("off")
