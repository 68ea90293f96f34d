"""What is stored. Models read and derive; every write goes through `services`."""

from splinkscore.models.accounts import ApiToken, Invitation, ScorekeeperLink, User
from splinkscore.models.fixtures import Fixture, Slot
from splinkscore.models.matches import Match, Seat, Side
from splinkscore.models.players import Player, Team, TeamMember
from splinkscore.models.rooms import Move, Room, SeatLink
from splinkscore.models.rounds import Decision, Receipt, Revision, Round, Score
from splinkscore.models.tournaments import Entrant, Stage, Tournament

__all__ = [
    "ApiToken",
    "Decision",
    "Entrant",
    "Fixture",
    "Invitation",
    "Match",
    "Move",
    "Player",
    "Receipt",
    "Revision",
    "Room",
    "Round",
    "Score",
    "ScorekeeperLink",
    "Seat",
    "SeatLink",
    "Side",
    "Slot",
    "Stage",
    "Team",
    "TeamMember",
    "Tournament",
    "User",
]
