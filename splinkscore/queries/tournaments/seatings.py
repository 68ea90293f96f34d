"""A mixer's seatings: who sits out now, who is to rest, and who sits where next."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Max

from splinkscore.brackets.graph import rounds_drawn
from splinkscore.brackets.mixing.history import pairs_at
from splinkscore.models import Fixture, Stage, Tournament
from splinkscore.queries.tournaments.entrants import EntrantLine, entrant_lines
from splinkscore.queries.tournaments.names import NameIndex
from splinkscore.queries.tournaments.stage_data import load_stage_data
from splinkscore.storage.reading import one_moment

Pair = tuple[EntrantLine, EntrantLine]


class Seating(NamedTuple):
    round: int
    tables: list[list[Pair]]
    sitting_out: list[EntrantLine]
    """Everyone who is here and has no seat."""
    resting: list[EntrantLine]
    """Those of them who asked to."""


class Seatings(NamedTuple):
    now: Seating | None = None
    next: Seating | None = None
    """As it stands. Comings and goings change it, and so do results unless it is for variety."""


class MixerPlayer(NamedTuple):
    entrant: EntrantLine
    level: int | None
    rests: list[int]
    """Of the round in play and the next, those that they have asked to sit out."""


def mixer_of(tournament: Tournament) -> Stage | None:
    stage = tournament.stages.first()
    return stage if stage and stage.format.mixes else None


@one_moment()
def seatings(tournament: Tournament, *, reveal: bool = False) -> Seatings:
    """Both are None unless it is a mixer in play. Drafts are included, so this is for its staff."""
    stage = mixer_of(tournament)
    if stage is None or stage.status != Stage.Status.PLAYING:
        return Seatings()
    stored = load_stage_data(stage)
    facts, by_pk = (
        stored.facts,
        {line.pk: line for line in entrant_lines(tournament, reveal=reveal)},
    )
    states, lines = stored.draw.states(facts), {r.seed: by_pk[r.entrant_id] for r in stored.seeds}

    def seating(number: int, tables: Sequence[Sequence[int]]) -> Seating:
        seated = {seed for table in tables for seed in table}
        out = [seed for seed in lines if seed not in seated and seed not in facts.withdrawn]
        return Seating(
            number,
            [[(lines[one], lines[other]) for one, other in pairs_at(table)] for table in tables],
            [lines[seed] for seed in out],
            [lines[seed] for seed in out if number in facts.wishes.rests.get(seed, ())],
        )

    number = rounds_drawn(states)
    now = seating(number, [state.seeds for key, state in states.items() if key.round == number])
    plans = stage.format.next_round(stage.size, stage.settings, states, facts)
    tables = [[seed for seed in plan.sources if isinstance(seed, int)] for plan in plans]
    return Seatings(now, seating(number + 1, tables) if tables else None)


def players_of(tournament: Tournament) -> list[MixerPlayer]:
    """In alphabetical order."""
    lines = {line.pk: line for line in entrant_lines(tournament)}
    player = "team__members__player"
    rows = tournament.entrants.values_list(
        "pk", f"{player}__level", f"{player}__appearance__profile__level", "stage_seeds__rests"
    )
    fixtures = Fixture.objects.filter(stage__tournament=tournament)
    latest = fixtures.aggregate(latest=Max("round"))["latest"] or 0
    found = {
        pk: MixerPlayer(lines[pk], own or club, [n for n in rests or () if n >= latest])
        for pk, own, club, rests in rows
    }
    return [found[pk] for pk in NameIndex(lines.values()).find("")]
