"""One entrant's day: where to be, the results so far, and the way to the title."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

from splinkscore.brackets.replanning import planned_rounds
from splinkscore.models import Fixture
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.overview import Overview
from splinkscore.queries.tournaments.pace import pace_of
from splinkscore.queries.tournaments.stages import StageView

RANKED_UP_TO = 64
"""In a larger stage each result moves many ranks, and so would change many phones."""
STEPS_SHOWN = 16
SECONDS_OF_DOUBT = 300


class Step(NamedTuple):
    where: str
    against: tuple[tuple[str, ...], ...]
    """For each opponent that can be named, who it may be."""


class Rank(NamedTuple):
    rank: int
    of: int
    group: str


class Way(NamedTuple):
    steps: tuple[Step, ...] = ()
    rank: Rank | None = None
    stages: tuple[tuple[str, int | None], ...] = ()
    """The later stages, and how many each takes."""
    to_title: bool = False


class OwnDays:
    """The indexes that all entrants' pages share, made once for an overview."""

    def __init__(self, overview: Overview) -> None:
        self._overview = overview
        self._by_id = {card.id: card for card in overview.cards}
        self._own: dict[int, list[Card]] = defaultdict(list)
        self._feeders: dict[str | None, list[Card]] = defaultdict(list)
        for card in overview.cards:
            self._feeders[card.next].append(card)
            for entrant in card.entrants:
                self._own[entrant.pk].append(card)

    def results(self, entrant: int) -> list[Card]:
        """Latest first, with those that wait for the desk."""
        over = (Fixture.Status.UNSIGNED, Fixture.Status.LEVEL)
        own = self._own.get(entrant, [])
        # A round robin's byes are known from the draw, but are no result until their turn.
        reached = next((at for at, card in enumerate(own) if not card.result), len(own))
        shown = [*own[:reached], *(card for card in own[reached:] if card.result != "bye")]
        return [card for card in shown[::-1] if card.result or card.fixture_status in over]

    def cards_shown(self, entrant: int) -> list[Card]:
        """All that `results` and the steps of `way` are made from."""
        ahead = self._ahead(entrant)
        feeders = (feeder for card in ahead for feeder in self._feeders.get(card.id, ()))
        return [*self._own.get(entrant, ()), *ahead, *feeders]

    def way(self, entrant: int) -> Way:
        line, view = self._overview.entrants[entrant], self._stage_of(entrant)
        if view is None or line.withdrawn:
            return Way()
        ahead = self._ahead(entrant)
        later = self._overview.stages[view.stage.number :]
        # The first match's winner is on the way to the title. A side bracket ends elsewhere.
        ends_with_final = bool(ahead) and ahead[-1] is self._chain(view.cards[0])[-1]
        racing = ends_with_final if view.is_tree else view is self._overview.views[-1]
        to_title = racing and not line.place
        steps = (self._step(card, entrant, ahead) for card in ahead)
        return Way(
            (*steps, *(_rounds_to_draw(view) if to_title else ())),
            self.rank(entrant),
            tuple((str(stage), stage.takes) for stage in later if to_title),
            to_title,
        )

    def rank(self, entrant: int) -> Rank | None:
        view = self._stage_of(entrant)
        if view is None or view.is_tree or view.stage.size > RANKED_UP_TO:
            return None
        for group in view.groups:
            for line in group.lines:
                if line.entrant.pk == entrant and line.played:
                    return Rank(line.rank, len(group.lines), group.name)
        return None

    def expected_call(self, entrant: int) -> datetime | None:
        """When a table should come free for them, if they are in the queue."""
        card = self._overview.next_matches.due.get(entrant)
        return self._calls.get(card.pk) if card else None

    @cached_property
    def _calls(self) -> dict[int, datetime]:
        """The queue takes the tables in the order in which their matches were called."""
        overview, tournament = self._overview, self._overview.tournament
        starts = sorted(c.called_at.timestamp() for c in overview.called if c.table and c.called_at)
        if tournament.calls_held or not (starts and overview.queued):
            return {}
        stage = overview.views[-1].stage
        shape = stage.shape
        length = 60 * pace_of(tournament, shape).minutes(stage.match_options, shape)
        # Coarser further back, so that few phones change when the pace does.
        rough = max(round(length / SECONDS_OF_DOUBT), 1) * SECONDS_OF_DOUBT
        calls = {}
        for at, card in enumerate(overview.queued):
            turns, table = divmod(at, len(starts))
            seconds = max(starts[table] + length, starts[-1]) + turns * rough
            step = SECONDS_OF_DOUBT * (1 + min(turns, 5))
            calls[card.pk] = datetime.fromtimestamp(round(seconds / step) * step, UTC)
        return calls

    def _stage_of(self, entrant: int) -> StageView | None:
        if not (own := self._own.get(entrant)):
            return None
        stage = self._overview.rows[own[-1].pk].stage
        return next(view for view in self._overview.views if view.stage.pk == stage)

    def _ahead(self, entrant: int) -> list[Card]:
        own = [card for card in self._own.get(entrant, ()) if not card.result][:STEPS_SHOWN]
        return own[:-1] + self._chain(own[-1]) if own else []

    def _chain(self, card: Card) -> list[Card]:
        chain = [card]
        while following := self._by_id.get(chain[-1].next or ""):
            chain.append(following)
        return chain

    def _step(self, card: Card, entrant: int, ahead: list[Card]) -> Step:
        others = (slot for slot in card.slots if all(line.pk != entrant for line in slot.entrants))
        known = [(slot.name,) for slot in others if slot.entrant and not slot.absent]
        possible = [
            tuple(line.name for line in feeder.present)
            for feeder in self._feeders.get(card.id, ())
            if feeder.is_open and len(feeder.slots) == 2 and feeder not in ahead
        ]
        return Step(card.where, (*known, *possible))


def _rounds_to_draw(view: StageView) -> list[Step]:
    stage, latest = view.stage, view.cards[-1].key
    if not stage.format.by_round:
        return []
    last = planned_rounds(stage.format, stage.size, stage.settings) or 0
    keys = [latest._replace(round=number) for number in range(latest.round + 1, last + 1)]
    return [Step(stage.format.round_name(stage.size, key), ()) for key in keys[:STEPS_SHOWN]]


_kept: WeakKeyDictionary[Overview, OwnDays] = WeakKeyDictionary()


def own_days(overview: Overview) -> OwnDays:
    if overview not in _kept:
        _kept[overview] = OwnDays(proxy(overview))
    return _kept[overview]
