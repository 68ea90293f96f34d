"""What is stored. Models read and derive; every write goes through `services`."""

from splinkscore.models.accounts import ApiToken, Invitation, ScorekeeperLink, User
from splinkscore.models.fixtures import Fixture, Slot
from splinkscore.models.matches import Match, Seat, Side
from splinkscore.models.players import Player, Team, TeamMember
from splinkscore.models.profiles import Appearance, Claim, PlayerAccount, Profile, RoomGuest
from splinkscore.models.records import Checkpoint, Rating, RecordLock, Result
from splinkscore.models.removals import RemovedMatch
from splinkscore.models.rooms import Move, Room, SeatLink
from splinkscore.models.rounds import Decision, Receipt, Revision, Round, Score
from splinkscore.models.seasons import Decline, Region, Season, SeasonEvent
from splinkscore.models.stages import Stage, StageSeed
from splinkscore.models.submissions import FormReceipt
from splinkscore.models.tournaments import Entrant, LogEntry, Single, Tournament

__all__ = [
    "ApiToken",
    "Appearance",
    "Checkpoint",
    "Claim",
    "Decision",
    "Decline",
    "Entrant",
    "Fixture",
    "FormReceipt",
    "Invitation",
    "LogEntry",
    "Match",
    "Move",
    "Player",
    "PlayerAccount",
    "Profile",
    "Rating",
    "Receipt",
    "RecordLock",
    "Region",
    "RemovedMatch",
    "Result",
    "Revision",
    "Room",
    "RoomGuest",
    "Round",
    "Score",
    "ScorekeeperLink",
    "Season",
    "SeasonEvent",
    "Seat",
    "SeatLink",
    "Side",
    "Single",
    "Slot",
    "Stage",
    "StageSeed",
    "Team",
    "TeamMember",
    "Tournament",
    "User",
]
