"""Changing a casual match between rounds: who is in it, its length and its head starts.

Like rounds, each takes a `submission` id and asks before it costs anything. No change makes a
round that was played stop counting: at the earliest, the match ends after its latest round.
"""

from collections.abc import Sequence
from typing import Literal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Amendment, Appearance, Match, Seat, Side
from splinkscore.options import Options, RawOptions
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.clubs.seats import seat_people
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_match
from splinkscore.services.matches.head_starts import check_head_start, check_head_starts
from splinkscore.services.matches.names import same_name_questions
from splinkscore.services.matches.totals import recount
from splinkscore.services.players import links
from splinkscore.services.players.teams import create_teams
from splinkscore.services.submissions import is_resend

Kind = Amendment.Kind


@transaction.atomic
def add_side(
    match: Match,
    entry: RosterEntry,
    head_start: int | Literal["lowest"] = 0,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
) -> None:
    links.lock_people(entry.people)
    match = _lock(match)
    if is_resend(match, submission, [Kind.JOINED, entry.players, entry.team, head_start]):
        return
    if match.status != Match.Status.PLAYING:
        raise Conflict(_("This match has had its last round. Make it longer first, to play on."))
    match.game.check_shape([*match.shape, len(entry.players)])
    if head_start == "lowest":
        head_start = min(side.total for side in match.sides.all() if not side.withdrawn)
    else:
        check_head_start(match, head_start)
    seats = match.seats
    seated = Appearance.objects.filter(player__seats__in=seats).values_list("profile", flat=True)
    links.check_once([*entry.people, *seated] if any(entry.people) else [])
    [team] = create_teams([entry], is_demo=match.is_demo)
    side = Side.objects.create(
        match=match,
        position=len(match.shape),
        team=team,
        head_start=head_start,
        joined_after=match.rounds_played,
    )
    free = (key for key in match.game.symbols if all(seat.symbol != key for seat in seats))
    Seat.objects.bulk_create(
        Seat(side=side, position=position, player=player, symbol=next(free))
        for position, player in enumerate(team.players, len(seats))
    )
    seat_people(match)
    _note(match, Kind.JOINED, author, side, after=head_start)
    names = [seat.player.name for seat in seats]
    twins = same_name_questions([*names, *entry.players], before=names) if author.in_person else []
    require_confirmation(twins + _follow(match, author), confirm)


@transaction.atomic
def leave(
    match: Match, position: int, *, submission: str, author: Author, confirm: bool = False
) -> None:
    match = _lock(match)
    if is_resend(match, submission, [Kind.LEFT, position]):
        return
    side = _side(match, position)
    if side.withdrawn:
        return
    if match.status == Match.Status.FINISHED:
        raise Conflict(_("This match is over, so everyone keeps their place."))
    Side.objects.filter(pk=side.pk).update(withdrawn=True)
    _note(match, Kind.LEFT, author, side)
    message = ngettext(
        "%(name)s stays on %(total)d, and is placed below all who play on.",
        "%(name)s stay on %(total)d, and are placed below all who play on.",
        match.shape[position],
    )
    cost = message % {"name": side.name, "total": side.total}
    require_confirmation([cost, *_follow(match, author)], confirm)


@transaction.atomic
def come_back(
    match: Match, position: int, *, submission: str, author: Author, confirm: bool = False
) -> None:
    match = _lock(match)
    if is_resend(match, submission, [Kind.CAME_BACK, position]):
        return
    side = _side(match, position)
    if side.withdrawn:
        Side.objects.filter(pk=side.pk).update(withdrawn=False)
        _note(match, Kind.CAME_BACK, author, side)
        require_confirmation(_follow(match, author), confirm)


@transaction.atomic
def change_terms(
    match: Match,
    options: RawOptions,
    head_starts: Sequence[int] | None = None,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
) -> None:
    """Options that are left out keep their values. A finished match may play on."""
    match = _lock(match)
    if is_resend(match, submission, [Kind.OPTIONS, options, head_starts]):
        return
    losses = _change_options(match, match.game.clean_options(match.options | dict(options)), author)
    if head_starts is not None:
        check_head_starts(match, len(match.shape), head_starts, kept=match.head_starts)
        for side, head_start in zip(match.sides.all(), head_starts, strict=True):
            if head_start != side.head_start:
                Side.objects.filter(pk=side.pk).update(head_start=head_start)
                _note(match, Kind.HEAD_START, author, side, side.head_start, head_start)
    require_confirmation(losses + _follow(match, author), confirm)


def _change_options(match: Match, new: Options, author: Author) -> list[str]:
    old, scoring = match.options, match.game.scoring
    if new == old:
        return []
    if scoring.limits(new) != scoring.limits(old) and match.rounds.exists():
        raise Conflict(_("That would change how rounds are scored, and some are entered already."))
    last = scoring.last_round(new)
    if last and last != scoring.last_round(old) and last < match.rounds_played:
        message = _("%d rounds have been played. To have fewer, undo the last one first.")
        raise InvalidInput(Problem(message % match.rounds_played, "options"))
    match.options = new
    match.save(update_fields=["options"])
    _note(match, Kind.OPTIONS, author, before=old, after=new)
    if match.stopped_after and (last, scoring.goal(new)) != (
        scoring.last_round(old),
        scoring.goal(old),
    ):
        match.decisions.filter(undone_at=None).update(undone_at=timezone.now())
        return [_("The early ending is taken back.")]
    return []


def _lock(match: Match) -> Match:
    match = lock_match(match)
    if not match.amendable:
        raise Conflict(_("Only a casual match that is scored on a pad can be changed like this."))
    return match


def _side(match: Match, position: int) -> Side:
    sides = list(match.sides.all())
    if not 0 <= position < len(sides):
        raise InvalidInput(_("This match’s sides are numbered from 0 to %d.") % (len(sides) - 1))
    return sides[position]


def _note(
    match: Match,
    kind: str,
    author: Author,
    side: Side | None = None,
    before: object = None,
    after: object = None,
) -> None:
    match.amendments.create(
        kind=kind,
        side=side,
        before=before,
        after=after,
        rounds_played=match.rounds_played,
        author=author.label,
    )
    Match.objects.filter(pk=match.pk).update(amended_after=match.rounds_played)


def _follow(before: Match, author: Author) -> list[str]:
    """Recount the match as it is now stored. Returns what the table should know first."""
    match, losses = lock_match(before), []
    if match.draws and match.outcome().status == Match.Status.PLAYING:
        # Or they would decide a later tie between the same sides.
        match.decisions.filter(undone_at=None).update(undone_at=timezone.now())
        losses.append(_("The tiebreak draw is taken back."))
    recount(match, author)
    winner = _winner(match)
    if winner and winner != _winner(before):
        losses.append(_("The match is then over, and %s wins.") % winner.name)
    elif match.status == Match.Status.TIEBREAK and before.status != match.status:
        losses.append(_("The match then has no more rounds, and goes to a tiebreak draw."))
    return losses


def _winner(match: Match) -> Side | None:
    return next((side for side in match.sides.all() if side.place == 1), None)
