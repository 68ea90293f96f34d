"""Making the draw, and taking it back."""

from collections.abc import Sequence
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.graph import Finisher, Gap, Plan, resolve
from splinkscore.errors import Conflict
from splinkscore.models import Fixture, Match, Round, Slot, Stage, Tournament
from splinkscore.services.advancing import advance
from splinkscore.services.changes import announce_matches, announce_tournament, lock_tournament


@transaction.atomic
def start_tournament(tournament: Tournament) -> None:
    """Publish the first draw. Asking again changes nothing."""
    tournament = lock_tournament(tournament)
    if tournament.started:
        return
    stage = tournament.stages.get(position=0)
    stage.size = tournament.entrants.count()
    if stage.size < 2:
        raise Conflict(_("A tournament needs at least two entrants."))
    stage.save(update_fields=["size"])
    _save_plans(stage, stage.format.draw(stage.size, stage.settings))
    advance(stage)
    announce_tournament(tournament)


@transaction.atomic
def undo_start(tournament: Tournament) -> None:
    """Go back to set-up, for the team that was forgotten."""
    tournament = lock_tournament(tournament)
    if Round.objects.filter(match__fixture__stage__tournament=tournament).exists():
        raise Conflict(_("Rounds have been entered, so the draw can no longer be taken back."))
    announce_matches(Match.objects.filter(fixture__stage__tournament=tournament))
    Fixture.objects.filter(stage__tournament=tournament).delete()
    tournament.entrants.update(place=None)
    tournament.status = Tournament.Status.SETUP
    tournament.save(update_fields=["status"])
    announce_tournament(tournament)


def _save_plans(stage: Stage, plans: Sequence[Plan]) -> None:
    states, numbers = resolve(plans, stage.size, {}), count(1)
    fixtures = {
        key: Fixture(
            stage=stage,
            number=None if Gap.NOBODY in state.occupants else next(numbers),
            **key._asdict(),
        )
        for key, state in states.items()
    }
    Fixture.objects.bulk_create(fixtures.values())
    slots = []
    for plan in plans:
        for position, source in enumerate(plan.sources):
            slot = Slot(fixture=fixtures[plan.key], position=position)
            if isinstance(source, Finisher):
                slot.feeder, slot.feeder_place = fixtures[source.fixture], source.place
            else:
                slot.seed = source
            slots.append(slot)
    Slot.objects.bulk_create(slots)
