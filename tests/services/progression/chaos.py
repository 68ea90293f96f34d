"""A director's worst day: random results, absences and corrections, through the real services."""

from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import replace

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Fixture, Match, Side
from splinkscore.rosters import RosterEntry
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import absences, rulings
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.match_terms import set_fixture_options
from splinkscore.services.tournaments.stages import set_stages, stage_specs
from tests.brackets.event import other_settings
from tests.factories import DIRECTOR, fresh, how, scores

ANYWAY = {"author": DIRECTOR, "confirm": True}


MISHAPS = "begin correct correct undo withdraw withdraw reinstate no_show rule arrive"


class Chaos:
    def __init__(self, tournament, random, kinds=MISHAPS):
        self.kinds = kinds.split()
        self.tournament, self.random = tournament, random
        self.matches = Match.objects.filter(fixture__stage__tournament=tournament)

    def pick(self, rows):
        return self.random.choice(rows) if (rows := list(rows.order_by("pk"))) else None

    def counted(self, match, *, decisive=True):
        best = 40 if decisive else 9
        points = self.random.sample(range(best - 8, best + 1), len(match.shape))
        return scores(
            *[(p, 1) for p, size in zip(points, match.shape, strict=True) for _ in range(size)]
        )

    def play(self, *, decisive=True):
        if match := self.pick(self.matches.filter(status="playing", fixture__status="called")):
            match = fresh(match)
            counted = self.counted(match, decisive=decisive)
            rounds.record_round(match, match.rounds_played + 1, counted, **how(confirm=True))
        return match

    def begin(self):
        self.play(decisive=False)

    def correct(self):
        if match := self.pick(self.matches.filter(status="finished", rounds_played__gt=0)):
            rounds.correct_round(match, 1, self.counted(fresh(match)), **how(confirm=True))

    def undo(self):
        if match := self.pick(self.matches.filter(status="finished", rounds_played__gt=0)):
            rounds.undo_round(match, match.rounds_played, **how(confirm=True))

    def withdraw(self):
        absences.withdraw(self.pick(self.tournament.entrants.all()), **ANYWAY)

    def reinstate(self):
        if entrant := self.pick(self.tournament.entrants.filter(withdrawn=True)):
            absences.reinstate(entrant, **ANYWAY)

    def no_show(self):
        if match := self.pick(self.matches.filter(status="playing")):
            absent = self.random.sample(self.sides(match), self.random.choice([1, 1, 2]))
            rulings.set_no_shows(match.fixture, absent, **ANYWAY)

    def rule(self, match=None):
        if match := match or self.pick(self.matches.exclude(status="void")):
            rulings.rule(
                match.fixture, self.random.sample(s := self.sides(match), len(s)), **ANYWAY
            )

    def arrive(self):
        names = tuple(f"{c}{self.random.random()}" for c in "AB"[: self.tournament.team_size])
        absences.enter_now(self.tournament, [RosterEntry(names)], **ANYWAY)

    def played(self):
        """Each match that counts and has rounds, with its totals."""
        counted = self.matches.exclude(status="void").filter(rounds_played__gt=0)
        return set(counted.values_list("pk", "rounds_played", "sides", "sides__total"))

    @contextmanager
    def losing_nothing(self):
        before = self.played()
        yield
        assert before <= self.played(), "a played result was lost"

    def replan(self):
        specs = stage_specs(self.tournament)
        spec = specs[at := self.random.randrange(len(specs))]
        specs[at] = replace(
            spec,
            settings=other_settings(spec.settings, self.random),
            options={"target": self.random.choice([25, 30])},
            final_options={"target": self.random.choice([20, 30])},
        )
        with self.losing_nothing():
            set_stages(self.tournament, specs, **ANYWAY)

    def shorten_one(self):
        if fixture := self.pick(Fixture.objects.filter(stage__tournament=self.tournament)):
            with self.losing_nothing():
                set_fixture_options(fixture, {"target": 15}, **ANYWAY)

    def finish(self):
        with self.losing_nothing():
            finish_now(self.tournament, **ANYWAY)
        self.tournament.refresh_from_db()

    def sides(self, match):
        return [side.entrant for side in match.sides.filter(withdrawn=False)]

    def mishap(self):
        with suppress(Conflict, InvalidInput):
            getattr(self, self.random.choice(self.kinds))()

    def check(self):
        seated = Side.objects.filter(
            match__in=self.matches.filter(status="playing", fixture__status="called"),
            withdrawn=False,
        )
        rows = list(seated.values_list("entrant", "match", "match__fixture__table"))
        assert max(Counter(row[0] for row in rows).values(), default=0) <= 1, "in two matches"
        assert len({row[1] for row in rows}) == len({row[2] for row in rows}), "on one table"

    def run(self, mishaps, most_steps=2000):
        for _step in range(most_steps):
            if mishaps and self.random.random() < 0.4:
                mishaps -= 1
                self.mishap()
            elif not self.play():
                if level := self.pick(
                    self.matches.filter(fixture__status="level").exclude(status="void")
                ):
                    self.rule(level)
                else:
                    break
            self.check()
        self.tournament.refresh_from_db()
