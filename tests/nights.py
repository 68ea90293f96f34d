"""Club nights, for tests."""

from uuid import uuid4

from splinkscore.services.matches.sheets import enter_totals
from splinkscore.services.nights.setup import NightSetup
from splinkscore.services.nights.starting import start_night
from tests import factories as f
from tests.mixers import BY

PEOPLE = [
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lou",
    "Max",
    "Nia",
    "Oz",
]


def start(club, count=8, **setup):
    return start_night(club, PEOPLE[:count], NightSetup(**setup), **BY)


def score(match):
    """The first side gets the highest total."""
    most = 40 if match.game.lowest_wins else 110
    totals = [most - 5 * at for at in range(len(match.shape))]
    enter_totals(match, totals, submission=str(uuid4()), **BY)


def play_round(night):
    for match in f.matches_of(night, status="playing"):
        score(match)
    night.refresh_from_db()
