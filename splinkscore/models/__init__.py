"""What is stored. Models read and derive; every write goes through `services`."""

# Everything imported here is for others to import.
# ruff: noqa: F401
# mypy: implicit-reexport

from splinkscore.models.accounts import ApiToken, Invitation, ScorekeeperLink, User
from splinkscore.models.clubs import Club
from splinkscore.models.deals import Attempt, ClubDevice, Deal
from splinkscore.models.device_rounds import DeviceRound
from splinkscore.models.events import Logo, SignUp
from splinkscore.models.fixtures import Fixture, Slot
from splinkscore.models.matches import Match, Seat, Side
from splinkscore.models.mixers import SeatingWish
from splinkscore.models.players import Player, Team, TeamMember
from splinkscore.models.profiles import Appearance, Claim, PlayerAccount, Profile, RoomGuest
from splinkscore.models.records import Checkpoint, Rating, RecordLock, Result
from splinkscore.models.removals import RemovedMatch
from splinkscore.models.rooms import Move, Room, SeatLink
from splinkscore.models.rounds import Amendment, Decision, Receipt, Revision, Round, Score
from splinkscore.models.seasons import Decline, Region, Season, SeasonEvent
from splinkscore.models.stages import Stage, StageSeed
from splinkscore.models.submissions import FormReceipt
from splinkscore.models.tournaments import Entrant, LogEntry, Single, Tournament
from splinkscore.models.venue import Announcement, Dispute, PadPulse
