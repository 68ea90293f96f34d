"""Mixers of one-round matches, addressed by seeds."""

from splinkscore.models import Tournament
from splinkscore.rosters import RosterEntry
from splinkscore.services.tournaments import absences
from tests import factories as f

BY = {"author": f.DIRECTOR, "confirm": True}


def mixer(size, *, options=None, started=True, organiser=None, table_count=None, **settings):
    return f.TournamentFactory(
        size=size,
        team_size=1,
        options=options or {"round_limit": 1},
        stages=[f.stage("mixer", **settings)],
        started=started,
        table_count=table_count,
        **({"organiser": organiser} if organiser else {}),
    )


def seats(match):
    return [entrant.seed for side in match.sides.all() for entrant in (side.entrant, side.partner)]


def in_play(night):
    return f.matches_of(night, status="playing")


def seated(night):
    return {seed for match in in_play(night) for seed in seats(match)}


def score(match, *sides):
    """A round in which each side scores this much."""
    return f.record(match, *(pair for side in sides for pair in ((side, 0), (0, 0))), confirm=True)


def play_round(night):
    for match in in_play(night):
        score(match, *(20 - 5 * at for at in range(len(match.shape))))


def arrive(night, name):
    return absences.enter_now(night, [RosterEntry((name,))], **BY)[0]


def status(night):
    return Tournament.objects.get(pk=night.pk).status
