"""Reading a tournament in. Nothing in the file is trusted: results are worked out again."""

from base64 import b64decode
from collections import Counter

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.draw_checks import check_draw
from splinkscore.brackets.formats import get_format
from splinkscore.brackets.progress import Draw
from splinkscore.errors import InvalidInput
from splinkscore.games import get_game
from splinkscore.models import Announcement, Fixture, LogEntry, Stage, StageSeed, Tournament, User
from splinkscore.services.author import Author
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.progression.results import advance
from splinkscore.services.tournaments.archive.matches import MatchReader
from splinkscore.services.tournaments.archive.packing import damaged, read_archive
from splinkscore.services.tournaments.archive.people import read_people
from splinkscore.services.tournaments.archive.schema import Archive, FixturePart, StagePart
from splinkscore.services.tournaments.log import APP, note
from splinkscore.services.tournaments.logos import encode_logo, store_logo
from splinkscore.services.tournaments.setup import Rules, StageSpec, create_tournament
from splinkscore.services.tournaments.stages import checked_plan


def import_tournament(organiser: User | None, data: bytes) -> Tournament:
    """A new tournament from an export, plain or gzipped; or `InvalidInput`, with nothing saved."""
    archive = read_archive(data)
    try:
        logo = _logo(archive)
        with transaction.atomic():
            tournament = _create(organiser, archive)
            store_logo(tournament, logo)
            _fill(tournament, archive)
            author = Author.of(organiser) if organiser else APP
            note(tournament, author, _("Imported this tournament from a file."))
    except InvalidInput as refusal:
        raise damaged(str(refusal)) from refusal
    return Tournament.objects.get(pk=tournament.pk)


def _logo(archive: Archive) -> str:
    try:
        return archive.logo and encode_logo(b64decode(archive.logo))
    except ValueError as error:
        raise InvalidInput(_("Its logo is not in base64.")) from error


def _create(organiser: User | None, archive: Archive) -> Tournament:
    game, specs = get_game(archive.game), [_spec(part) for part in archive.stages]
    details = archive.model_dump(include=set(Tournament.EDITABLE))
    options = game.options.read(archive.options)
    rules = Rules(team_size=archive.team_size, options=options, stages=specs)
    return create_tournament(organiser, game, details, rules, is_demo=archive.demo)


def _spec(part: StagePart) -> StageSpec:
    fields = part.model_dump(include=set(StageSpec.__dataclass_fields__))
    # The final's options come later: only after the draw may they make it the shortest match.
    fields.update(settings=get_format(part.format).settings.read(part.settings), final_options={})
    return StageSpec(**fields)


def _fill(tournament: Tournament, archive: Archive) -> None:
    tournament.calls_held, tournament.finished_early = archive.calls_held, archive.finished_early
    if not archive.stages[0].drawn and (archive.calls_held or archive.finished_early):
        raise InvalidInput(_("It is finished or has a break, but is not drawn."))
    tournament.closing_time = archive.model_dump(include={"closing_time"})["closing_time"]
    planned = [StageSpec(**part.model_dump()) for part in archive.planned_stages]
    tournament.planned_stages = checked_plan(tournament, planned)
    tournament.save(
        update_fields=["calls_held", "finished_early", "closing_time", "planned_stages"]
    )
    cast = read_people(tournament, archive)
    if archive.announcement:
        Announcement.objects.create(tournament=tournament, **archive.announcement.model_dump())
    LogEntry.objects.bulk_create(
        LogEntry(tournament=tournament, created_at=row.at, author=row.author, text=row.text)
        for row in archive.log
    )
    stages, reader = list(tournament.stages.all()), MatchReader(cast)
    eligible: set[int] | None = set(cast.entrants)
    for stage, part in zip(stages, archive.stages, strict=True):
        try:
            eligible = _stage(stage, part, eligible, reader)
        except InvalidInput as refusal:
            message = _("Stage %(number)d: %(cause)s")
            raise InvalidInput(message % {"number": stage.number, "cause": refusal}) from refusal
    reader.save()
    delete_unused_teams([team.pk for team in cast.teams])

    called = (f.table for part in archive.stages for f in part.fixtures if f.called_at and f.table)
    if max(Counter(called).values(), default=0) > 1:
        raise InvalidInput(_("Two matches are on one table."))
    tournament.online, tournament.closed_tables = archive.online, sorted(set(archive.closed_tables))
    tournament.status = Tournament.Status.PLAYING if stages[0].drawn else Tournament.Status.SETUP
    tournament.save(update_fields=["online", "closed_tables", "status"])
    if losses := advance(stages[0]):
        raise InvalidInput(_("Its results do not fit its draw: %s") % losses[0])


def _stage(
    stage: Stage, part: StagePart, eligible: set[int] | None, reader: MatchReader
) -> set[int] | None:
    """Returns who is in it, or None if it is not drawn."""
    stage.final_options = part.final_options
    stage.tournament.game.clean_options(stage.final_match_options)
    stage.save(update_fields=["final_options"])
    if not part.drawn:
        if part.seeds or part.fixtures:
            raise InvalidInput(_("It has fixtures, but is not drawn."))
        return None
    field = {row.entrant for row in part.seeds}
    fits = (0 if stage.position else 2) <= len(field) <= (stage.takes or len(field))
    if eligible is None or not fits or not field <= eligible or len(field) < len(part.seeds):
        raise InvalidInput(_("Its entrants are not those who could have reached it."))
    stage.status, stage.size, stage.latecomers = Stage.Status.PLAYING, len(field), part.latecomers
    fixtures = [_fixture(stage, row) for row in part.fixtures]
    draw = Draw(stage.format, stage.size, stage.settings, [f.plan for f in fixtures])
    check_draw(draw, part.latecomers)
    drafts = [fixture.draft for fixture in fixtures]
    if drafts != sorted(drafts):
        raise InvalidInput(_("A published fixture follows one that is a draft."))
    stage.save()
    entrants = reader.cast.entrants
    StageSeed.objects.bulk_create(
        StageSeed(stage=stage, seed=seed, **row.model_dump() | {"entrant": entrants[row.entrant]})
        for seed, row in enumerate(part.seeds, 1)
    )
    for fixture, row in zip(Fixture.objects.bulk_create(fixtures), part.fixtures, strict=True):
        reader.read(fixture, row.matches)
    return field


def _fixture(stage: Stage, part: FixturePart) -> Fixture:
    if len(set(part.ruling)) < len(part.ruling):
        raise InvalidInput(_("A ruling names an entrant twice."))
    if part.number is None and part.matches:
        raise InvalidInput(_("A bye has a match."))
    if part.options:
        stage.tournament.game.clean_options(stage.match_options | part.options)
    section, round_, position = part.key
    return Fixture(
        stage=stage,
        section=section,
        round=round_,
        position=position,
        status=Fixture.Status.CALLED if part.called_at else Fixture.Status.WAITING,
        called_at=part.called_at or part.was_called_at,
        **part.model_dump(exclude={"key", "matches", "called_at", "was_called_at"}),
    )
