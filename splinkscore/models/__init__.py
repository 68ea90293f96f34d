"""What is stored. Models read and derive; every write goes through `services`."""

from splinkscore.models.accounts import ApiToken, Invitation, ScorekeeperLink, User
from splinkscore.models.fixtures import Fixture, Slot
from splinkscore.models.matches import Match, Seat, Side
from splinkscore.models.players import Player, Team, TeamMember
from splinkscore.models.rounds import Receipt, Revision, Round, Score
from splinkscore.models.tournaments import Entrant, Stage, Tournament

__all__ = [
    "ApiToken",
    "Entrant",
    "Fixture",
    "Invitation",
    "Match",
    "Player",
    "Receipt",
    "Revision",
    "Round",
    "Score",
    "ScorekeeperLink",
    "Seat",
    "Side",
    "Slot",
    "Stage",
    "Team",
    "TeamMember",
    "Tournament",
    "User",
]
