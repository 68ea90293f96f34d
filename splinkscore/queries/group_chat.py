"""An event's result or a season's table, cut down to what suits a group chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import bidirectional

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.models import Season, Tournament
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.queries.tournaments.entrants import standings
from splinkscore.queries.tournaments.stages import stage_views

MOST_LINES = 40
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Line(NamedTuple):
    place: int
    name: str
    points: str


@dataclass(frozen=True)
class Summary:
    owner: str
    """The club or, without one, the game."""
    name: str
    note: str
    everyone: Sequence[Line]

    @property
    def lines(self) -> Sequence[Line]:
        return self.everyone[:MOST_LINES]

    @property
    def more(self) -> str:
        left_out = len(self.everyone) - MOST_LINES
        return _("and %d more") % left_out if left_out > 0 else ""

    @property
    def text(self) -> str:
        """Chats use proportional fonts, so nothing in it is lined up."""
        lines = [
            f"{MEDALS.get(place, f'{place}.')} {_isolated(name)}{points and f' – {points}'}"
            for place, name, points in self.lines
        ]
        heading = f"{_isolated(self.owner)}: {_isolated(self.name)}"
        return "\n".join([heading, self.note, "", *lines, self.more]).strip()


def result_summary(tournament: Tournament) -> Summary:
    """With the names that the public sees, whoever asks."""
    over = tournament.status == Tournament.Status.FINISHED
    notes = [_("Final result") if over else _("So far")]
    entrants = standings(tournament)
    groups = [group for view in stage_views(tournament, entrants) for group in view.groups]
    if len(groups) == 1 and tournament.stages.count() == 1:
        played = [line for line in groups[0].lines if line.played]
        by_mean = any(line.by_mean for line in played)
        notes.append(_("average score") if by_mean else _("points"))
        if any(line.played_too_few for line in played):
            notes.append(_("* few matches"))
        lines = [
            Line(
                line.entrant.place or line.rank,
                line.entrant.name,
                number_format(round(line.points, 2), 2 if by_mean else None)
                + "*" * line.played_too_few,
            )
            for line in played
        ]
    else:
        lines = [Line(each.place, each.name, "") for each in entrants if each.place]
    owner = tournament.club or tournament.game
    return Summary(
        owner.name, tournament.name, " · ".join(notes), sorted(lines, key=lambda x: x[0])
    )


def season_summary(season: Season) -> Summary:
    lines = [Line(x.rank, x.lineup.name, number_format(x.points)) for x in leaderboard(season)]
    owner = season.club or season.game
    return Summary(owner.name, season.name, " · ".join(_season_notes(season)), lines)


def _season_notes(season: Season) -> Iterator[str]:
    held = season.events.counting().count()
    if season.closed_by_owner:
        yield _("Final table")
    if season.club_id:
        yield ngettext("After %d night", "After %d nights", held) % held
    else:
        yield ngettext("After %d event", "After %d events", held) % held
    if season.best_of and held > season.best_of:
        yield ngettext("the best %d counts", "the best %d count", season.best_of) % season.best_of


def _isolated(name: str) -> str:
    """Or a name that runs from right to left would change places with the numbers beside it."""
    backwards = any(bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u200e\u2068{name}\u2069" if backwards else name
