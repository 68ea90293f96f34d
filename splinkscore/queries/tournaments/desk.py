"""What a director watches: the tables, the queue, the clock, and what needs deciding."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from splinkscore.brackets.progress import compute_progress
from splinkscore.brackets.tables import call_tables
from splinkscore.models import Fixture, Stage, Tournament
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.next_stage import find_qualifiers
from splinkscore.queries.tournaments.notices import DisputeLine
from splinkscore.queries.tournaments.overview import Overview, overview_of
from splinkscore.queries.tournaments.stage_data import load_stage_data

Status = Fixture.Status


class DeskClock(NamedTuple):
    ends_at: datetime
    paused_at: datetime | None


class Playing(NamedTuple):
    card: Card
    due_at: datetime | None
    """When it becomes overdue; None while the round clock is paused."""


class Tie(NamedTuple):
    """Entrants whom only lots can part, where it decides who goes on or who wins."""

    stage: int
    entrants: tuple[EntrantLine, ...]


@dataclass(frozen=True)
class Desk:
    playing: list[Playing]
    queued: list[Card]
    stuck: list[tuple[Card, str]]
    unsigned: list[Card]
    level: list[Card]
    drafts: list[Card]
    ties: list[Tie]
    disputes: list[tuple[DisputeLine, str, Card]]
    """Those that are open, each with who raised it."""
    free_tables: list[int]
    closed_tables: list[int]
    done: int
    matches: int

    @property
    def decisions(self) -> int:
        matches = [*self.stuck, *self.unsigned, *self.level, *self.disputes]
        return len([*matches, *self.ties, *self.drafts[:1]])


def clock_of(tournament: Tournament) -> DeskClock | None:
    ends_at = tournament.clock_ends_at
    return DeskClock(ends_at, tournament.clock_paused_at) if ends_at else None


def match_minutes(tournament: Tournament, stage: Stage) -> int:
    """The organiser's own figure, or else the game's estimate."""
    shape = stage.shape
    return tournament.match_minutes or tournament.game.scoring.minutes(stage.match_options, shape)


def desk(tournament: Tournament) -> Desk:
    return desk_in(overview_of(tournament.public_id))


def desk_in(overview: Overview) -> Desk:
    tournament = overview.tournament
    minutes = {view.stage.pk: match_minutes(tournament, view.stage) for view in overview.views}
    cards = [row.card for row in overview.rows.values() if row.card and row.card.number]
    playing = [
        Playing(card, _due_at(tournament, card, minutes[overview.rows[card.pk].stage]))
        for card in overview.called
    ]
    stuck = _stuck(overview)
    taken = {line.card.table for line in playing}.union(tournament.closed_tables)
    over = tournament.status == tournament.Status.FINISHED
    tables = 0 if over else tournament.table_count or 0
    return Desk(
        playing=playing,
        queued=overview.queued,
        stuck=[(card, stuck[card.pk]) for card in overview.queued if card.pk in stuck],
        unsigned=[card for card in cards if card.fixture_status == Status.UNSIGNED],
        level=[card for card in cards if card.fixture_status == Status.LEVEL],
        drafts=[card for card in cards if card.draft],
        ties=open_ties(overview.stages, list(overview.entrants.values())),
        disputes=[
            (dispute, overview.entrants[dispute.entrant].name, card)
            for dispute in overview.open_disputes
            if (card := overview.rows[dispute.fixture].card)
        ],
        free_tables=[n for n in range(1, tables + 1) if n not in taken],
        closed_tables=[] if over else tournament.closed_tables,
        done=sum(bool(card.result) for card in cards),
        matches=len(cards),
    )


def _stuck(overview: Overview) -> dict[int, str]:
    """Why a queued fixture cannot be called. Only a pinned table can cause that."""
    lines, tournament = overview.entrants.values(), overview.tournament
    pins = {e.pk: e.pinned_table for e in lines if e.pinned_table and not e.withdrawn}
    if not pins:
        return {}
    tables = range(1, tournament.table_count + 1) if tournament.table_count else pins.values()
    ready = {card.pk: [entrant.pk for entrant in card.present] for card in overview.queued}
    return call_tables(ready, set(tables).difference(tournament.closed_tables), {}, pins).stuck


def _due_at(tournament: Tournament, card: Card, minutes: int) -> datetime | None:
    clock = clock_of(tournament)
    if card.called_at is None or (clock and clock.paused_at):
        return None
    if clock and card.called_at < clock.ends_at:
        return clock.ends_at
    return card.called_at + timedelta(minutes=minutes)


def open_ties(stages: Sequence[Stage], entrants: Sequence[EntrantLine]) -> list[Tie]:
    by_pk = {line.pk: line for line in entrants}
    ties = []
    for stage, following in zip(stages, [*stages[1:], None], strict=True):
        if stage.over and not (following and following.drawn):
            stored = load_stage_data(stage)
            if level := find_qualifiers(
                stored, compute_progress(stored.draw, stored.facts), following
            ).level:
                ties.append(Tie(stage.number, tuple(by_pk[pk] for pk in stored.entrants(level))))
    return ties
