"""Ranking entrants: by points, then by the stage's tiebreaks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import EntrantRecord, Exact, Records, divide
from splinkscore.brackets.seeding import shared_places
from splinkscore.brackets.tiebreaks import Values, get_tiebreak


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


def rank(
    sections: Mapping[str, Sequence[int]],
    records: Records,
    tiebreaks: Sequence[str],
    facts: StageFacts,
) -> list[Standing]:
    ranked: list[tuple[int, str, int, str | None]] = []
    for section, seeds in sections.items():
        above = 0
        for same_points in _group_equals({seed: records[seed].points for seed in seeds}):
            for tied, key in _break_tie(same_points, records, tiebreaks, facts, None):
                ranked += [(seed, section, above + 1, key) for seed in tied]
                above += len(tied)
    if len(sections) == 1:
        places = {seed: at for seed, _, at, _ in ranked}
    else:
        by_lot = "recorded_draw" in tiebreaks and records.keys() <= facts.lots.keys()
        lots = facts.lots if by_lot else {}
        places = shared_places(
            {seed: (at, *_per_match(records[seed]), lots.get(seed, 0)) for seed, _, at, _ in ranked}
        )
    return [
        Standing(seed, section, at, places[seed], key, records[seed])
        for seed, section, at, key in ranked
    ]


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
    tiebreaks: Sequence[str],
    facts: StageFacts,
    decided_by: str | None,
) -> Iterator[tuple[list[int], str | None]]:
    """Best first, each set of seeds that stays tied, with the tiebreak that set it apart."""
    for key in tiebreaks if len(tied) > 1 else ():
        parts = _group_equals(get_tiebreak(key).values(tied, records, facts))
        if len(parts) > 1:
            # Those still tied start again: head to head may separate fewer entrants.
            for part in parts:
                yield from _break_tie(part, records, tiebreaks, facts, key)
            return
    yield tied, decided_by
