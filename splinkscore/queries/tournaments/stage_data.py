"""What is stored about one stage, in the terms that `brackets` works in."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.mixing.wishes import Wishes
from splinkscore.brackets.progress import Draw
from splinkscore.brackets.states import FixtureKey
from splinkscore.models import Fixture, Match, Side, Slot, Stage, StageSeed
from splinkscore.queries.tournaments.wishes import load_wishes
from splinkscore.storage.reading import one_moment

NO_SEED = -1
"""The seed of a side that is no longer in the stage."""


class StoredMatch(NamedTuple):
    """A fixture's match. `seeds`, `places` and `totals` have an item for each entrant."""

    pk: int
    public_id: str
    rounds: int
    cut: int | None
    finished_at: datetime | None
    seeds: tuple[int, ...]
    places: tuple[int, ...]
    """By the scores. Empty until it is finished."""
    totals: tuple[int, ...]
    gone: frozenset[int]
    ruled: tuple[int, ...] = ()
    """The places by the organiser's ruling, if it differs from the scores."""
    side_size: int = 1
    totals_only: bool = False
    """It was entered as totals, with no rounds. Only a mixer's standings need to know."""

    @property
    def known_rounds(self) -> int:
        return 0 if self.totals_only else self.rounds

    @property
    def begun(self) -> bool:
        return bool(self.rounds or self.places)

    @property
    def leaders(self) -> list[int]:
        """Those who won or advanced, best first."""
        ranked = sorted(zip(self.places, self.seeds, strict=False))
        return [seed for place, seed in ranked if place <= (self.cut or 1)]


@dataclass
class StageData:
    """A whole stage, or some of its fixtures with just the seeds that they need."""

    stage: Stage
    seeds: list[StageSeed]
    fixtures: dict[FixtureKey, Fixture] = field(default_factory=dict)
    matches: dict[FixtureKey, StoredMatch] = field(default_factory=dict)
    void_matches: dict[FixtureKey, list[StoredMatch]] = field(default_factory=dict)
    """Void matches that have rounds, oldest first."""
    neighbours: dict[FixtureKey, Fixture] = field(default_factory=dict)
    """In part of a stage, other fixtures that are read but never changed."""
    wishes: Wishes = field(default_factory=Wishes)
    """Only a whole mixer has any, but for the rests at a club's night."""

    @property
    def draw(self) -> Draw:
        plans = [fixture.plan for fixture in self.fixtures.values()]
        return Draw(self.stage.format, len(self.seeds), self.stage.settings, plans)

    @property
    def facts(self) -> StageFacts:
        tournament = self.stage.tournament
        results, begun = {}, {}
        signs_off = tournament.sign_off and not tournament.finished_early
        for key, match in self.matches.items():
            accepted = not signs_off or self.fixtures[key].signed == match.leaders
            if match.places and accepted:
                results[key] = MatchResult(
                    match.seeds, match.places, match.totals, match.known_rounds
                )
            elif match.begun:
                begun[key] = match.seeds
        left = sorted(
            (row.withdrawal, row.seed, row.behind) for row in self.seeds if row.withdrawal
        )
        return StageFacts(
            results=results,
            begun=begun,
            no_shows={key: set(f.no_shows) for key, f in self.fixtures.items() if f.no_shows},
            withdrawn={seed: {FixtureKey(*key) for key in behind} for _order, seed, behind in left},
            rulings={key: tuple(f.ruling) for key, f in self.fixtures.items() if f.ruling},
            lots={row.seed: row.lot for row in self.seeds if row.lot},
            wishes=self.wishes,
            lowest_wins=tournament.game.lowest_wins,
            finished_early=tournament.finished_early,
        )

    def entrants(self, seeds: Iterable[int]) -> list[int]:
        return [self._entrant_of[seed] for seed in seeds]

    @cached_property
    def _entrant_of(self) -> dict[int, int]:
        return {row.seed: row.entrant_id for row in self.seeds}

    def seed_of(self, entrant: int) -> int | None:
        return next((row.seed for row in self.seeds if row.entrant_id == entrant), None)


@one_moment()
def load_stage_data(stage: Stage, *, drafts: bool = True) -> StageData:
    """In a fixed number of queries."""
    fixtures = {f.key: f for f in stage.fixtures.all() if drafts or not f.draft}
    stored = StageData(stage, list(stage.seeds.all()), fixtures)
    _add_matches(stored, Side.objects.filter(match__fixture__stage=stage))
    if stage.format.mixes:
        stored.wishes = load_wishes(stage, stored.seeds)
    else:
        stored.wishes = Wishes(rests={r.seed: set(r.rests) for r in stored.seeds if r.rests})
    return stored


@one_moment()
def load_stage_part(stage: Stage, pks: Collection[int], beside: Collection[int] = ()) -> StageData:
    """These fixtures, with their feeders and those `beside` as neighbours."""
    feeders = Slot.objects.filter(fixture__in=pks).values_list("feeder", flat=True)
    rows = list(stage.fixtures.filter(pk__in={*pks, *beside, *feeders}))
    seeds = {seed for fixture in rows for seed in fixture.stored_state.seeds}
    stored = StageData(stage, list(stage.seeds.filter(seed__in=seeds)))
    for fixture in rows:
        (stored.fixtures if fixture.pk in pks else stored.neighbours)[fixture.key] = fixture
    _add_matches(stored, Side.objects.filter(match__fixture__in=pks))
    return stored


def _add_matches(stored: StageData, sides: QuerySet[Side]) -> None:
    fixtures = {fixture.pk: fixture for fixture in stored.fixtures.values()}
    seed_of = {row.entrant_id: row.seed for row in stored.seeds}
    matches: dict[tuple[Any, ...], list[list[Any]]] = defaultdict(list)
    format_, from_totals = stored.stage.format, set()
    if format_.mixes:
        typed = sides.filter(match__rounds__current__final_totals=True)
        from_totals = set(typed.values_list("match", flat=True))
    of_match = ("fixture", "status", "pk", "public_id", "rounds_played", "cut", "finished_at")
    sides = sides.order_by("match", "position")
    of_side = ("entrant", "partner", "place", "scored_place", "total", "withdrawn")
    for row in sides.values_list(*(f"match__{name}" for name in of_match), *of_side):
        entrant, partner, *result = row[len(of_match) :]
        own = [entrant, partner] if partner else [entrant]
        matches[row[: len(of_match)]] += [[each, *result] for each in own]

    for (fixture, status, pk, public_id, rounds, cut, finished_at), rows in matches.items():
        entrants, places, scored, totals, withdrawn = zip(*rows, strict=True)
        seeds = tuple(seed_of.get(entrant, NO_SEED) for entrant in entrants)
        gone = frozenset(seed for seed, left in zip(seeds, withdrawn, strict=True) if left)
        places, ruled = (scored, places) if all(scored) else (places if all(places) else (), ())
        match = StoredMatch(
            pk,
            public_id,
            rounds,
            cut,
            finished_at,
            seeds,
            places,
            totals,
            gone,
            ruled,
            format_.side_size,
            pk in from_totals,
        )
        if fixture not in fixtures:
            continue
        if status != Match.Status.VOID:
            stored.matches[fixtures[fixture].key] = match
        elif rounds:
            stored.void_matches.setdefault(fixtures[fixture].key, []).append(match)
