"""Invented tournaments to look at, played through the same services as real ones."""

import datetime
from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.utils import timezone

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.games.game import Game
from splinkscore.games.simulation import Player, play_round
from splinkscore.models import Match, Tournament
from splinkscore.rosters import Entry
from splinkscore.services.accounts import add_scorekeeper_link
from splinkscore.services.changes import Author
from splinkscore.services.draws import start_tournament
from splinkscore.services.rooms import draw_for_ties
from splinkscore.services.rounds import record_round
from splinkscore.services.tournaments import Details, Rules, StageSpec, create_tournament

TEAMS = [
    Entry((first, second), team)
    for team, first, second in [
        ("Quick Fingers", "Maya", "Theo"),
        ("The Stack Attack", "Priya", "Jonas"),
        ("Purple Reign", "Amara", "Luis"),
        ("Freeze Tag", "Noor", "Felix"),
        ("Grandma’s Revenge", "Ruth", "Ellie"),
        ("Over the Moon", "Kenji", "Sofía"),
        ("Pile Drivers", "Owen", "Imani"),
        ("Sunny Side Up", "Chloé", "Mateo"),
        ("Wild at Heart", "Hana", "Declan"),
        ("Flip Flops", "Yusuf", "Greta"),
        ("Ten Out of Ten", "Bea", "Arjun"),
        ("Card Sharks", "Tomasz", "Lily"),
    ]
]
AUTHOR = Author("Demo")
BOT_LEVEL = 3
PLACE = "An invented town hall"


@transaction.atomic
def ensure_demo() -> None:
    """Make finished events and ones in progress, unless they are there already."""
    if Tournament.objects.filter(is_demo=True).exists():
        return
    random, today = Random(7), timezone.localdate()

    finished = _event("Harvest Cup (demo)", today - datetime.timedelta(days=42), TEAMS[::-1][:8])
    while matches := _open_matches(finished):
        _play(matches[0], random)

    running = _event("Riverside Open (demo)", today, TEAMS)
    for _match in range(5):
        _play(_open_matches(running)[0], random)
    for rounds, match in zip((3, 2, 1), _open_matches(running), strict=False):
        _play(match, random, rounds)
    add_scorekeeper_link(running, "Demo visitor")

    for game in (game for game in GAMES.values() if game is not DEFAULT_GAME):
        _side_event(game, today, random)


def _side_event(game: Game, date: datetime.date, random: Random) -> None:
    """Another game in its usual format, with one match over and one under way."""
    tournament = create_tournament(
        None,
        game,
        Details(name=f"{game.name} Night (demo)", date=date, place=PLACE),
        Rules(team_size=1, stages=[StageSpec(format=game.default_format)]),
        entrants=[Entry(team.players[:1]) for team in TEAMS],
        is_demo=True,
    )
    start_tournament(tournament)
    first, second, *_rest = _open_matches(tournament)
    _play(first, random)
    _play(second, random, 2)


def _event(name: str, date: datetime.date, entrants: Sequence[Entry]) -> Tournament:
    stage = StageSpec(settings={"third_place": True}, final_options={"target": 150})
    tournament = create_tournament(
        None,
        DEFAULT_GAME,
        Details(name=name, date=date, place=PLACE),
        Rules(stages=[stage]),
        entrants=entrants,
        is_demo=True,
    )
    start_tournament(tournament)
    return tournament


def _open_matches(tournament: Tournament) -> list[Match]:
    matches = Match.objects.filter(fixture__stage__tournament=tournament, status="playing")
    return list(matches.with_sides().order_by("fixture"))


def _play(match: Match, random: Random, rounds: int | None = None) -> None:
    while match.status == Match.Status.PLAYING and match.rounds_played != rounds:
        number = match.rounds_played + 1
        bots = [Player(BOT_LEVEL)] * len(match.seats)
        facts = play_round(match.game, match.options, match.shape, str(random.random()), bots).facts
        record_round(match, number, facts, submission=str(number), author=AUTHOR, confirm=True)
        match.refresh_from_db(fields=["status", "rounds_played"])
    draw_for_ties(match)
