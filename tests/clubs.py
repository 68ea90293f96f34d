"""Clubs and their matches, for tests."""

from splinkscore.games import get_game
from splinkscore.queries.clubs.highlights import highlights
from splinkscore.rosters import RosterEntry
from splinkscore.services.clubs.setup import create_club
from splinkscore.services.players import records
from tests import factories as f

FAMILY = ["Ann", "Bo", "Cy", "Di", "Gran"]


def family(**how):
    return create_club("The Quibbles", FAMILY, **how)


def start(club, line_up, **how):
    """`line_up` is like "Ann Bo v Cy Di"."""
    sides = [RosterEntry(tuple(side.split())) for side in line_up.split(" v ")]
    return f.MatchFactory(sides=sides, club=club, options={"target": 30}, **how)


def play(club, line_up, **how):
    """The first side wins."""
    return f.win(start(club, line_up, **how))


def person(club, name):
    return club.people.get(name=name)


def shown(club):
    records.catch_up()
    return highlights(club, get_game("splink"))


def tallies(club):
    """Matches and wins, for each who has played."""
    return {s.person.name: (s.matches, s.wins) for s in shown(club).all_time if s.matches}
