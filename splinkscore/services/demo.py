"""Invented tournaments and a season to look at, played through the same services as real ones."""

import datetime
from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.utils import timezone

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.games.game import Game
from splinkscore.games.simulation import SimulatedPlayer, play_round
from splinkscore.models import Club, Entrant, Match, Profile, Tournament
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.rosters import RosterEntry
from splinkscore.services.accounts import add_scorekeeper_link
from splinkscore.services.author import Author
from splinkscore.services.clubs.setup import create_club
from splinkscore.services.matches.rounds import record_round
from splinkscore.services.matches.setup import start_match
from splinkscore.services.nights.demo import ensure_demo_night
from splinkscore.services.players import records
from splinkscore.services.players.merging import merge
from splinkscore.services.rooms.lifecycle import draw_for_ties
from splinkscore.services.seasons import events, final, setup
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.setup import Rules, create_tournament, update_tournament
from splinkscore.services.tournaments.stages import StageSpec

TEAMS = [
    RosterEntry((first, second), team)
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
LOCAL_EVENTS = [
    ("Seaside Shuffle (demo)", "Coast", TEAMS[:5]),
    ("Hilltop Trophy (demo)", "Hills", TEAMS[2:8]),
    ("Harvest Cup (demo)", "Valley", TEAMS[:3:-1]),
]
LOCAL_RULES = Rules(options={"target": 50}, stages=[StageSpec(settings={"third_place": True})])
OPEN_RULES = Rules(
    stages=[StageSpec(settings={"third_place": True}, final_options={"target": 150})]
)
FAMILY = {"Nana": 3, "Ade": 3, "Joy": 2, "Tobi": 2, "Zara": 1}
"""The demo club's people, and the level of the bot that plays for each."""
CLUB_MATCHES = 9
AUTHOR = Author("Demo")
BOT_LEVEL = 3
PLACE = "An invented town hall"


@transaction.atomic
def ensure_demo() -> None:
    """Make finished events and ones in progress, unless they are there already."""
    if not Club.objects.filter(is_demo=True, matches__isnull=False).exists():
        _club(Random(3))
    ensure_demo_night()
    if Tournament.objects.filter(is_demo=True, club=None).exists():
        return
    random, today = Random(7), timezone.localdate()

    _season(today, random)

    running = _event(DEFAULT_GAME, "Riverside Open (demo)", today, TEAMS, OPEN_RULES)
    for _match in range(5):
        _play(_open_matches(running)[0], random)
    for rounds, match in zip((3, 2, 1), _open_matches(running), strict=False):
        _play(match, random, rounds)
    add_scorekeeper_link(running, "Demo visitor")

    for game in (game for game in GAMES.values() if game is not DEFAULT_GAME):
        _side_event(game, today, random)
    _join_namesakes()


def _club(random: Random) -> None:
    """A family's weekly match, with whoever was there."""
    club = create_club("The Okafors (demo)", list(FAMILY), is_demo=True)
    for weeks_ago in range(CLUB_MATCHES, 0, -1):
        here = random.sample(list(FAMILY), 4)
        sides = [RosterEntry(tuple(here[:2])), RosterEntry(tuple(here[2:]))]
        match = start_match(DEFAULT_GAME, {"target": 75}, sides, club=club, is_demo=True)
        _play(match, random, levels=[FAMILY[name] for name in here])
        then = timezone.now() - datetime.timedelta(weeks=weeks_ago)
        Match.objects.filter(pk=match.pk).update(created_at=then, finished_at=then)


def _season(today: datetime.date, random: Random) -> None:
    """Three local events, a qualifier who declines, and a final that crowns a champion."""
    terms = setup.SeasonTerms(name="Road to the Title (demo)", best_of=2, final_size=4)
    regions = [(region, 1) for _name, region, _teams in LOCAL_EVENTS]
    season = setup.create_season(None, DEFAULT_GAME, terms, regions, is_demo=True)
    for at, region in enumerate(season.regions.all()):
        name, _region, teams = LOCAL_EVENTS[at]
        date = today - datetime.timedelta(weeks=12 - 3 * at)
        local = _event(DEFAULT_GAME, name, date, teams, LOCAL_RULES)
        events.offer(local, region, author=AUTHOR)
        _play_out(local, random)
    _join_namesakes()
    fourth = leaderboard(season)[3].entrant
    final.set_declined(season, Entrant.objects.get(public_id=fourth), True, author=AUTHOR)
    national = final.build_final(season, author=AUTHOR)
    date = today - datetime.timedelta(weeks=2)
    update_tournament(national, {"date": date, "place": PLACE})
    start_tournament(national)
    _play_out(national, random)


def _join_namesakes() -> None:
    """In the demo, one name is one person."""
    records.catch_up()
    first: dict[str, Profile] = {}
    profiles = Profile.objects.filter(is_demo=True, merged_into=None, club=None).order_by("pk")
    pairs = [(first.setdefault(profile.name, profile), profile) for profile in profiles]
    merge(pair for pair in pairs if pair[0] != pair[1])


def _play_out(tournament: Tournament, random: Random) -> None:
    while matches := _open_matches(tournament):
        _play(matches[0], random)


def _side_event(game: Game, date: datetime.date, random: Random) -> None:
    """Another game in its usual format, with one match over and one under way."""
    rules = Rules(team_size=1, stages=[StageSpec(format=game.default_format)])
    singles = [RosterEntry(team.players[:1]) for team in TEAMS]
    tournament = _event(game, f"{game.name} Night (demo)", date, singles, rules)
    first, second, *_rest = _open_matches(tournament)
    _play(first, random)
    _play(second, random, 2)


def _event(
    game: Game, name: str, date: datetime.date, entrants: Sequence[RosterEntry], rules: Rules
) -> Tournament:
    details = {"name": name, "date": date, "place": PLACE}
    tournament = create_tournament(None, game, details, rules, entrants=entrants, is_demo=True)
    start_tournament(tournament)
    return tournament


def _open_matches(tournament: Tournament) -> list[Match]:
    matches = Match.objects.filter(fixture__stage__tournament=tournament, status="playing")
    return list(matches.with_sides().order_by("fixture"))


def _play(
    match: Match, random: Random, rounds: int | None = None, levels: Sequence[int] = ()
) -> None:
    while match.status == Match.Status.PLAYING and match.rounds_played != rounds:
        number = match.rounds_played + 1
        bots = [SimulatedPlayer(level) for level in levels or [BOT_LEVEL] * len(match.seats)]
        facts = play_round(match.game, match.options, match.shape, str(random.random()), bots).facts
        record_round(match, number, facts, submission=str(number), author=AUTHOR, confirm=True)
        match.refresh_from_db(fields=["status", "rounds_played"])
    draw_for_ties(match)
