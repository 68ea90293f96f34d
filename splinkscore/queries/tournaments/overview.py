"""A tournament as all its live pages see it, kept in memory and brought up to date by what changed.

A round or a result costs the reading of the fixtures that it touched, once, however many pages are
open. Only a change of `Tournament.layout_version`, such as a draw, has it read whole.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache, partial
from threading import Lock
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.graph import FixturePlan
from splinkscore.brackets.states import FixtureKey, FixtureState
from splinkscore.models import Fixture, Stage, StageSeed, Tournament
from splinkscore.models.fixtures import stored_plan
from splinkscore.options import RawOptions
from splinkscore.queries.tournaments.entrants import EntrantLine, champions, entrant_lines, lines_of
from splinkscore.queries.tournaments.find_me import NextMatches
from splinkscore.queries.tournaments.fixtures import Card, load_cards
from splinkscore.queries.tournaments.names import NameIndex
from splinkscore.queries.tournaments.notices import (
    Announced,
    DisputeLine,
    announcement_of,
    disputes_of,
)
from splinkscore.queries.tournaments.places import Places, places_in
from splinkscore.queries.tournaments.stages import Group, StageView, all_cards, groups_of
from splinkscore.storage.reading import one_moment

TOURNAMENTS_KEPT = 32


class Row(NamedTuple):
    stage: int
    state: FixtureState
    card: Card | None
    """None for a fixture that is never shown."""
    plan: FixturePlan
    status: str
    options: RawOptions
    """The match options that were set for this fixture alone."""


@dataclass(frozen=True, eq=False)
class Overview:
    """Threads share it, so nothing in it is ever changed."""

    tournament: Tournament
    entrants: Mapping[int, EntrantLine]
    """By primary key, in seed order."""
    names: NameIndex
    stages: Sequence[Stage]
    seeds: Mapping[int, Sequence[StageSeed]]
    rows: Mapping[int, Row]
    """Every fixture by primary key, in playing order. Drafts are among them."""
    views: Sequence[StageView]
    """The stages that have published fixtures."""
    moved_at: int
    """The last version that changed more than the scores of matches in play."""
    places: Places = field(default_factory=Places)
    announcement: Announced | None = None
    disputes: Sequence[DisputeLine] = ()

    @property
    def version(self) -> int:
        return self.tournament.version

    @cached_property
    def cards(self) -> list[Card]:
        return all_cards(self.views)

    @cached_property
    def called(self) -> list[Card]:
        """By table, and then those that are played online."""
        called = (card for card in self.cards if card.fixture_status == Fixture.Status.CALLED)
        return sorted(called, key=lambda card: (card.table is None, card.table))

    @cached_property
    def queued(self) -> list[Card]:
        return [card for card in self.cards if card.fixture_status == Fixture.Status.QUEUED]

    @cached_property
    def entrant_pks(self) -> dict[str, int]:
        return {line.public_id: pk for pk, line in self.entrants.items()}

    @cached_property
    def open_disputes(self) -> list[DisputeLine]:
        """A correction may have replaced a match since they were read."""
        cards = ((d, self.rows[d.fixture].card) for d in self.disputes if not d.settled)
        return [dispute for dispute, card in cards if card and card.match == dispute.match]

    @cached_property
    def champions(self) -> list[EntrantLine]:
        return champions(list(self.entrants.values()))

    @cached_property
    def next_matches(self) -> NextMatches:
        return NextMatches(self.entrants, self.cards, rough=True)

    def search(self, cards: Sequence[Card], typed: str) -> Sequence[Card]:
        """The cards of the entrants who are found, and those of "12", "match 12" or "table 12"."""
        if not typed.strip():
            return cards
        found = set(self.names.find(typed))
        *label, number = typed.casefold().split()
        by_match = label in ([], _("Match").casefold().split())
        by_table = label in ([], _("Table").casefold().split())
        return [
            card
            for card in cards
            if (by_match and number == str(card.number))
            or (by_table and number == str(card.table))
            or any(entrant.pk in found for entrant in card.entrants)
        ]

    def unchanged_since(self, version: int, cards: Collection[Card]) -> bool:
        """Whether only scores have changed, and none on these cards."""
        return self.moved_at <= version and all(self.rows[card.pk].card is card for card in cards)


@dataclass
class _Kept:
    lock: Lock = field(default_factory=Lock)
    overview: Overview | None = None


@lru_cache(TOURNAMENTS_KEPT)
def _kept(_public_id: str) -> _Kept:
    return _Kept()


def overview_of(public_id: str) -> Overview:
    """As it is now. One query, if nothing has changed."""
    kept = _kept(public_id)
    with kept.lock, one_moment():
        old, tournament = (
            kept.overview,
            Tournament.objects.get(public_id=public_id, places_only=False),
        )
        if old is None or not tournament.layout_version <= old.version <= tournament.version:
            old = read_overview(tournament)
        kept.overview = old if old.version == tournament.version else _catch_up(old, tournament)
        return kept.overview


def read_overview(tournament: Tournament) -> Overview:
    entrants = {line.pk: line for line in entrant_lines(tournament)}
    stages = list(tournament.stages.all())
    seeds = {stage.pk: list(stage.seeds.all()) for stage in stages}
    rows = _rows(Fixture.objects.filter(stage__in=stages).order_by("stage__position", "pk"))
    names = NameIndex(entrants.values())
    bare = Overview(tournament, entrants, names, stages, seeds, rows, (), tournament.version)
    views = [view for stage in stages if (view := _view(bare, stage)).cards]
    bare = replace(bare, announcement=announcement_of(tournament), disputes=disputes_of(tournament))
    return replace(bare, views=views, places=places_in(tournament))


def _catch_up(old: Overview, tournament: Tournament) -> Overview:
    fixtures = Fixture.objects.filter(stage__in=old.stages, version__gt=old.version)
    results, new = tournament.standings_version > old.version, replace(old, tournament=tournament)
    if results or (changed := _with_new_scores(old.rows, fixtures)) is None:
        changed = _rows(fixtures)
        # A result gives a place to those in its fixtures, or takes it from those who were.
        rows = [*changed.values(), *(old.rows[pk] for pk in changed)]
        touched = {line.pk for row in rows if row.card for line in row.card.entrants}
        lines = {line.pk: line for line in lines_of(tournament.entrants.filter(pk__in=touched))}
        new = replace(new, entrants={**old.entrants, **lines}, moved_at=tournament.version)
    new = replace(new, rows={**old.rows, **changed})
    stages, views = {row.stage for row in changed.values()}, []
    for view in old.views:
        if view.stage.pk in stages:
            fresh = _view(new, view.stage)
            view = fresh if results else replace(fresh, standings=view.standings)
        views.append(view)
    return replace(new, views=views)


def _rows(fixtures: QuerySet[Fixture]) -> dict[int, Row]:
    cards = {card.pk: card for card in load_cards(fixtures)}
    rows = {}
    fields = ("pk", "stage", "state", "status", "options", "sources", *FixtureKey._fields)
    for pk, stage, stored, status, options, sources, *key in fixtures.values_list(*fields):
        plan = stored_plan(FixtureKey(*key), sources)
        state = FixtureState.from_json(stored or {})
        rows[pk] = Row(stage, state, cards.get(pk), plan, status, options)
    return rows


def _with_new_scores(rows: Mapping[int, Row], fixtures: QuerySet[Fixture]) -> dict[int, Row] | None:
    """Most changes are a round in an open match, which one query can follow. None for any other."""
    changed: dict[int, Row] = {}
    for pk, status, table, match, rounds, entrant, total in fixtures.values_list(
        *("pk", "status", "table", "matches__public_id", "matches__rounds_played"),
        *("matches__sides__entrant", "matches__sides__total"),
    ):
        row = changed.get(pk, rows[pk])
        if not (card := row.card) or not card.is_open:
            return None
        if (card.fixture_status, card.table, card.match) != (status, table, match):
            return None
        slots = tuple(
            slot._replace(total=total if rounds else None)
            if any(line.pk == entrant for line in slot.entrants)
            else slot
            for slot in card.slots
        )
        changed[pk] = row._replace(card=card._replace(rounds=rounds, slots=slots))
    return changed


def _view(overview: Overview, stage: Stage) -> StageView:
    shown = [
        (card, state)
        for pk, state, card, *_rest in overview.rows.values()
        if pk == stage.pk and card and not card.draft
    ]
    later = overview.stages[stage.number : stage.number + 1]
    through = {
        row.entrant_id
        for following in later
        if any(
            r.stage == following.pk and r.card and not r.card.draft for r in overview.rows.values()
        )
        for row in overview.seeds[following.pk]
    }
    seeds, entrants = overview.seeds[stage.pk], overview.entrants
    standings = cache(partial(_standings, stage, shown, seeds, entrants, through))
    return StageView(stage, [card for card, _state in shown], standings)


def _standings(
    stage: Stage,
    shown: Sequence[tuple[Card, FixtureState]],
    seeds: Sequence[StageSeed],
    entrants: Mapping[int, EntrantLine],
    through: set[int],
) -> list[Group]:
    """The cards have the totals, so no match is read for this."""
    results = {}
    for card, state in shown:
        if card.result:
            totals = tuple(slot.total or 0 for slot in card.slots for _line in slot.entrants)
            results[card.key] = MatchResult(state.seeds, state.places, totals, card.known_rounds)
    lots = {row.seed: row.lot for row in seeds if row.lot}
    left = {row.seed: {FixtureKey(*key) for key in row.behind} for row in seeds if row.withdrawal}
    facts = StageFacts(
        results, withdrawn=left, lots=lots, lowest_wins=stage.tournament.game.lowest_wins
    )
    lines = [entrants[row.entrant_id] for row in seeds]
    return groups_of(stage, {card.key: state for card, state in shown}, facts, lines, through)
