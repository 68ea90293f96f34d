"""Bots as entrants, and the fixtures that they play by themselves."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import count

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.games import simulation
from splinkscore.games.game import Game
from splinkscore.models import Match, Player, Seat, SeatLink, Tournament
from splinkscore.rosters import RosterEntry
from splinkscore.services import quick_sql
from splinkscore.services.rooms import lifecycle
from splinkscore.services.rooms.rounds import record_played_round
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.entrants import add_entrants
from splinkscore.services.tournaments.setup import Rules, StageSpec, create_tournament

NAMES = (
    *("Bolt", "Pixel", "Gizmo", "Sprocket", "Widget", "Turbo", "Chip", "Dynamo", "Ratchet"),
    *("Servo", "Blip", "Cog", "Zippy", "Rivet", "Fuse", "Gadget"),
)
CLAIM = timedelta(seconds=10)
CUP_LEVELS = (3, 3, 2, 2, 2, 1, 1)
"""The levels of seeds 2 to 8. The person is top seed, and so meets the weakest bot first."""


def bot_names(taken: Iterable[str]) -> Iterator[str]:
    used = set(taken)
    for suffix in count(1):
        names = (f"{name} Bot" if suffix == 1 else f"{name} Bot {suffix}" for name in NAMES)
        yield from (name for name in names if name not in used)


@transaction.atomic
def enter_bots(tournament: Tournament, levels: Iterable[int]) -> None:
    """One entrant for each level given."""
    if tournament.club_id:
        raise Conflict(_("A club’s night is for its own people, so it takes no bots."))
    entered = Player.objects.filter(memberships__team__entrants__tournament=tournament)
    names, levels = bot_names(entered.values_list("name", flat=True)), list(levels)
    entries = [
        RosterEntry(tuple(next(names) for _seat in range(tournament.team_size))) for _n in levels
    ]
    entrants = add_entrants(tournament, entries, confirm=True)
    for level in set(levels):
        teams = [e.team_id for e, its in zip(entrants, levels, strict=True) if its == level]
        Player.objects.filter(memberships__team__in=teams).update(bot_level=level)


@transaction.atomic
def start_bot_cup(game: Game, name: str) -> SeatLink:
    """An unlisted knockout for one person, against bots that get better as it goes on."""
    option = game.get_length_option()
    tournament = create_tournament(
        None,
        game,
        {"name": _("The Bot Cup"), "date": timezone.localdate(), "listed": False},
        Rules(team_size=1, options={option.key: option.suggestions[0]}, stages=[StageSpec()]),
        entrants=[RosterEntry((name,))],
    )
    player = tournament.entrants.get().team.players[0]
    enter_bots(tournament, CUP_LEVELS)
    lifecycle.set_online(tournament, True)
    start_tournament(tournament)
    return lifecycle.seat_links(tournament, [player])[0]


def play_for_bots() -> bool:
    """Play one round of a fixture that has only bots in it. False if there is none."""
    if not quick_sql.any_exists(_between_bots):
        return False
    now = timezone.now()
    free = _between_bots().filter(Q(claimed_until=None) | Q(claimed_until__lt=now))
    pk = free.order_by("pk").values_list("pk", flat=True).first()
    if pk is None:
        return False
    # The claim stops two processes from doing the same work. Even if both do, it counts once.
    if free.filter(pk=pk).update(claimed_until=now + CLAIM):
        _play_round(Match.objects.with_scores().get(pk=pk))
        Match.objects.filter(pk=pk).update(claimed_until=None)
    return True


def _between_bots() -> QuerySet[Match]:
    people = Seat.objects.filter(side__match=OuterRef("pk"), side__withdrawn=False).filter(
        player__bot_level=None
    )
    open_ = [Match.Status.PLAYING, Match.Status.TIEBREAK]
    return Match.objects.filter(~Exists(people), status__in=open_, fixture__isnull=False)


def _play_round(match: Match) -> None:
    number, sitting_out = match.rounds_played + 1, match.sitting_out
    seats = [seat for seat in match.seats if seat.position not in sitting_out]
    shape = match.shape[: len(seats) // match.shape[0]]
    players = [
        simulation.SimulatedPlayer(seat.player.bot_level or match.game.usual_bot) for seat in seats
    ]
    seed = f"{match.score_key}/{number}/{match.version}"
    played = simulation.play_round(match.game, match.options, shape, seed, players, number=number)
    counted = dict(zip((seat.position for seat in seats), played.facts, strict=True))
    facts = [counted.get(seat.position, {}) for seat in match.seats]
    record_played_round(match, number, facts, seed)
