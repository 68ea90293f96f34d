"""The draw: positions in a stage, and what feeds them."""

from collections.abc import Iterable
from typing import Any

from django.db import models

from splinkscore.brackets.graph import Finisher, FixturePlan, Source
from splinkscore.brackets.states import FixtureKey, FixtureState
from splinkscore.options import Options


def card_id(stage_position: int, key: FixtureKey) -> str:
    """What names a fixture in the bracket's page."""
    return f"f{stage_position}-{key.section}-{key.round}-{key.position}"


class Fixture(models.Model):
    """A position in a stage. Its seeds are `StageSeed`s, not the tournament's."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        QUEUED = "queued"
        CALLED = "called"
        UNSIGNED = "unsigned"
        LEVEL = "level"
        DONE = "done"

    stage = models.ForeignKey("Stage", models.CASCADE, related_name="fixtures")
    section = models.CharField(max_length=20)
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    sources = models.JSONField()
    """For each side a seed, or `[section, round, position, place]` of an earlier fixture."""
    number = models.PositiveIntegerField(null=True)
    """What people call it: "match 7". Byes have none."""
    draft = models.BooleanField(default=False)
    no_shows = models.JSONField(default=list)
    ruling = models.JSONField(default=list)
    """The organiser's ruling on the result: seeds, best first."""
    swapped = models.JSONField(default=list)
    """The seeds that an organiser has moved into it or out of it."""
    signed = models.JSONField(default=list)
    """Who had won or advanced when the result was accepted. Any other result needs signing off."""
    options = models.JSONField(default=dict)
    """The match options that differ from its stage's."""

    # Derived from the results, and kept current by `services.progression`.
    state = models.JSONField(null=True)
    """A `FixtureState`, so that one fixture can be read without working out its whole stage."""
    version = models.PositiveIntegerField(default=0)
    """The tournament's version when this fixture or its match's score last changed."""
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    result = models.CharField(max_length=10, blank=True)
    """A `brackets.states.ResultKind`, once it is decided."""
    table = models.PositiveSmallIntegerField(null=True)
    called_at = models.DateTimeField(null=True)

    class Meta:
        # Fixtures are created in playing order, each after those that feed it.
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["stage", "section", "round", "position"], name="one_fixture_a_key"
            )
        ]
        indexes = [models.Index(fields=["stage", "version"], name="changed_fixtures")]

    def __str__(self) -> str:
        return self.round_name

    def get_absolute_url(self) -> str:
        """The bracket, opened at this fixture. The fragment scrolls to it without JavaScript."""
        card = card_id(self.stage.position, self.key)
        return f"{self.stage.tournament.get_absolute_url()}?match={card}#{card}"

    @property
    def stored_state(self) -> FixtureState:
        return FixtureState.from_json(self.state or {})

    @property
    def key(self) -> FixtureKey:
        return FixtureKey(self.section, self.round, self.position)

    @property
    def plan(self) -> FixturePlan:
        return stored_plan(self.key, self.sources)

    @property
    def is_to_come(self) -> bool:
        """It is undecided, and its match, if it has one yet, has not begun."""
        counted = self.matches.exclude(status="void")
        return not self.result and counted.count() == counted.not_begun().count()

    @property
    def usual_options(self) -> Options:
        stage = self.stage
        is_final = stage.format.is_final(stage.size, self.key)
        return stage.final_match_options if is_final else stage.match_options

    @property
    def match_options(self) -> Options:
        """For a match of it that has not begun."""
        return self.stage.tournament.game.options.read(self.usual_options | self.options)

    @property
    def round_name(self) -> str:
        return self.stage.format.round_name(self.stage.size, self.key)


class Slot(models.Model):
    """One side's position in a fixture: an index of what the fixture's sources and state say."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="slots")
    feeder = models.ForeignKey(Fixture, models.CASCADE, null=True, related_name="feeds")
    """The earlier fixture that fills it."""
    entrant = models.ForeignKey("Entrant", models.CASCADE, null=True, related_name="slots")
    absent = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.fixture}: {self.entrant}"


def stored_plan(key: FixtureKey, stored: Iterable[Any]) -> FixturePlan:
    sources = (s if isinstance(s, int) else Finisher(FixtureKey(*s[:3]), s[3]) for s in stored)
    return FixturePlan(key, tuple(sources))


def stored_sources(sources: Iterable[Source]) -> list[Any]:
    return [s if isinstance(s, int) else [*s.fixture, s.place] for s in sources]
