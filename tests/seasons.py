"""Seasons and records for tests, made through the services."""

from splinkscore.games import get_game
from splinkscore.models.profiles import Profile
from splinkscore.models.records import Rating, Result
from splinkscore.queries.players.matching import duplicates
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.players import claims, records
from splinkscore.services.players.merging import merge
from splinkscore.services.seasons import events, setup
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments import setup as tournament_setup
from tests.factories import UserFactory, play_out


def event(organiser, names, *, game="splink", play=True, stages=None, **details):
    """`names` is like "Al+Bo Cy+Di", or "Owls:Al+Bo". The better seed wins every match."""
    entries = [
        RosterEntry(tuple(entry.rpartition(":")[2].split("+")), entry.rpartition(":")[0])
        for entry in names.split()
    ]
    game = get_game(game)
    made = tournament_setup.create_tournament(
        organiser,
        game,
        {"name": "Cup"} | details,
        tournament_setup.Rules(
            team_size=len(entries[0].players),
            options={"rounds": 1} if game.lowest_wins else {"target": 30},
            stages=stages or [tournament_setup.StageSpec.usual(game)],
        ),
        entrants=entries,
    )
    if play:
        draws.start_tournament(made)
        play_out(made)
    return made


def season_of(owner, regions=(("North", 1),), team_size=1, game="splink", **terms):
    terms = setup.SeasonTerms(**{"name": "The Road", "final_size": 2} | terms)
    return setup.create_season(owner, get_game(game), terms, regions, team_size=team_size)


def hold(season, names, region=0, **details):
    """An event of the owner's, in the season, with namesakes taken for one person."""
    made = event(season.owner, names, **details)
    events.offer(made, season.regions.all()[region], author=Author.of(season.owner))
    join_namesakes(season.owner)
    return made


def join_namesakes(organiser):
    records.catch_up()
    merge((group[0], other) for group in duplicates(organiser) for other in group[1:])


def profile(name, tournament=None):
    records.catch_up()
    where = {"appearances__tournament": tournament} if tournament else {}
    return Profile.objects.get(name=name, **where)


def player_account(name="kid"):
    claims.open_account(user := UserFactory.build(username=name))
    return user


def board(season):
    records.catch_up()
    season.refresh_from_db()
    return [(line.lineup.name, line.points, line.status) for line in leaderboard(season)]


def ratings(game="splink"):
    records.catch_up()
    return {r.profile.name: r.value for r in Rating.objects.filter(game_key=game)}


def assert_a_rebuild_changes_nothing():
    def stored():
        return [
            sorted(
                ([v for k, v in row.items() if k != "id"] for row in model.objects.values()),
                key=str,
            )
            for model in (Result, Rating)
        ]

    records.catch_up()
    before = stored()
    records.rebuild()
    assert stored() == before
