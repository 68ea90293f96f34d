"""Fills a stage with those who qualified from the one before, also after a correction."""

from collections.abc import Sequence

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from splinkscore.models import Entrant, Fixture, RemovedMatch, Stage, StageSeed
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.stage_data import StageData
from splinkscore.services.author import Author
from splinkscore.services.bulk import update_rows
from splinkscore.services.progression import notices
from splinkscore.services.progression.void_matches import remove_fixtures
from splinkscore.services.tournaments.log import note


def open_stage(stage: Stage, entrants: Sequence[int]) -> None:
    """Seed the stage with these entrants. `update_stage` then draws it."""
    left = set(stage.tournament.entrants.filter(withdrawn=True).values_list("pk", flat=True))
    StageSeed.objects.bulk_create(
        StageSeed(stage=stage, entrant_id=pk, seed=seed, withdrawal=seed if pk in left else None)
        for seed, pk in enumerate(entrants, 1)
    )
    stage.status, stage.size = Stage.Status.PLAYING, len(entrants)
    stage.save(update_fields=["status", "size"])


def clear_stages(stages: Sequence[Stage], reason: str = RemovedMatch.Reason.CORRECTED) -> list[str]:
    """Delete the draws of these stages, which must have no rounds. Returns the losses."""
    losses: list[str] = [
        notices.Notice(_("The lots of stage %d are discarded.") % stage.number)
        for stage in stages
        if stage.seeds.exclude(lot=None).exists()
    ]
    losses += remove_fixtures(Fixture.objects.filter(stage__in=stages), reason)
    StageSeed.objects.filter(stage__in=stages).delete()
    for stage in stages:
        stage.status, stage.size, stage.latecomers = Stage.Status.PLANNED, 0, 0
        stage.save(update_fields=["status", "size", "latecomers"])
    return losses


def take_back_next_stage(later: Sequence[Stage]) -> list[str]:
    """Undraw the stages after one that has reopened. Any that has begun stays, and is paused."""
    if not later or not later[0].drawn or has_begun(later[0]):
        return []
    message = _("The draw of stage %d is taken back until the stage before it is decided.")
    return [message % later[0].number, *clear_stages(later)]


def fill_next_stage(qualifiers: Sequence[int], later: Sequence[Stage]) -> list[str]:
    """Put the qualifiers, best first, in the next stage. Returns the losses."""
    if not later:
        return []
    stage = later[0]
    rows = list(stage.seeds.all())
    seeded = [row.entrant_id for row in rows]
    if stage.drawn and seeded == list(qualifiers):
        return []
    dropped = [row for row in rows if row.entrant_id not in qualifiers]
    changes = list(zip(dropped, (pk for pk in qualifiers if pk not in seeded), strict=False))
    names = dict(stage.tournament.entrants.values_list("pk", "team__name"))
    message = _("%(new)s goes through to stage %(number)d instead of %(old)s.")
    lines = [
        message % {"new": names[new], "old": names[row.entrant_id], "number": stage.number}
        for row, new in changes
    ]
    if has_begun(stage):
        # Taking over the seed disturbs only the matches of the one who is replaced.
        for row, new in changes:
            lines += _take_over(row, new)
    else:
        lines += clear_stages(later)
        open_stage(stage, qualifiers)
    return lines


def _take_over(row: StageSeed, entrant: int) -> list[str]:
    losses = []
    for fixture in Fixture.objects.filter(stage=row.stage_id):
        if row.seed in fixture.ruling:
            losses.append(notices.of_ruling(fixture))
            fixture.ruling = []
            fixture.save(update_fields=["ruling"])
        if row.seed in fixture.no_shows:
            losses.append(notices.of_no_shows(fixture, [row.seed]))
            fixture.no_shows.remove(row.seed)
            fixture.save(update_fields=["no_shows"])
    row.entrant_id, row.withdrawal, row.behind = entrant, None, []
    row.save()
    return losses


def draw_missing_lots(
    stored: StageData, level: Sequence[int], author: Author, *, in_order: bool = False
) -> None:
    """Give everyone a lot, so that no later tie needs another draw.

    With `in_order`, the `level` seeds drew at the desk, and get their lots in the order given.
    """
    last = max((row.lot or 0 for row in stored.seeds), default=0)
    missing = [row for row in stored.seeds if not row.lot]
    # Unforeseeable but repeatable, so that confirming a correction does what its question said.
    salt = f"lots:{stored.stage.tournament.public_id}:{stored.stage.position}"
    missing.sort(key=lambda row: salted_hmac(salt, str(row.entrant_id)).digest())
    for lot, row in enumerate(missing, last + 1):
        row.lot = lot
    rows = [stored.seeds[seed - 1] for seed in level]
    if in_order:
        for row, lot in zip(rows, sorted(row.lot or 0 for row in rows), strict=True):
            row.lot = lot
    update_rows(StageSeed, stored.seeds, ["lot"])
    names = dict(
        Entrant.objects.filter(stage_seeds__stage=stored.stage).values_list("pk", "team__name")
    )
    order = ", ".join(names[row.entrant_id] for row in sorted(rows, key=lambda row: row.lot or 0))
    text = _("Lots were drawn in stage %(number)d, best first: %(order)s.")
    note(stored.stage.tournament, author, text % {"number": stored.stage.number, "order": order})
