"""A match and who sits in it."""

from typing import TYPE_CHECKING, Any, Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.games.scoring import MatchOutcome, MatchTerms, Rounds, TiebreakDraw
from splinkscore.models.keys import Public, new_secret
from splinkscore.models.options import OptionsField
from splinkscore.models.rounds import Decision, Round
from splinkscore.options import Options

if TYPE_CHECKING:
    from splinkscore.models.clubs import Club
    from splinkscore.models.tournaments import Entrant, Tournament


def _scores() -> list[Any]:
    rounds = models.Prefetch("rounds", Round.objects.select_related("current"))
    return [rounds, "rounds__current__scores", "decisions"]


class MatchQuerySet(models.QuerySet["Match"]):
    def with_sides(self) -> Self:
        return self.select_related("fixture__stage__tournament").prefetch_related(
            models.Prefetch("sides", Side.objects.select_related("team", "entrant", "partner")),
            models.Prefetch("sides__seats", Seat.objects.select_related("player")),
        )

    def not_begun(self) -> Self:
        """Those with no round, even in their history, and no room in which one may be in play."""
        return self.filter(status=Match.Status.PLAYING, rounds__isnull=True, room=None)

    def with_scores(self) -> Self:
        """Everything that totals and places are computed from, in a fixed number of queries."""
        return self.with_sides().prefetch_related(*_scores())


class Match(Public):
    """Alone it is a casual match; with a fixture it belongs to a tournament."""

    class Status(models.TextChoices):
        PLAYING = "playing", _("Playing")
        TIEBREAK = "tiebreak", _("Tiebreak")
        FINISHED = "finished", _("Finished")
        VOID = "void", _("Void")

    game_key = models.CharField(max_length=20)
    options = OptionsField()
    fixture = models.ForeignKey("Fixture", models.CASCADE, null=True, related_name="matches")
    cut = models.PositiveSmallIntegerField(null=True)
    """How many sides advance from it. No place may be shared across that line. With 0, nothing
    depends on who wins, so a level match stands."""
    room = models.ForeignKey("Room", models.SET_NULL, null=True, related_name="matches")
    claimed_until = models.DateTimeField(null=True)
    """Set while a server process plays out a bots-only match, so that no other does."""
    owner = models.ForeignKey("User", models.SET_NULL, null=True, related_name="matches")
    club = models.ForeignKey("Club", models.CASCADE, null=True, related_name="matches")
    """Of a casual match. A tournament's match is in its tournament's club: see `home_club`."""
    score_key = models.CharField(max_length=26, unique=True, default=new_secret)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    submission = models.CharField(max_length=64, unique=True, null=True, blank=True)
    amended_after = models.PositiveSmallIntegerField(default=0)
    """How many rounds it had at its latest `Amendment`."""
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=1)
    """Goes up with every change, so that a live page can tell that it is behind."""

    # With `Side.total` and `Side.place`, a copy of `outcome()` that lists and brackets can read
    # without loading rounds. It is rewritten in the same transaction as every round or ruling.
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING, db_index=True)
    rounds_played = models.PositiveSmallIntegerField(default=0)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["fixture"], condition=~models.Q(status="void"), name="one_match_a_fixture"
            )
        ]

    def __str__(self) -> str:
        return gettext(" v ").join(side.name for side in self.sides.all())

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.public_id])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def options_class(self) -> type[Options]:
        return self.game.options

    @property
    def tournament(self) -> "Tournament | None":
        return self.fixture.stage.tournament if self.fixture else None

    @property
    def home_club(self) -> "Club | None":
        return self.tournament.club if self.tournament else self.club

    @property
    def takes_no_more_rounds(self) -> bool:
        """Its tournament was finished early, so it ends on its rounds, even if corrected."""
        return self.tournament is not None and self.tournament.finished_early

    @property
    def amendable(self) -> bool:
        """Whether its sides and length may change: no tournament or room has set them."""
        return not (self.fixture_id or self.room_id)

    @property
    def side_score_range(self) -> tuple[int, int]:
        least, most = self.game.scoring.score_range(self.options)
        return least * self.shape[0], most * self.shape[0]

    @property
    def seats(self) -> list["Seat"]:
        return [seat for side in self.sides.all() for seat in side.seats.all()]

    @property
    def ranked_sides(self) -> list["Side"]:
        """By place or, until there are places, by total."""
        sign = 1 if self.game.lowest_wins else -1
        return sorted(self.sides.all(), key=lambda s: (s.place or 0, s.withdrawn, sign * s.total))

    @property
    def overruled(self) -> bool:
        return any(side.scored_place for side in self.sides.all())

    @property
    def shape(self) -> list[int]:
        return [len(side.seats.all()) for side in self.sides.all()]

    @property
    def head_starts(self) -> list[int]:
        return [side.head_start for side in self.sides.all()]

    @property
    def counted_rounds(self) -> list[Round]:
        """The rounds that count: not those undone or set aside."""
        return [round_ for round_ in self.rounds.all() if round_.current_id]

    @property
    def counted_decisions(self) -> list[Decision]:
        return [decision for decision in self.decisions.all() if not decision.undone_at]

    @property
    def draws(self) -> list[TiebreakDraw]:
        return [d.content for d in self.counted_decisions if d.kind == d.Kind.DRAW]

    @property
    def counted_draws(self) -> list[TiebreakDraw]:
        """Without those whose tie a correction has removed."""
        draws = self.draws
        return [draws[at] for at in self.outcome().draws_used] if draws else []

    @property
    def has_final_totals(self) -> bool:
        """It was entered as totals alone. They stand in the place of its first round."""
        return any(round_.is_totals for round_ in self.counted_rounds[:1])

    @property
    def stopped_after(self) -> int | None:
        if self.has_final_totals:
            return 1
        stops = (d.content["after"] for d in self.counted_decisions if d.kind == d.Kind.STOP)
        return next(stops, None)

    @property
    def sitting_out(self) -> list[int]:
        """The seats with no part in the next round: withdrawn, or not in a playoff."""
        playoff = self.outcome().playoff
        return [
            seat.position
            for side in self.sides.all()
            if side.withdrawn or (playoff and side.position not in playoff)
            for seat in side.seats.all()
        ]

    def reload_scores(self) -> None:
        """Read its rounds and decisions afresh, and keep its sides."""
        self.refresh_from_db(fields=["rounds", "decisions"])
        models.prefetch_related_objects([self], *_scores())

    def add_to_loaded_rounds(self, round_: Round) -> None:
        """Saves reading them all again for one new round. Django has no public way to do it."""
        if (loaded := self.rounds.all()._result_cache) is not None:
            loaded.append(round_)

    def outcome(self) -> MatchOutcome:
        shape = self.shape
        rounds = [round_.side_scores_for(shape) for round_ in self.counted_rounds]
        outcome = self.outcome_of(rounds, self.stopped_after)
        return outcome.cut_short(len(rounds)) if self.takes_no_more_rounds else outcome

    def outcome_of(self, rounds: Rounds, stopped_after: int | None = None) -> MatchOutcome:
        """Where it would stand with these rounds in place of its own."""
        sides = self.sides.all()
        gone = [side.position for side in sides if side.withdrawn]
        terms = MatchTerms(
            self.draws, stopped_after, self.cut, gone, self.head_starts, self.amended_after
        )
        return self.game.scoring.outcome(self.options, len(sides), rounds, terms)


class SideQuerySet(models.QuerySet["Side"]):
    def of(self, *entrants: object) -> Self:
        """Those that any of these entrants is on, alone or with a partner."""
        if len(entrants) == 1:
            return self.filter(models.Q(entrant=entrants[0]) | models.Q(partner=entrants[0]))
        return self.filter(models.Q(entrant__in=entrants) | models.Q(partner__in=entrants))


class Side(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    position = models.PositiveSmallIntegerField()
    team = models.ForeignKey("Team", models.PROTECT, related_name="sides")
    entrant = models.ForeignKey("Entrant", models.RESTRICT, null=True, related_name="sides")
    partner = models.ForeignKey("Entrant", models.RESTRICT, null=True, related_name="partner_sides")
    """In a mixer a side is two entrants, and `team` is their two players. This is the second."""
    withdrawn = models.BooleanField(default=False)
    """It left a table that plays on without it."""
    joined_after = models.PositiveSmallIntegerField(default=0)
    """How many rounds had been played when it joined."""
    head_start = models.IntegerField(default=0)
    """The total that it started on. It counts in `total`."""
    total = models.IntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True)
    scored_place = models.PositiveSmallIntegerField(null=True)
    """Where the scores put it. Set only while a ruling gives the match another order."""

    objects = SideQuerySet.as_manager()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["match", "position"], name="one_side_a_position")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.team.name

    @property
    def named_entrants(self) -> list[tuple["Entrant | None", str]]:
        """Each under the name that it played this match by."""
        if not self.partner:
            return [(self.entrant, self.name)]
        return list(zip((self.entrant, self.partner), map(str, self.seats.all()), strict=True))

    @property
    def entrant_ids(self) -> list[int]:
        return [pk for pk in (self.entrant_id, self.partner_id) if pk]


class Seat(models.Model):
    side = models.ForeignKey(Side, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    """Counted through the whole match, side by side, from 0."""
    player = models.ForeignKey("Player", models.PROTECT, related_name="seats")
    symbol = models.CharField(max_length=20)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["side", "position"], name="one_seat_a_position")
        ]

    def __str__(self) -> str:
        return self.player.name

    @property
    def symbol_name(self) -> str:
        return gettext(self.side.match.game.symbols[self.symbol])
