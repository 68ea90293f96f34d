"""A club as tables for a spreadsheet."""

from collections.abc import Callable, Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.models import Appearance, Club, Match
from splinkscore.queries.clubs.matches import club_matches
from splinkscore.queries.deals import daily_tries, first_tries
from splinkscore.queries.matches.lists import each_with_scores
from splinkscore.rosters.export import ExportTable, ExportValue

Row = list[ExportValue]


def matches_table(club: Club) -> ExportTable:
    """A row for each player in each match."""
    headings = [_("Date"), _("Game"), _("Match"), _("Side"), _("Player"), _("Entered as")]
    headings += [_("Rounds"), _("Head start"), _("Side’s total"), _("Side’s place")]
    names, rows = _names(club), list[Row]()
    for match in club_matches(club).reverse().with_sides().iterator(200):
        for seat in match.seats:
            side, entered = seat.side, seat.player.name
            who: Row = [side.position + 1, names.get(seat.player_id, entered), entered]
            rounds = max(0, match.rounds_played - side.joined_after)
            figures = [rounds, side.head_start, side.total, side.place]
            rows.append([*_about(match), *who, *figures])
    return ExportTable(_("Matches"), headings, rows)


def rounds_table(club: Club) -> ExportTable:
    """A row for each player in each round, or for each side if only its score was entered."""
    headings = [_("Date"), _("Game"), _("Match"), _("Round"), _("Side"), _("Player")]
    headings += [_("Points"), _("Deduction"), _("Penalty"), _("Score")]
    names, matches = _names(club), each_with_scores(club_matches(club).reverse())
    rows = [[*_about(match), *row] for match in matches for row in _rounds(match, names)]
    return ExportTable(_("Rounds"), headings, rows)


def daily_table(club: Club) -> ExportTable:
    """A row for each person's first try at each daily deal. An unfinished one has no score."""
    rows: list[Row] = [
        [attempt.deal.day, person.name, attempt.score]
        for person, attempt in first_tries(club, daily_tries())
    ]
    return ExportTable(_("Daily deals"), [_("Date"), _("Player"), _("Score")], rows)


def _rounds(match: Match, names: dict[int, str]) -> Iterator[Row]:
    for round_ in match.counted_rounds:
        if round_.by_side:
            for side, score in zip(match.sides.all(), round_.side_scores, strict=True):
                if side.seats.all()[0].position not in round_.sitting_out:
                    yield [round_.number, side.position + 1, side.name, None, None, None, score]
            continue
        for seat, facts, tally in zip(match.seats, round_.facts, round_.tallies, strict=True):
            if facts:
                name = names.get(seat.player_id, seat.player.name)
                parts = [tally.points, tally.deduction, tally.penalty, tally.score]
                yield [round_.number, seat.side.position + 1, name, *parts]


def _names(club: Club) -> dict[int, str]:
    """By player, what the club calls them now."""
    seated = Appearance.objects.filter(profile__club=club)
    return dict(seated.values_list("player", "profile__name"))


def _about(match: Match) -> Row:
    day = timezone.localdate(match.finished_at or match.created_at)
    return [day, match.game.name, match.public_id]


TABLES: dict[str, Callable[[Club], ExportTable]] = {
    "matches.csv": matches_table,
    "rounds.csv": rounds_table,
    "daily.csv": daily_table,
}
