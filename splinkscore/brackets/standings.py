"""Putting records in order: by points, then by the stage's tiebreaks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from splinkscore.brackets.records import EntrantRecord
from splinkscore.brackets.seeding import shared_places
from splinkscore.brackets.settings import Setting
from splinkscore.i18n import gettext_noop

HEAD_TO_HEAD = "head_to_head"
SCORE_DIFFERENCE = "score_difference"
STRENGTH = "opponents_strength"
LOT = "recorded_draw"

TIEBREAKS = {
    HEAD_TO_HEAD: gettext_noop("Head to head"),
    SCORE_DIFFERENCE: gettext_noop("Score difference"),
    STRENGTH: gettext_noop("Opponents’ strength"),
    LOT: gettext_noop("Recorded draw"),
}

Marks = Mapping[int, Fraction | int]


def tiebreaks_setting(*default: str) -> Setting:
    return Setting(
        key="tiebreaks",
        label=gettext_noop("Tiebreaks"),
        help=gettext_noop("What parts entrants who are level on points, in order."),
        default=default,
        choices=TIEBREAKS,
    )


@dataclass(frozen=True)
class Standing:
    seed: int
    section: str
    rank: int
    """Within its section."""
    place: int
    """Within the stage, if it ended now."""
    decided_by: str | None
    """The key of the last tiebreak that parted it from others on the same points."""
    record: EntrantRecord


def rank(
    sections: Mapping[str, Sequence[int]],
    records: Mapping[int, EntrantRecord],
    tiebreaks: Sequence[str],
    lots: Mapping[int, int],
) -> list[Standing]:
    ranked: list[tuple[int, str, int, str | None]] = []
    for section, seeds in sections.items():
        above = 0
        for same_points in _split({seed: records[seed].points for seed in seeds}):
            for level, rule in _break(same_points, records, tiebreaks, lots, None):
                ranked += [(seed, section, above + 1, rule) for seed in level]
                above += len(level)
    if len(sections) == 1:
        places = {seed: at for seed, _, at, _ in ranked}
    else:
        drawn = lots if LOT in tiebreaks and all(seed in lots for seed in records) else {}
        places = shared_places(
            {seed: (at, *_form(records[seed]), drawn.get(seed, 0)) for seed, _, at, _ in ranked}
        )
    return [
        Standing(seed, section, at, places[seed], rule, records[seed])
        for seed, section, at, rule in ranked
    ]


def _form(record: EntrantRecord) -> tuple[Fraction, Fraction]:
    """By the match, since groups differ in size."""
    return -record.points / (record.fixtures or 1), -record.difference / (record.played or 1)


def _split(marks: Marks) -> list[list[int]]:
    """Seeds with equal marks together, the highest mark first."""
    parts: dict[Fraction | int, list[int]] = {}
    for seed in sorted(marks):
        parts.setdefault(marks[seed], []).append(seed)
    return [parts[mark] for mark in sorted(parts, reverse=True)]


def _break(
    level: list[int],
    records: Mapping[int, EntrantRecord],
    tiebreaks: Sequence[str],
    lots: Mapping[int, int],
    decided_by: str | None,
) -> Iterator[tuple[list[int], str | None]]:
    for rule in tiebreaks if len(level) > 1 else ():
        parts = _split(_marks(rule, level, records, lots))
        if len(parts) > 1:
            # Those still level start again, so that a smaller mini-table can part them.
            for part in parts:
                yield from _break(part, records, tiebreaks, lots, rule)
            return
    yield level, decided_by


def _marks(
    rule: str, level: Sequence[int], records: Mapping[int, EntrantRecord], lots: Mapping[int, int]
) -> Marks:
    """More is better. Empty if the rule cannot be applied."""
    if rule == SCORE_DIFFERENCE:
        return {seed: records[seed].difference for seed in level}
    if rule == STRENGTH:
        return {seed: records[seed].strength for seed in level}
    if rule == LOT:
        return {seed: -lots[seed] for seed in level} if all(s in lots for s in level) else {}
    # A mini-table with matches missing would reward whoever happened to play more of them.
    if not all(other in records[one].against for one, other in combinations(level, 2)):
        return {}
    return {seed: sum(records[seed].against.get(other, 0) for other in level) for seed in level}
