from collections import Counter
from dataclasses import replace

import pytest

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Player, Season, Team, Tournament
from splinkscore.queries.seasons import titles
from splinkscore.queries.seasons.leaderboard import leaderboard
from splinkscore.rankings.points import points
from splinkscore.services.clubs.setup import delete_club
from splinkscore.services.seasons import ending, events, final, leagues, setup
from splinkscore.services.tournaments.draws import start_tournament
from splinkscore.services.tournaments.setup import delete_tournament
from tests import factories as f
from tests import nights
from tests.clubs import family
from tests.leagues import hold_night
from tests.seasons import board, hold, profile, season_of

pytestmark = pytest.mark.django_db
BY = {"author": f.DIRECTOR}


def change(season, **terms):
    setup.update_season(season, replace(setup.SeasonTerms.of(season), **terms))
    season.refresh_from_db()


def totals(season):
    return {name: total for name, total, _status in board(season)}


def earned(night):
    return Counter({e.team.name: points(e.place, 4) for e in night.entrants.all()})


def champions(season):
    season.refresh_from_db()
    return [(title.name, title.holder.name) for title in titles.hall_of_fame([season])[0].national]


def test_nights_of_any_game_add_up_from_the_first_and_only_the_best_count():
    club = family()
    first, second = (
        hold_night(club, 4),
        hold_night(club, 4, game_key="deck_splash", options={"rounds": 9}),
    )
    league = club.seasons.get()
    assert totals(league) == earned(first) + earned(second)
    assert {(x.region, x.status, x.why) for x in leaderboard(league)} == {(None, "out", "")}
    events.take_out(first.season_event, confirm=True, **BY)
    assert totals(league) == earned(second)
    events.accept(first.season_event, **BY)
    change(league, best_of=1)
    assert totals(league) == earned(first) | earned(second)


def test_the_night_after_a_league_is_closed_begins_the_next_on_the_same_terms():
    club = family()
    hold_night(club, 4)
    change(old := club.seasons.get(), best_of=3, title="splink master")
    with pytest.raises(Conflict, match="still running"):
        leagues.start_league(club, leagues.next_terms(club))
    ending.close(old, confirm=True)
    new = nights.start(club, 4).season_event.season
    assert new != old
    assert (new.best_of, board(new)) == (3, [])
    assert champions(old) == [("League champion", board(old)[0][0])]


def test_a_final_is_played_only_if_it_is_wanted_and_stays_in_the_club():
    club = family()
    hold_night(club, 4)
    league = club.seasons.get()
    with pytest.raises(Conflict, match="no final"):
        final.build_final(league, **BY)
    change(league, final_size=2)
    played = final.build_final(league, **BY)
    assert (played.club, played.listed) == (club, False)
    start_tournament(played)
    f.play_out(played)
    assert champions(league) == [("League champion", board(league)[0][0])]


def test_a_closed_league_outlives_a_night_but_not_its_club():
    club = family()
    first, _second = hold_night(club, 4), hold_night(club, 4)
    ending.close(league := club.seasons.get(), confirm=True)
    table = board(league)
    delete_tournament(first)
    assert board(league) == table
    delete_club(club, confirm=True)
    assert [model.objects.count() for model in (Season, Tournament, Team, Player)] == [0] * 4


def test_each_player_gets_their_pairs_points_if_the_season_says_so():
    season = season_of(f.UserFactory(), [("North", 0)])
    with pytest.raises(InvalidInput, match="let events of pairs count"):
        hold(season, "Al+Bo Cy+Di")
    change(season, pairs_count=True)
    hold(season, "Bo Cy")
    hold(season, "Al+Bo Cy+Di")
    assert totals(season) == {"Bo": 40, "Al": 20, "Cy": 20, "Di": 10}
    with pytest.raises(InvalidInput, match="Take it out first"):
        change(season, pairs_count=False)


def test_one_of_a_pair_declines_or_holds_the_title_without_the_other():
    season = season_of(f.UserFactory(), [("North", 0)], pairs_count=True)
    hold(season, "Bo Cy")
    pair = hold(season, "Al+Bo Cy+Di").entrants.get(seed=1)
    with pytest.raises(InvalidInput, match="which player"):
        final.set_declined(season, pair, True, **BY)
    final.set_declined(season, pair, True, member=1, **BY)
    assert [(name, status) for name, _, status in board(season)[:2]] == [
        ("Bo", "declined"),
        ("Al", "qualified"),
    ]
    ending.close(season, confirm=True)
    assert champions(season) == [(season.title, "Bo")]
    national = {n: titles.titles_of([profile(n)], "splink")[0].national for n in ("Al", "Bo")}
    assert national == {"Al": False, "Bo": True}
