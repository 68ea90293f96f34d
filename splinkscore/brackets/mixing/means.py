"""A mixer's standings: each player earns their side's score, and the mean for a round decides."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.records import EntrantRecord, Exact, Records, divide
from splinkscore.brackets.standings import Standing, rank
from splinkscore.brackets.states import FixtureState, ResultKind


def mean_records(count: int, states: FixtureStates, facts: StageFacts) -> dict[int, EntrantRecord]:
    """`points`, `difference` and `strength` are means, so that playing more earns nothing."""
    records = {seed: EntrantRecord() for seed in range(1, count + 1)}
    played = {key: s for key, s in states.items() if s.kind is ResultKind.PLAYED}
    counted = [rounds for key in played if (rounds := facts.results[key].rounds)]
    # A match that was entered as totals alone is taken to be as long as the others.
    usual = divide(sum(counted), len(counted)) if counted else 1
    lengths: dict[int, Exact] = dict.fromkeys(records, 0)
    for key, state in played.items():
        _add_match(records, state, facts.results[key])
        for seed in state.playing:
            lengths[seed] += facts.results[key].rounds or usual
    most = max(record.played for record in records.values())
    # Or they would drop to the bottom only because another table has finished before theirs.
    at_a_table = {seed for state in states.values() if not state.kind for seed in state.playing}
    for seed, record in records.items():
        record.points = record.scored / Fraction(lengths[seed] or 1)
        record.difference /= Fraction(lengths[seed] or 1)
        nearly = record.played + (record.played > 0 and seed in at_a_table)
        record.played_too_few = 2 * nearly < most
    for state in played.values():
        for side, others in _against(state):
            theirs = divide(sum(records[other].points for other in others), len(others))
            for seed in side:
                records[seed].strength += divide(theirs, records[seed].played)
    for state in states.values():
        for seed in state.absent:
            records[seed].absences += 1
    return records


def rank_by_means(
    section: str, records: Records, tiebreaks: Sequence[str], facts: StageFacts
) -> list[Standing]:
    """Those with under half the matches of the most active come after the rest."""
    rows: list[Standing] = []
    tiers = {seed: (each.played_too_few, not each.played) for seed, each in records.items()}
    for tier in sorted(set(tiers.values())):
        seeds, above = [seed for seed in records if tiers[seed] == tier], len(rows)
        for row in rank({section: seeds}, records, tiebreaks, facts):
            rows.append(replace(row, rank=row.rank + above, place=row.place + above))
    return rows


def _against(state: FixtureState) -> list[tuple[Sequence[int], list[int]]]:
    """Each side that played, with all its opponents."""
    sides = [side for side in state.sides if side[0] not in state.absent]
    return [(side, [seed for seed in state.playing if seed not in side]) for side in sides]


def _add_match(records: Records, state: FixtureState, result: MatchResult) -> None:
    totals = dict(zip(result.seeds, result.totals, strict=True))
    places = dict(zip(state.order, state.places, strict=True))
    for side, others in _against(state):
        total, place = totals[side[0]], places[side[0]]
        lead = total - divide(sum(totals[other] for other in others), len(others))
        for record in (records[seed] for seed in side):
            record.fixtures += 1
            record.played += 1
            record.wins += place == 1 < max(places.values())
            record.scored += total
            record.difference += lead
            for other in others:
                ahead = (place < places[other]) - (place > places[other])
                record.against[other] = record.against.get(other, 0) + ahead
