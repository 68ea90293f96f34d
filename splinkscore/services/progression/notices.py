"""Sentences that name what a change will discard: rulings, absences, swaps and table calls."""

from collections.abc import Collection, Iterable, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.states import FixtureKey, ResultKind
from splinkscore.models import Fixture, Match, StageSeed
from splinkscore.queries.tournaments.stage_data import StageData, StoredMatch

MOST_MATCHES, MOST_NAMES = 4, 20
Status = Fixture.Status


class Notice(str):
    """A loss that only someone at a page is asked about. A script's request goes through."""


def some(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(names[:MOST_NAMES]) + (", …" if names[MOST_NAMES:] else "")


def removed(fixtures: Collection[Fixture]) -> list[str]:
    """What goes with these fixtures, which are about to be deleted."""
    lines = [of_ruling(fixture) for fixture in fixtures if fixture.ruling]
    lines += [of_no_shows(fixture, fixture.no_shows) for fixture in fixtures if fixture.no_shows]
    for stage in sorted({fixture.stage_id for fixture in fixtures if fixture.swapped}):
        seeds = {seed for f in fixtures if f.stage_id == stage for seed in f.swapped}
        lines.append(Notice(_("The swap of %s is undone.") % _names(stage, sorted(seeds))))
    called = [fixture for fixture in fixtures if fixture.status == Status.CALLED]
    counted = Match.objects.filter(fixture__in=called).exclude(status=Match.Status.VOID)
    return lines + _called_off(list(counted.values_list("pk", flat=True)))


def lapsed(
    stored: StageData,
    states: FixtureStates,
    earlier: Mapping[FixtureKey, StoredMatch],
    *,
    paused: bool,
) -> list[str]:
    """What stops counting as a stage moves to `states`.

    Call it before the fixtures' statuses are updated. `earlier` is the matches that they had.
    """
    lines, off, waiting = [], [], []
    for key, fixture in stored.fixtures.items():
        state, match = states[key], earlier.get(key)
        here, sides = set(state.seeds), set(match.seeds if match else ())
        was_ruled = fixture.result == ResultKind.RULING or sides.issuperset(fixture.ruling)
        if was_ruled and not here.issuperset(fixture.ruling):
            lines.append(of_ruling(fixture))
        was_missed = fixture.result in (ResultKind.WALKOVER, ResultKind.NO_SHOW)
        replaced = [seed for seed in fixture.no_shows if seed not in here]
        if replaced and was_missed and state.kind != fixture.result:
            lines.append(of_no_shows(fixture, replaced))
        if match is None:
            continue
        if (
            fixture.result == ResultKind.PLAYED
            and state.kind is ResultKind.UNPLAYED
            and not match.begun
        ):
            message = _("The tournament was finished early, so match %d then counts as not played.")
            lines.append(message % fixture.number)
        tournament = stored.stage.tournament
        signs_off = tournament.sign_off and not tournament.finished_early
        was_signed = signs_off and fixture.status in (Status.DONE, Status.LEVEL)
        if was_signed and fixture.signed and fixture.signed != match.leaders:
            lines.append(Notice(_("Match %d will need signing off again.") % fixture.number))
        if fixture.status == Status.CALLED and not match.begun:
            if not state.fits(match.seeds):
                off.append(match.pk)
            elif not state.kind and (paused or not state.ready):
                waiting.append(match.pk)
    changed = _seated_again(off) if stored.stage.format.mixes else _called_off(off)
    return lines + changed + _sent_back(waiting)


def of_ruling(fixture: Fixture) -> str:
    details = {"number": fixture.number, "names": _names(fixture.stage_id, fixture.ruling)}
    return Notice(_("The ruling on match %(number)s (%(names)s) stops counting.") % details)


def of_no_shows(fixture: Fixture, seeds: Iterable[int]) -> str:
    details = {"number": fixture.number, "names": _names(fixture.stage_id, seeds)}
    return Notice(_("The absence from match %(number)s of %(names)s stops counting.") % details)


def _called_off(matches: Collection[int]) -> list[str]:
    more = len(matches) - MOST_MATCHES
    rest = ngettext("%d more match is called off.", "%d more matches are called off.", more)
    return _each(matches, _("%s is called off."), rest % more)


def _seated_again(matches: Collection[int]) -> list[str]:
    more = len(matches) - MOST_MATCHES
    rest = ngettext("%d more table is seated again.", "%d more tables are seated again.", more)
    return _each(matches, _("%s is seated again."), rest % more)


def _sent_back(matches: Collection[int]) -> list[str]:
    more = len(matches) - MOST_MATCHES
    rest = ngettext("%d more match has to wait.", "%d more matches have to wait.", more)
    return _each(matches, _("%s goes back to waiting."), rest % more)


def _each(matches: Collection[int], message: str, rest: str) -> list[str]:
    named = Match.objects.filter(pk__in=matches).with_sides().order_by("fixture")[:MOST_MATCHES]
    lines = [message % _label(match, match.fixture) for match in named if match.fixture]
    return [Notice(line) for line in lines + ([rest] if len(matches) > MOST_MATCHES else [])]


def _label(match: Match, fixture: Fixture) -> str:
    details = {"number": fixture.number, "sides": match, "table": fixture.table}
    if fixture.table:
        return _("Match %(number)d (%(sides)s) at table %(table)d") % details
    return _("Match %(number)d (%(sides)s)") % details


def _names(stage: int, seeds: Iterable[int]) -> str:
    names = dict(StageSeed.objects.filter(stage=stage).values_list("seed", "entrant__team__name"))
    return some(names[seed] for seed in seeds if seed in names)
