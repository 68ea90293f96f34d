"""Starting casual matches, and saying who sits in a match."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.games.game import Game, by_side
from splinkscore.models import Club, Match, Player, Seat, Side, Team, User
from splinkscore.options import RawOptions
from splinkscore.rosters import RosterEntry, chosen_in
from splinkscore.services.clubs.seats import seat_people
from splinkscore.services.live_updates import announce_match
from splinkscore.services.locks import lock_match
from splinkscore.services.matches.head_starts import check_head_starts
from splinkscore.services.matches.names import rename_side
from splinkscore.services.matches.seating import NewMatch, save_matches
from splinkscore.services.players import links
from splinkscore.services.players.teams import create_teams
from splinkscore.services.submissions import creation_key


def start_match(
    game: Game,
    options: RawOptions,
    sides: Sequence[RosterEntry],
    *,
    symbols: Sequence[str] | None = None,
    head_starts: Sequence[int] | None = None,
    levels: Sequence[int | None] = (),
    owner: User | None = None,
    club: Club | None = None,
    submission: str | None = None,
    is_demo: bool = False,
) -> Match:
    game.check_shape([len(side.players) for side in sides])
    match = Match(
        game_key=game.key,
        options=game.clean_options(options),
        owner=owner,
        club=club,
        submission=creation_key(owner, submission),
        is_demo=is_demo,
    )
    head_starts = [0] * len(sides) if head_starts is None else head_starts
    check_head_starts(match, len(sides), head_starts)
    try:
        with transaction.atomic():
            links.lock_people(chosen_in(sides))
            links.check_once(chosen_in(sides))
            teams = create_teams(sides, is_demo=is_demo)
            if any(levels):
                _save_levels(teams, levels)
            save_matches([NewMatch(match, list(map(_side, teams, head_starts)), symbols)])
            seat_people(match)
    except IntegrityError:
        if match.submission is None:
            raise
        return Match.objects.get(submission=match.submission)
    return match


def _save_levels(teams: Sequence[Team], levels: Sequence[int | None]) -> None:
    players = [player for team in teams for player in team.players]
    for player, level in zip(players, levels, strict=True):
        player.level = level
    Player.objects.bulk_update(players, ["level"])


def _side(team: Team, head_start: int) -> Side:
    return Side(team=team, head_start=head_start, total=head_start)


def _head_start_again(side: Side) -> int:
    """Not one that made up for missed rounds, or that the target has since come down to."""
    goal = side.match.game.scoring.goal(side.match.options)
    return 0 if side.joined_after or (goal and side.head_start >= goal) else side.head_start


@transaction.atomic
def rematch(match: Match) -> Match:
    """The sides that stayed play again, on the same terms. All get one match until it ends."""
    match = lock_match(match)
    if match.fixture_id:
        raise Conflict(_("A tournament match has no rematch."))
    latest = match
    while later := Match.objects.select_for_update().filter(rematch_of=latest).first():
        latest = later
    if latest != match and latest.status != Match.Status.FINISHED:
        return latest
    again = Match(
        game_key=match.game_key,
        options=match.options,
        owner_id=match.owner_id,
        club_id=match.club_id,
        is_demo=match.is_demo,
        rematch_of=latest,
    )
    stayed = [side for side in match.sides.all() if not side.withdrawn]
    playing = stayed if len(stayed) > 1 else list(match.sides.all())
    sides = [_side(side.team, _head_start_again(side)) for side in playing]
    symbols = [seat.symbol for side in playing for seat in side.seats.all()]
    save_matches([NewMatch(again, sides, symbols if match.game.has_symbols else None)])
    seat_people(again, strict=False)
    announce_match(latest)
    return again


@transaction.atomic
def edit_players(match: Match, symbols: Sequence[str], names: Sequence[str] | None = None) -> None:
    """Change who holds which deck and, in a casual match, mend names."""
    match = lock_match(match)
    seats = match.seats
    for sitter, symbol in zip(seats, match.game.clean_symbols(len(seats), symbols), strict=True):
        sitter.symbol = symbol
    Seat.objects.bulk_update(seats, ["symbol"])
    if names is not None:
        if match.fixture_id:
            raise Conflict(_("In a tournament, the organiser changes names."))
        for side, players in zip(match.sides.all(), by_side(match.shape, names), strict=True):
            rename_side(side, players)
        seat_people(match)
    announce_match(match)
