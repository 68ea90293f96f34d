"""A tournament as tables for a spreadsheet. Only organisers get them, so no name is hidden."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from splinkscore.models import Match, Tournament
from splinkscore.queries.matches.lists import each_with_scores
from splinkscore.queries.tournaments.entrants import entrant_lines, standings
from splinkscore.queries.tournaments.seatings import mixer_of
from splinkscore.queries.tournaments.stages import plate_winners, stage_views
from splinkscore.rosters import RosterEntry
from splinkscore.rosters.export import ExportTable, ExportValue


def entrants_table(tournament: Tournament) -> ExportTable:
    """It imports again as a roster, so its headings are those that the reader knows."""
    teams = tournament.team_size > 1
    headings = ["Seed", *_name_headings(tournament)]
    rows: list[list[ExportValue]] = [
        [line.seed, *([line.own_name] if teams else []), *line.players]
        for line in entrant_lines(tournament, reveal=True)
    ]
    return ExportTable(_("Entrants"), headings, rows)


def waiting_table(tournament: Tournament) -> ExportTable:
    teams, size = tournament.team_size > 1, tournament.team_size
    rows: list[list[ExportValue]] = [
        [at, *([row.team] if teams else []), *[*row.players, ""][:size]]
        for at, row in enumerate(tournament.sign_ups.waiting(), 1)
    ]
    return ExportTable(_("Waiting list"), [_("Position"), *_name_headings(tournament)], rows)


def _name_headings(tournament: Tournament) -> list[str]:
    return ["Team", "Player 1", "Player 2"] if tournament.team_size > 1 else ["Player"]


def rounds_table(tournament: Tournament) -> ExportTable:
    """A row for each player in each round that counts."""
    headings = [_("Stage"), _("Phase"), _("Match"), _("Table"), _("Round"), _("Side"), _("Player")]
    headings += [_("Counted"), _("Points"), _("Deduction"), _("Penalty"), _("Score")]
    headings += [_("Side’s total"), _("Side’s place")]
    matches = Match.objects.filter(fixture__stage__tournament=tournament, rounds_played__gt=0)
    played = matches.exclude(status=Match.Status.VOID).order_by("fixture__number")
    rows = [row for match in each_with_scores(played) for row in _rounds(match)]
    return ExportTable(_("Rounds"), headings, rows)


def _rounds(match: Match) -> Iterator[list[ExportValue]]:
    if (fixture := match.fixture) is None:
        return
    where: list[ExportValue] = [
        fixture.stage.number,
        fixture.stage.format.exported_round_name(fixture.round_name, fixture.key),
        fixture.number,
        fixture.table,
    ]
    sides = {
        side.pk: side.team.entered_own_name
        or RosterEntry(tuple(seat.player.entered_name for seat in side.seats.all())).name
        for side in match.sides.all()
    }
    if match.has_final_totals:
        for side in match.sides.all():
            counted = _("Totals only")
            yield [*where, None, sides[side.pk], None, counted, *[None] * 4, side.total, side.place]
    for round_ in match.counted_rounds:
        for seat, facts, tally in zip(match.seats, round_.facts, round_.tallies, strict=True):
            if facts:
                counted = match.game.scoring.summary(match.options, facts)
                who: list[ExportValue] = [
                    round_.number,
                    sides[seat.side_id],
                    seat.player.entered_name,
                ]
                who.append(int(counted) if counted.isdecimal() else counted)
                score = [tally.points, tally.deduction, tally.penalty, tally.score]
                yield [*where, *who, *score, seat.side.total, seat.side.place]


def standings_table(tournament: Tournament) -> ExportTable:
    """Overall places, beside each entrant's record in the last stage that had standings."""
    lines = standings(tournament, reveal=True)
    headings = [_("Place"), _("Entrant"), _("Players"), _("Seed"), _("Withdrawn")]
    views = stage_views(tournament, lines)
    any_left_out = any(group.left_out for view in views for group in view.groups)
    plate = {line.pk for line in plate_winners(views)}
    records: dict[int, list[ExportValue]] = {
        line.entrant.pk: [
            *(group.name, line.rank, line.points, line.played, line.played_wins),
            *(line.scored, line.difference, line.strength, line.decided_by, line.walkovers),
            *([_("yes") if line.left_out else None] if any_left_out else []),
        ]
        for view in views
        for group in view.groups
        for line in group.lines
    }
    points = _("Mean a round") if mixer_of(tournament) else _("Points")
    more = [_("Group"), _("Rank"), points, _("Played"), _("Won"), _("Scored")]
    more += [_("Score difference"), _("Opponents’ strength"), _("Decided by")]
    more += [_("Won without play"), *([_("Results left out")] if any_left_out else [])]
    blank: list[ExportValue] = [None] * len(more) if records else []
    rows: list[list[ExportValue]] = [
        [
            *(line.place, line.name, " & ".join(line.players), line.seed),
            _("yes") if line.withdrawn else None,
            *records.get(line.pk, blank),
            *([_("yes") if line.pk in plate else None] if plate else []),
        ]
        for line in lines
    ]
    headings += [*(more if records else []), *([_("Won the plate")] if plate else [])]
    return ExportTable(_("Standings"), headings, rows)


TABLES: dict[str, Callable[[Tournament], ExportTable]] = {
    "entrants": entrants_table,
    "rounds": rounds_table,
    "standings": standings_table,
    "waiting": waiting_table,
}
