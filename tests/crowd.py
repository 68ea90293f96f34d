"""Thousands of finished matches, written in bulk, among a few dozen people in one season."""

from random import Random

from django.db import connection
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from splinkscore import models
from splinkscore.games import DEFAULT_GAME
from splinkscore.models.profiles import Appearance, Profile
from splinkscore.models.seasons import SeasonEvent
from splinkscore.rosters import RosterEntry
from splinkscore.services.players.teams import create_teams
from tests.factories import TournamentFactory

PEOPLE, MATCHES_AN_EVENT = 32, 100


class Crowd:
    def __init__(self, season):
        self.season, self.random = season, Random(1)
        self.profiles = Profile.objects.bulk_create(
            Profile().set_name(f"P{n}") for n in range(PEOPLE)
        )

    def grow_to(self, matches):
        while models.Match.objects.count() < matches:
            self._event()
        update_statistics()
        revision = models.Revision.objects.filter(round=OuterRef("pk")).values("pk")
        models.Round.objects.filter(current=None).update(current=Subquery(revision))

    def _event(self):
        """A league of pairs. The first two people stay together; the rest change partners."""
        cup = TournamentFactory(organiser=self.season.owner, size=0, started=False)
        models.Tournament.objects.filter(pk=cup.pk).update(status="finished")
        region = self.season.regions.get()
        SeasonEvent.objects.create(season=self.season, tournament=cup, region=region, accepted=True)
        people = self.profiles[:2] + self.random.sample(self.profiles[2:], PEOPLE - 2)
        teams = create_teams(
            [RosterEntry((a.name, b.name)) for a, b in zip(*[iter(people)] * 2, strict=True)]
        )
        members = models.TeamMember.objects.filter(team__in=teams).order_by("team", "position")
        players = list(members.values_list("player", flat=True))
        save(
            Appearance(player_id=p, profile=who, tournament=cup)
            for p, who in zip(players, people, strict=True)
        )
        entrants = save(
            models.Entrant(tournament=cup, team=team, seed=at, place=at)
            for at, team in enumerate(teams, 1)
        )
        self._matches(cup.stages.get(), entrants, players)

    def _matches(self, stage, entrants, players):
        fixtures = save(
            models.Fixture(stage=stage, round=1, position=at, sources=[], result="played")
            for at in range(MATCHES_AN_EVENT)
        )
        played = {"status": "finished", "rounds_played": 1, "finished_at": timezone.now()}
        options = DEFAULT_GAME.clean_options({"target": 30})
        matches = save(
            models.Match(fixture=fixture, game_key=DEFAULT_GAME.key, options=options, **played)
            for fixture in fixtures
        )
        sides = save(
            models.Side(
                match=match, position=at, place=at + 1, entrant=entrant, team_id=entrant.team_id
            )
            for match in matches
            for at, entrant in enumerate(self.random.sample(entrants, 2))
        )
        seats = save(
            models.Seat(
                side=side,
                position=2 * side.position + at,
                player_id=players[2 * (side.entrant.seed - 1) + at],
            )
            for side in sides
            for at in (0, 1)
        )
        rounds = save(models.Round(match=match, number=1) for match in matches)
        revisions = save(models.Revision(round=round_) for round_ in rounds)
        facts = [{"points": 20, "deduction": 0}, {"points": 9, "deduction": 4}]
        save(
            models.Score(revision=revisions[at // 4], seat=seat, facts=facts[seat.side.position])
            for at, seat in enumerate(seats)
        )


def update_statistics():
    """Autovacuum cannot see a test's uncommitted rows, so PostgreSQL would plan for none."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def save(rows):
    rows = list(rows)
    return type(rows[0]).objects.bulk_create(rows)
