"""Checking a file's matches as the score pad would have, and saving them all at once."""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.db.models import Model
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.games.scoring import MatchTerms, ScoreFacts, TiebreakDraw
from splinkscore.models import Decision, Fixture, Match, Revision, Round, Score, Seat, Side, Stage
from splinkscore.models.venue import Dispute
from splinkscore.services.matches.sheet_checks import check_totals
from splinkscore.services.tournaments.archive.people import Cast
from splinkscore.services.tournaments.archive.schema import DecisionPart, MatchPart, RevisionPart


class MatchReader:
    def __init__(self, cast: Cast) -> None:
        self.tournament, self.game, self.cast = cast.tournament, cast.tournament.game, cast
        models = (Match, Side, Seat, Round, Revision, Score, Decision, Dispute)
        self._rows: dict[type[Model], list[Any]] = {model: [] for model in models}
        self._times: dict[type[Model], list[Any]] = {Match: [], Revision: [], Decision: []}
        self._counting: list[tuple[Round, Revision]] = []

    def read(self, fixture: Fixture, parts: Sequence[MatchPart]) -> None:
        try:
            if sum(not part.void for part in parts) > 1:
                raise InvalidInput(_("It is there twice."))
            for part in parts:
                self._match(fixture, part)
        except InvalidInput as refusal:
            message = _("Match %(number)d: %(cause)s")
            raise InvalidInput(message % {"number": fixture.number, "cause": refusal}) from refusal

    def save(self) -> None:
        for model, rows in self._rows.items():
            model._default_manager.bulk_create(rows)
        for model, times in self._times.items():
            _set_column(model, "created_at", times)
        _set_column(
            Round, "current", [(round_, revision.pk) for round_, revision in self._counting]
        )

    def _add(self, row: Any, created_at: object = None) -> Any:
        self._rows[type(row)].append(row)
        if created_at:
            self._times[type(row)].append((row, created_at))
        return row

    def _match(self, fixture: Fixture, part: MatchPart) -> None:
        match = Match(
            fixture=fixture,
            game_key=self.game.key,
            options=self.game.clean_options(self.tournament.options | part.options),
            cut=part.cut,
            is_demo=self.tournament.is_demo,
        )
        self._add(match, part.created_at)
        sides, seats = self._sides(match, fixture.stage, part)
        shape = [len(seats) // len(sides)] * len(sides)
        rounds = [self._round(match, seats, *numbered) for numbered in enumerate(part.rounds, 1)]
        standing = [self.game.side_scores(match.options, shape, facts) for facts in rounds if facts]
        if totals := part.rounds[0][-1].totals if part.rounds else []:
            standing.insert(0, totals)
        decisions = [self._decision(match, len(sides), row) for row in part.decisions]
        decisions = [decision for decision in decisions if not decision.undone_at]
        stop = next((d.content["after"] for d in decisions if d.kind == d.Kind.STOP), None)
        stop = 1 if totals else stop
        draws = [d.content for d in decisions if d.kind == d.Kind.DRAW]
        gone = [side.position for side in sides if side.withdrawn]
        terms = MatchTerms(draws, stop, match.cut, gone)
        outcome = self.game.scoring.outcome(match.options, len(sides), standing, terms)
        if self.tournament.finished_early:
            outcome = outcome.cut_short(len(standing))
        counted = rounds[bool(totals) : len(standing)]
        if not all(counted) or outcome.ended_after not in (None, len(standing)):
            raise InvalidInput(_("A round is missing, or comes after the end."))
        match.status = Match.Status.VOID if part.void else outcome.status
        match.rounds_played = len(standing)
        for row in part.disputes:
            if not (entrant := self.cast.entrants.get(row.entrant)):
                raise InvalidInput(_("It is disputed by someone who is not an entrant."))
            self._add(Dispute(match=match, **row.model_dump() | {"entrant": entrant}))
        match.finished_at = (part.finished_at or part.created_at) if outcome.places else None
        for side in sides:
            side.total = outcome.totals[side.position]
            side.place = outcome.places[side.position] if outcome.places else None

    def _sides(self, match: Match, stage: Stage, part: MatchPart) -> tuple[list[Side], list[Seat]]:
        named = [seed for row in part.sides for seed in (row.entrant, row.partner) if seed]
        cast, entrants = self.cast, set(named)
        known = entrants <= cast.entrants.keys() and all(
            s.team < len(cast.teams) for s in part.sides
        )
        if not known or len(entrants) < len(named):
            raise InvalidInput(_("Its sides are not different entrants of this tournament."))
        self.game.check_shape([len(cast.members[row.team]) for row in part.sides])
        if any(
            len(cast.members[row.team]) != stage.shape[0] or bool(row.partner) != stage.format.mixes
            for row in part.sides
        ):
            raise InvalidInput(_("A team has the wrong number of players."))
        sides, sitters = [], []
        for position, row in enumerate(part.sides):
            side = Side(match=match, position=position, withdrawn=row.withdrawn)
            side.team, side.entrant = cast.teams[row.team], cast.entrants[row.entrant]
            side.partner = cast.entrants.get(row.partner or 0)
            sides.append(self._add(side))
            sitters += [(side, player) for player in cast.members[row.team]]
        symbols = self.game.clean_symbols(
            len(sitters), [s for row in part.sides for s in row.symbols]
        )
        return sides, [
            self._add(Seat(side=side, player=player, position=at, symbol=symbols[at]))
            for at, (side, player) in enumerate(sitters)
        ]

    def _round(
        self, match: Match, seats: Sequence[Seat], number: int, parts: Sequence[RevisionPart]
    ) -> list[ScoreFacts]:
        """Returns the facts that count."""
        round_, names = self._add(Round(match=match, number=number)), [s.player.name for s in seats]
        size = sum(seat.side is seats[0].side for seat in seats)
        for part in parts:
            revision = self._add(
                Revision(round=round_, action=part.action, author=part.author), part.at
            )
            if part.totals:
                if part.scores or number > 1:
                    raise InvalidInput(_("Final totals stand alone, in the first round’s place."))
                check_totals(match, [seat.side.name for seat in seats[::size]], part.totals)
                revision.side_scores, revision.final_totals = part.totals, True
            out = [seat for seat, entry in enumerate(part.scores) if not entry]
            facts = part.scores and self.game.read_round(
                match.options, names, part.scores, sitting_out=out
            )
            for seat, counted in zip(seats, facts, strict=False):
                self._add(Score(revision=revision, seat=seat, facts=counted))
        if facts or revision.final_totals:
            self._counting.append((round_, revision))
        return list(facts)

    def _decision(self, match: Match, sides: int, part: DecisionPart) -> Decision:
        after, tied, cards = map(part.content.get, ("after", "sides", "cards"))
        content: TiebreakDraw | dict[str, int]
        if part.kind == "stop" and type(after) is int and 1 <= after <= 500:
            content = {"after": after}
        elif (
            part.kind == "draw"
            and self.game.tiebreak
            and isinstance(cards, list)
            and isinstance(tied, list)
            and all(type(side) is int and 0 <= side < sides for side in tied)
            and len(set(tied)) == len(tied) > 1
        ):
            content = self.game.tiebreak.read(tied, cards)
        else:
            raise InvalidInput(_("A tiebreak draw or an early ending makes no sense."))
        row = Decision(match=match, content=content, **part.model_dump(exclude={"content", "at"}))
        self._add(row, part.at)
        return row


def _set_column(model: type[Model], name: str, values: Sequence[tuple[Model, Any]]) -> None:
    """`bulk_create` overwrites `auto_now_add` times, and `bulk_update` takes many seconds."""
    field: Any = model._meta.get_field(name)
    table, column = map(connection.ops.quote_name, (model._meta.db_table, field.column))
    rows = [(field.get_db_prep_save(value, connection), row.pk) for row, value in values]
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {table} SET {column} = %s WHERE id = %s", rows)  # noqa: S608
