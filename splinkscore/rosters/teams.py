"""Gathers rows of single players into teams, and checks that the entrants fit together."""

from collections import Counter
from dataclasses import replace

from splinkscore.i18n import gettext as _
from splinkscore.names import likeness
from splinkscore.rosters.entrants import RosterEntry
from splinkscore.rosters.report import Report, excerpt


def gather(entries: list[RosterEntry], report: Report) -> list[RosterEntry]:
    """Join the rows that name the same team, in the order in which the teams first appear."""
    teams: dict[str | int, RosterEntry] = {}
    for index, entry in enumerate(_fill_down(entries, report)):
        key = likeness(entry.team) or index
        if (team := teams.get(key)) is None:
            teams[key] = entry
            continue
        if team.seed and entry.seed and team.seed != entry.seed:
            message = _("“%(team)s” has seeds %(one)d and %(other)d. Give the team one seed.")
            details = {"team": team.team, "one": team.seed, "other": entry.seed}
            report.refuse(entry.line or 0, message % details)
        players = team.players + entry.players
        teams[key] = replace(team, players=players, seed=team.seed or entry.seed)
    return list(teams.values())


def _fill_down(entries: list[RosterEntry], report: Report) -> list[RosterEntry]:
    """Copies each team to its second row, which merged cells leave blank. Only if every team is
    written so: otherwise a blank means a player without a team."""
    firsts, seconds = entries[::2], entries[1::2]
    if len(firsts) != len(seconds) or any(entry.team for entry in seconds):
        return entries
    if not all(entry.team for entry in firsts):
        return entries
    filled = []
    for first, second in zip(firsts, seconds, strict=True):
        filled += [first, replace(second, team=first.team)]
    if seconds:
        message = _("Here and below, a player with no team joined the team on the row above.")
        report.warn(seconds[0].line or 0, message)
    return filled


def check_sizes(entries: list[RosterEntry], team_size: int | None, report: Report) -> None:
    if team_size is None:
        sizes = Counter(2 if entry.team else min(len(entry.players), 2) for entry in entries)
        team_size = 2 if sizes[2] >= sizes[1] else 1
    for entry in entries:
        count = len(entry.players)
        if count == team_size and not (team_size == 1 and entry.team):
            continue
        if not count:
            message = _("“%(name)s” has no players. Add their names, or remove the line.")
        elif team_size == 1:
            message = _("“%(name)s” is a team in a list of single players. Give each a line.")
        elif count > 2:
            message = _("“%(name)s” has %(count)d players, but a team has two. Keep two of them.")
        elif entry.team:
            message = _(
                "“%(name)s” has only one player. Add the partner: “Team name: Ann & Bo”, "
                "or in a table, a second column or a second row with the same team."
            )
        else:
            message = _(
                "“%(name)s” is one name, but a team has two players. "
                "Write them as “Ann & Bo” or “Team name: Ann & Bo”."
            )
        report.refuse(entry.line or 0, message % {"name": excerpt(entry.name), "count": count})


def check_seeds(entries: list[RosterEntry], report: Report) -> None:
    holders: dict[int, RosterEntry] = {}
    for entry in entries:
        if entry.seed and (holder := holders.setdefault(entry.seed, entry)) is not entry:
            message = _("Seed %(seed)d is on line %(line)d too. Give each entrant its own seed.")
            report.refuse(entry.line or 0, message % {"seed": entry.seed, "line": holder.line or 0})
