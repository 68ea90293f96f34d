"""A match's rounds and scores, with every earlier version of them."""

from collections.abc import Sequence

from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.games.scoring import ScoreFacts, Tally

SIDE_SCORE = "side_score"
FINAL_TOTAL = "final_total"
"""Marks a `SIDE_SCORE` that is the side's total for the whole match."""


def has_side_scores(entries: Sequence[ScoreFacts]) -> bool:
    """Whether a round has an entry for each side, as its table added it up, not for each seat."""
    return any(SIDE_SCORE in entry for entry in entries)


class Round(models.Model):
    match = models.ForeignKey("Match", models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    current = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")
    """The revision that counts. None once the round is undone or set aside."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def facts(self) -> list[ScoreFacts]:
        """One for each seat that the match has now. Empty where nothing was counted."""
        return _filled(self.current.facts, sum(self.match.shape)) if self.current else []

    @property
    def by_side(self) -> bool:
        return self.current is not None and self.current.side_scores is not None

    @property
    def is_totals(self) -> bool:
        return self.current is not None and self.current.final_totals

    @property
    def entries(self) -> list[ScoreFacts]:
        """As it was entered: one for each seat, or for each side, that the match has now."""
        if self.current and self.by_side:
            return _filled(self.current.entries, len(self.match.shape))
        return self.facts

    @property
    def sitting_out(self) -> list[int]:
        entries = self.entries
        return [
            seat.position
            for seat in self.match.seats
            if not entries[seat.side.position if self.by_side else seat.position]
        ]

    @property
    def tallies(self) -> list[Tally]:
        return [self.match.game.scoring.tally(self.match.options, seat) for seat in self.facts]

    @property
    def side_scores(self) -> list[int]:
        return self.side_scores_for(self.match.shape)

    def side_scores_for(self, shape: list[int]) -> list[int]:
        """`shape` is its match's, which costs more to work out than the scores do."""
        if self.by_side:
            return [entry.get(SIDE_SCORE, 0) for entry in self.entries]
        facts = _filled(self.current.facts, sum(shape)) if self.current else []
        return self.match.game.side_scores(self.match.options, shape, facts)


def _filled(entries: list[ScoreFacts], count: int) -> list[ScoreFacts]:
    """Those who joined later had no part in the round."""
    return entries + [{}] * (count - len(entries))


class Revision(models.Model):
    """One change to a round. Revisions are only ever added."""

    class Action(models.TextChoices):
        ENTERED = "entered", _("entered")
        CORRECTED = "corrected", _("corrected")
        RESTORED = "restored", _("restored")
        UNDONE = "undone", _("undone")
        SET_ASIDE = "set_aside", _("set aside")

    round = models.ForeignKey(Round, models.CASCADE, related_name="revisions")
    action = models.CharField(max_length=10, choices=Action)
    side_scores = models.JSONField(null=True)
    """Each side's score, or None for one that sat out, if the round has no `Score` rows."""
    final_totals = models.BooleanField(default=False)
    """`side_scores` are a match's totals, from paper. Its rounds are unknown, and this is none."""
    author = models.CharField(max_length=200)
    user = models.ForeignKey("User", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.round} {self.get_action_display()} by {self.author}"

    @cached_property
    def facts(self) -> list[ScoreFacts]:
        return [score.facts for score in self.scores.all()]

    @property
    def entries(self) -> list[ScoreFacts]:
        if self.side_scores is None:
            return self.facts
        mark = {FINAL_TOTAL: True} if self.final_totals else {}
        return [{} if score is None else {SIDE_SCORE: score} | mark for score in self.side_scores]


class Score(models.Model):
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="scores")
    seat = models.ForeignKey("Seat", models.CASCADE, related_name="scores")
    facts = models.JSONField()

    class Meta:
        ordering = ["seat__position"]
        constraints = [
            models.UniqueConstraint(fields=["revision", "seat"], name="one_score_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.seat}: {self.tally.score}"

    @property
    def tally(self) -> Tally:
        """Points, deduction and score."""
        match = self.revision.round.match
        return match.game.scoring.tally(match.options, self.facts)


class Receipt(models.Model):
    """Proof that a submission was carried out, so that a resend counts once."""

    match = models.ForeignKey("Match", models.CASCADE, related_name="receipts")
    submission = models.CharField(max_length=64)
    content = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "submission"], name="one_receipt_a_submission")
        ]

    def __str__(self) -> str:
        return self.submission


class Amendment(models.Model):
    """A change to a casual match's sides or options, kept for its history."""

    class Kind(models.TextChoices):
        JOINED = "joined"
        LEFT = "left"
        CAME_BACK = "came_back"
        HEAD_START = "head_start"
        OPTIONS = "options"

    match = models.ForeignKey("Match", models.CASCADE, related_name="amendments")
    kind = models.CharField(max_length=10, choices=Kind)
    side = models.ForeignKey("Side", models.CASCADE, null=True, related_name="+")
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    """With `before`: the side's head start, or the match's options."""
    rounds_played = models.PositiveSmallIntegerField()
    author = models.CharField(max_length=200)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def changed_options(self) -> list[tuple[str, object, object]]:
        """The label, the old value and the new one of each option that changed."""
        before, after = dict(self.before or {}), dict(self.after or {})
        return [
            (gettext(option.label), before.get(key), after.get(key))
            for key, option in self.match.options.declared.items()
            if before.get(key) != after.get(key)
        ]


class Decision(models.Model):
    """A tiebreak draw, or an early ending. One that is taken back is kept, and marked."""

    class Kind(models.TextChoices):
        DRAW = "draw", _("Tiebreak draw")
        STOP = "stop", _("Ended early")

    match = models.ForeignKey("Match", models.CASCADE, related_name="decisions")
    kind = models.CharField(max_length=4, choices=Kind)
    content = models.JSONField()
    author = models.CharField(max_length=200)
    created_at = models.DateTimeField(auto_now_add=True)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def drawn(self) -> list[tuple[str, str]]:
        """Who drew which card."""
        names = [side.name for side in self.match.sides.all()]
        sides, cards = (self.content.get(part, ()) for part in ("sides", "cards"))
        return [(names[side], card) for side, card in zip(sides, cards, strict=True)]

    @property
    def lapsed(self) -> bool:
        """It was drawn for a tie that a correction has removed."""
        draws = [other for other in self.match.counted_decisions if other.kind == self.Kind.DRAW]
        return self in draws and draws.index(self) not in self.match.outcome().draws_used
