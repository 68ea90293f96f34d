"""What a night's screen shows: who sits where, who does not, the standings and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from splinkscore.brackets.states import ResultKind
from splinkscore.games.game import by_side
from splinkscore.models import Profile, Stage, Tournament
from splinkscore.queries.tournaments.entrants import EntrantLine, champions, entrant_lines
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.queries.tournaments.stages import StandingLine, view_of


class Played(NamedTuple):
    round: int
    cards: list[Card]


class Coming(NamedTuple):
    """As things stand. Comings and goings change it, and so may results."""

    tables: list[list[str]]
    """The names of each table's sides."""
    sitting_out: list[EntrantLine]


@dataclass(frozen=True)
class Evening:
    tables: list[Card]
    """Of the round in play. None of them moves when it finishes."""
    sitting_out: list[EntrantLine]
    coming: Coming | None
    played: list[Played]
    """The rounds that are over, latest first."""
    standings: Sequence[StandingLine]
    here: list[EntrantLine]
    winners: list[EntrantLine]

    @property
    def has_results(self) -> bool:
        return any(line.played for line in self.standings)

    @property
    def some_played_too_few(self) -> bool:
        return any(line.played and line.played_too_few for line in self.standings)


def evening_of(night: Tournament, stage: Stage) -> Evening:
    lines, stored = entrant_lines(night), load_stage_data(stage, drafts=False)
    view = view_of(stored, lines)
    here = sorted((n for n in lines if n.drawn and not n.withdrawn), key=lambda n: n.search_key)
    cards = sorted((card for card in view.cards if card.match), key=lambda card: card.key)
    rounds = [Played(n, list(own)) for n, own in groupby(cards, lambda card: card.key.round)]
    tables = rounds.pop().cards if rounds and not stage.over else []
    seated = {line.pk for card in tables for line in card.present}
    return Evening(
        tables=tables,
        sitting_out=[line for line in here if line.pk not in seated] if tables else [],
        coming=_coming(stored, here) if tables else None,
        played=rounds[::-1],
        standings=[line for group in view.groups for line in group.lines],
        here=here,
        winners=champions(lines),
    )


def _coming(stored: StageData, here: Sequence[EntrantLine]) -> Coming | None:
    stage, facts, names = stored.stage, stored.facts, {line.pk: line.name for line in here}
    states = stored.draw.states(facts)
    if not stage.format.mixes:  # A mixer takes open matches as played by itself.
        states = {key: replace(s, kind=s.kind or ResultKind.PLAYED) for key, s in states.items()}
    plans = stage.format.next_round(stage.size, stage.settings, states, facts)
    seated = [stored.entrants(s for s in plan.sources if isinstance(s, int)) for plan in plans]
    seated = [table for table in seated if len(table) > 1]
    size, playing = stage.format.side_size, {pk for table in seated for pk in table}
    tables = [
        [" & ".join(map(names.__getitem__, side)) for side in by_side([size] * (len(t) // size), t)]
        for t in seated
    ]
    return Coming(tables, [line for line in here if line.pk not in playing]) if tables else None


def not_here(night: Tournament) -> list[Profile]:
    """The club's people who have not come tonight."""
    people = Profile.objects.filter(club=night.club_id, retired=False)
    come = list(night.appearances.values_list("profile", flat=True))
    return list(people.exclude(pk__in=come).order_by("search_key"))
