"""Ranking entrants: by points, then by the stage's tiebreaks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import EntrantRecord, Exact, Records, divide
from splinkscore.brackets.seeding import shared_places
from splinkscore.brackets.tiebreaks import (
    ATTENDANCE,
    Tiebreak,
    Values,
    missed_meetings,
    tiebreaks_in_order,
)


@dataclass(frozen=True)
class Standing:
    seed: int
    section: str
    rank: int
    """Within its section, such as a group."""
    place: int
    """Within the stage, if it ended now."""
    decided_by: str | None
    """The key of the last tiebreak that separated it from others on the same points."""
    record: EntrantRecord
    decided_without: tuple[int, ...] = ()
    """The opponents whom that tiebreak left out."""


class _Decision(NamedTuple):
    tiebreak: str | None = None
    without: tuple[int, ...] = ()


def rank(
    sections: Mapping[str, Sequence[int]],
    records: Records,
    tiebreaks: Sequence[str],
    facts: StageFacts,
    *,
    revised: bool = False,
    by_attendance: bool = False,
) -> list[Standing]:
    """Under the `revised` rules, those who never came are last, whatever their points."""
    rules = tiebreaks_in_order(tiebreaks, revised=revised, by_attendance=by_attendance)
    tiers = {seed: _tier(record, revised) for seed, record in records.items()}
    ranked: list[tuple[int, str, int, _Decision]] = []
    for section, seeds in sections.items():
        above = 0
        for tier in _group_equals({seed: -tiers[seed] for seed in seeds}):
            so_far = _Decision(ATTENDANCE if above and not records[tier[0]].left_out else None)
            for same_points in _group_equals({seed: records[seed].points for seed in tier}):
                for tied, decision in _break_tie(same_points, records, rules, facts, so_far):
                    ranked += [(seed, section, above + 1, decision) for seed in tied]
                    above += len(tied)
    if len(sections) == 1:
        places = {seed: at for seed, _, at, _ in ranked}
    else:
        by_lot = "recorded_draw" in tiebreaks and records.keys() <= facts.lots.keys()
        lots = facts.lots if by_lot else {}
        places = shared_places(
            {s: (tiers[s], at, *_per_match(records[s]), lots.get(s, 0)) for s, _, at, _ in ranked}
        )
    return [
        Standing(seed, section, at, places[seed], tiebreak, records[seed], without)
        for seed, section, at, (tiebreak, without) in ranked
    ]


def _tier(record: EntrantRecord, revised: bool) -> int:
    """Lower is better: those who count, then early leavers, then those who never came."""
    return 2 if revised and record.absences and not record.came else int(record.left_out)


def _per_match(record: EntrantRecord) -> tuple[Exact, Exact]:
    """A sort key that can compare entrants from groups of different sizes."""
    points = divide(record.points, record.fixtures or 1)
    return -points, -divide(record.difference, record.played or 1)


def _group_equals(values: Values) -> list[list[int]]:
    """Seeds with equal values together, the highest value first."""
    parts: dict[Exact, list[int]] = {}
    for seed in sorted(values):
        parts.setdefault(values[seed], []).append(seed)
    return [parts[value] for value in sorted(parts, reverse=True)]


def _break_tie(
    tied: list[int],
    records: Records,
    tiebreaks: Mapping[str, Tiebreak],
    facts: StageFacts,
    so_far: _Decision,
) -> Iterator[tuple[list[int], _Decision]]:
    """Best first, each set of seeds that stays tied, with the tiebreak that set it apart."""
    for key, tiebreak in tiebreaks.items() if len(tied) > 1 else ():
        parts = _group_equals(tiebreak.values(tied, records, facts))
        if len(parts) > 1:
            missed = missed_meetings(tied, records) if tiebreak.on_scores else set()
            decision = _Decision(key, tuple(sorted({other for other, _leg in missed})))
            # Those still tied start again: head to head may separate fewer entrants.
            for part in parts:
                yield from _break_tie(part, records, tiebreaks, facts, decision)
            return
    yield tied, so_far
