"""Choosing how a tournament is played: its chain of stages."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.chain import StagePlan, check_chain
from splinkscore.brackets.formats import get_format
from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.game import Game
from splinkscore.models import RemovedMatch, Stage, Tournament
from splinkscore.options import RawOptions
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.next_stage import clear_stages
from splinkscore.services.tournaments.drawn_stages import change_drawn_stage, changes_between
from splinkscore.services.tournaments.previews import Preview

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
def set_stages(
    tournament: Tournament, specs: Sequence[StageSpec], *, author: Author, confirm: bool = True
) -> None:
    """The whole chain. A stage that is drawn may differ only in what it has not played."""
    tournament = lock_tournament(tournament)
    stored, wanted = list(tournament.stages.all()), _chain(tournament, specs)
    changes = _changes(stored, wanted)
    # A script's changes to stages that are not drawn have never been questioned.
    drawn = [StageSpec.of(stage) for stage in stored if stage.drawn]
    unasked = not author.in_person and drawn == list(map(StageSpec.of, wanted[: len(drawn)]))
    preview = Preview(tournament, author, confirm or unasked or not (changes and drawn))
    losses = _save_chain(tournament, wanted)
    if changes and drawn:
        logged = " ".join([_("Changed the plan."), *changes])
    else:
        logged = _("Set the format: %s.") % ", ".join(map(str, wanted))
    preview.follow(logged, changes, losses)


@transaction.atomic
def change_rounds(
    stage: Stage, rounds: int | None, *, author: Author, confirm: bool = False
) -> None:
    """How many rounds a stage has in all. More of them reopen one that is over."""
    tournament = lock_tournament(stage.tournament)
    specs = [
        replace(spec, settings={**spec.settings, "rounds": rounds})
        if at == stage.position
        else spec
        for at, spec in enumerate(stage_specs(tournament))
    ]
    set_stages(tournament, specs, author=author, confirm=confirm)


def save_stages(tournament: Tournament, specs: Sequence[StageSpec]) -> None:
    """For a tournament that has not started."""
    _save_chain(tournament, _chain(tournament, specs))


def checked_plan(tournament: Tournament, specs: Sequence[StageSpec]) -> list[dict[str, Any]]:
    """As `Tournament.planned_stages` holds it."""
    stages = [_stage(tournament, position, spec) for position, spec in enumerate(specs)]
    return [vars(StageSpec.of(stage)) for stage in stages]


def _chain(tournament: Tournament, specs: Sequence[StageSpec]) -> list[Stage]:
    """Checked, but not saved."""
    if len(specs) > MOST_STAGES:
        raise InvalidInput(_("A tournament has at most %d stages.") % MOST_STAGES)
    drawn = [StageSpec.of(stage) for stage in tournament.stages.all() if stage.drawn]
    specs = [*map(_keep_stored_settings, specs, drawn), *specs[len(drawn) :]]
    stages = [_stage(tournament, position, spec) for position, spec in enumerate(specs)]
    check_chain([stage.plan for stage in stages], tournament.entrants.count())
    return stages


def _staying(stored: Sequence[Stage], wanted: Sequence[Stage]) -> list[tuple[Stage, Stage]]:
    """From the first on, the stages that keep their format and their field."""
    pairs = zip(stored, wanted, strict=False)
    return list(takewhile(lambda p: (p[0].format, p[0].takes) == (p[1].format, p[1].takes), pairs))


def _changes(stored: Sequence[Stage], wanted: Sequence[Stage]) -> list[str]:
    staying = _staying(stored, wanted)
    lines = [line for pair in staying for line in changes_between(*pair)]
    for message, stages in (
        (_("Stage %(number)d, “%(name)s”, is left out."), stored),
        (_("Stage %(number)d is then “%(name)s”."), wanted),
    ):
        lines += [message % {"number": s.number, "name": s} for s in stages[len(staying) :]]
    return lines


def _save_chain(tournament: Tournament, wanted: Sequence[Stage]) -> list[str]:
    """Returns the losses."""
    drawn = [stage for stage in tournament.stages.all() if stage.drawn]
    staying = _staying(drawn, wanted)
    replaced, added = drawn[len(staying) :], wanted[len(staying) :]
    if replaced and (not staying or has_begun(replaced[0])):
        message = _(
            "Stage %d is drawn and under way, so its format and its field stay as they are."
        )
        raise Conflict(message % replaced[0].number)
    if tournament.finished_early and (added or not all(map(_only_reorders, staying))):
        raise Conflict(_("The tournament was finished early. Play on first, to change its plan."))
    _remember_plan(tournament)
    losses = clear_stages(replaced, RemovedMatch.Reason.LEFT_OUT)
    tournament.stages.filter(position__gte=len(staying)).delete()
    losses += [loss for pair in staying for loss in change_drawn_stage(*pair)]
    Stage.objects.bulk_create(added)
    return losses


def _remember_plan(tournament: Tournament) -> None:
    """Before the first change after the draw, so that a copy need not inherit the day's cuts."""
    planned: list[dict[str, Any]] = []
    if tournament.started:
        planned = tournament.planned_stages or list(map(vars, stage_specs(tournament)))
    if planned != tournament.planned_stages:
        tournament.planned_stages = planned
        tournament.save(update_fields=["planned_stages"])


def _only_reorders(pair: tuple[Stage, Stage]) -> bool:
    old, new = (replace(StageSpec.of(s), settings=s.settings | {"tiebreaks": ()}) for s in pair)
    return old == new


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
    if format_.mixes and format_.side_size not in game.team_sizes:
        message = _("In %s everyone plays alone, so there are no partners to mix.") % game.name
        raise InvalidInput(Problem(message, "format"))
    if format_.mixes and tournament.team_size > 1:
        message = _("A mixer takes single players. Switch the tournament to singles first.")
        raise InvalidInput(Problem(message, "format"))
    sides = format_.sides(settings)
    most = game.most_players // (tournament.team_size * format_.side_size)
    if sides > most:
        message = _("%(game)s is for at most %(players)d players, so a table holds %(most)d sides.")
        details = {"game": game.name, "players": game.most_players, "most": most}
        raise InvalidInput(Problem(message % details, "sides"))
    usual = game.clean_options({**tournament.options, **spec.options})
    final = game.clean_options({**usual, **spec.final_options})
    # Before the draw that is a slip. After it, it is a way to catch up.
    if not tournament.started and final[game.length_option] < usual[game.length_option]:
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
