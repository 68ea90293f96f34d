"""Choosing how a tournament is played: its chain of stages."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.chain import StagePlan, check_chain
from splinkscore.brackets.formats import get_format
from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.game import Game
from splinkscore.models import Stage, Tournament
from splinkscore.options import RawOptions
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.results import log_and_advance

MOST_STAGES = 5


@dataclass(frozen=True, kw_only=True)
class StageSpec:
    format: str = "single_elimination"
    settings: RawOptions = field(default_factory=dict)
    takes: int | None = None
    """How many it takes from the stage before; None for everyone."""
    options: RawOptions = field(default_factory=dict)
    """The match options that differ from the tournament's."""
    final_options: RawOptions = field(default_factory=dict)

    @classmethod
    def of(cls, stage: Stage) -> "StageSpec":
        return cls(
            format=stage.format_key,
            settings=stage.settings,
            takes=stage.takes,
            options=stage.options,
            final_options=stage.final_options,
        )

    @classmethod
    def of_plan(cls, plan: StagePlan) -> "StageSpec":
        return cls(format=plan.format.key, settings=plan.settings, takes=plan.takes)

    @classmethod
    def usual(cls, game: Game) -> "StageSpec":
        settings = {"sides": game.table_size} if game.table_size > 2 else {}
        return cls(format=game.default_format, settings=settings)


def stage_specs(tournament: Tournament) -> list[StageSpec]:
    return [StageSpec.of(stage) for stage in tournament.stages.all()]


@transaction.atomic
def set_stages(tournament: Tournament, specs: Sequence[StageSpec], *, author: Author) -> None:
    """The whole chain. Stages that are drawn must be given as they are; the rest may change."""
    tournament = lock_tournament(tournament)
    save_stages(tournament, specs)
    names = ", ".join(str(stage) for stage in tournament.stages.all())
    log_and_advance(tournament, author, _("Set the format: %s.") % names)


def save_stages(tournament: Tournament, specs: Sequence[StageSpec]) -> None:
    if len(specs) > MOST_STAGES:
        raise InvalidInput(_("A tournament has at most %d stages.") % MOST_STAGES)
    drawn = [StageSpec.of(stage) for stage in tournament.stages.all() if stage.drawn]
    specs = [*map(_keep_stored_settings, specs, drawn), *specs[len(drawn) :]]
    stages = [_stage(tournament, position, spec) for position, spec in enumerate(specs)]
    check_chain([stage.plan for stage in stages], tournament.entrants.count())
    if drawn != [StageSpec.of(stage) for stage in stages[: len(drawn)]]:
        raise Conflict(_("A stage that has been drawn can no longer be changed."))
    tournament.stages.filter(status=Stage.Status.PLANNED).delete()
    Stage.objects.bulk_create(stages[len(drawn) :])


def _keep_stored_settings(spec: StageSpec, drawn: StageSpec) -> StageSpec:
    """A setting that is left out for a drawn stage is unchanged, whatever its default is now."""
    if spec.format != drawn.format:
        return spec
    return replace(spec, settings={**drawn.settings, **spec.settings})


def _stage(tournament: Tournament, position: int, spec: StageSpec) -> Stage:
    game, format_ = tournament.game, get_format(spec.format)
    settings = format_.clean(spec.settings)
    if spec.takes is not None and not 2 <= spec.takes <= MOST_ENTRANTS:
        message = _("A stage takes from 2 to %d entrants.") % MOST_ENTRANTS
        raise InvalidInput(Problem(message, "takes"))
    sides, most = format_.sides(settings), game.most_players // tournament.team_size
    if sides > most:
        message = _("%(game)s is for at most %(players)d players, so a table holds %(most)d sides.")
        details = {"game": game.name, "players": game.most_players, "most": most}
        raise InvalidInput(Problem(message % details, "sides"))
    usual = game.clean_options({**tournament.options, **spec.options})
    final = game.clean_options({**usual, **spec.final_options})
    if final[game.length_option] < usual[game.length_option]:
        message = _("The final cannot be shorter than the other matches.")
        raise InvalidInput(Problem(message, "final_length"))
    return Stage(
        tournament=tournament,
        position=position,
        format_key=format_.key,
        settings=settings,
        takes=spec.takes,
        options=dict(spec.options),
        final_options=dict(spec.final_options),
    )
