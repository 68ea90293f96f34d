import json
from datetime import timedelta

import pytest
from django.utils import timezone

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Fixture, Player, Result, Team
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.queries.tournaments.seatings import seatings
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.services.players import records
from splinkscore.services.tournaments import absences, draws, mixers, rulings, setup, venue
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.stages import change_rounds
from tests import factories as f
from tests.mixers import BY, arrive, in_play, mixer, play_round, score, seated, seats, status

pytestmark = pytest.mark.django_db


def table_of(night):
    """Each seed's line, which the live pages and the API must agree on."""
    [view] = stage_views(night, entrant_lines(night))
    assert overview_of(night.public_id).views[0].groups == view.groups
    return {line.entrant.seed: line for line in view.groups[0].lines}


def test_a_level_match_stands_and_the_mean_for_a_round_decides():
    night = mixer(8, options={"target": 30}, rounds=1)
    long, short = in_play(night)
    score(score(long, 20, 20), 20, 20)
    score(short, 30, 10)
    assert [side.place for side in f.fresh(long).sides.all()] == [1, 1]
    lines = table_of(night)
    found = [(lines[seed].rank, lines[seed].points) for seed in (*seats(short), *seats(long))]
    assert found == [(1, 30)] * 2 + [(7, 10)] * 2 + [(3, 20)] * 4


def test_under_half_the_matches_ranks_below_the_rest():
    night = mixer(4, rounds=4)
    for _round in range(3):
        play_round(night)
    late = arrive(night, "Late")
    absences.withdraw(f.entrant(night, 1), **BY)
    [match] = in_play(night)
    score(match, *((40, 0) if late.seed in seats(match)[:2] else (0, 40)))
    line = table_of(night)[late.seed]
    assert (line.points, line.rank, line.played_too_few) == (40, 5, True)


def test_nobody_drops_to_the_bottom_because_their_table_is_the_slower():
    night = mixer(9)
    play_round(night)
    [once] = set(range(1, 10)) - seated(night)
    play_round(night)
    [other] = (match for match in in_play(night) if once not in seats(match))
    score(other, 20, 10)
    lines = table_of(night)
    assert (lines[once].played, max(line.played for line in lines.values())) == (1, 3)
    assert not lines[once].played_too_few


def test_without_rounds_it_runs_until_it_is_finished_and_the_next_seating_is_as_shown():
    night = mixer(6)
    for number in (2, 3):
        shown = seatings(night).next
        play_round(night)
        assert (shown.round, shown.tables) == (number, seatings(night).now.tables)
    change_rounds(night.stages.get(), 3, **BY)
    assert seatings(night).next is None
    change_rounds(night.stages.get(), None, **BY)
    finish_now(night, **BY)
    assert status(night) == "finished"
    assert all(f.places(night))
    with pytest.raises(Conflict):
        arrive(night, "Late")


def test_a_rest_lasts_one_round_and_can_be_taken_back():
    night = mixer(5)
    tired = f.entrant(night, min(seated(night)))
    assert mixers.rest(tired, **BY) == mixers.rest(tired, **BY) == 1
    assert [line.seed for line in seatings(night).now.resting] == [tired.seed]
    with pytest.raises(Conflict, match="too few"):
        mixers.rest(f.entrant(night, min(seated(night))), **BY)
    play_round(night)
    assert tired.seed in seated(night)
    mixers.rest(tired, number=3, **BY)
    mixers.cancel_rest(tired, **BY)
    assert not seatings(night).next.resting


def test_a_table_that_has_sat_for_minutes_is_taken_to_be_playing():
    night = mixer(8, large_tables=True)
    before = list(map(seats, in_play(night)))
    Fixture.objects.update(called_at=timezone.now() - timedelta(minutes=10))
    arrive(night, "Yan")
    arrive(night, "Zed")
    assert mixers.rest(f.entrant(night, 1), **BY) == 2
    assert list(map(seats, in_play(night))) == before


def test_a_leavers_match_is_played_out_and_too_few_end_the_night_until_someone_comes():
    night = mixer(4, options={"round_limit": 2}, rounds=3)
    match = score(in_play(night)[0], 20, 10)
    absences.withdraw(f.entrant(night, 1), **BY)
    score(match, 20, 10)
    assert (status(night), table_of(night)[1].played) == ("finished", 1)
    arrive(night, "Late")
    assert seated(night) == {2, 3, 4, 5}


def test_nobody_wins_a_night_that_lost_its_players_before_any_match():
    night = mixer(4)
    absences.withdraw(f.entrant(night, 1), **BY)
    assert f.places(night) == [None] * 4
    absences.reinstate(f.entrant(night, 1), **BY)
    assert seated(night) == {1, 2, 3, 4}


def test_a_no_show_is_the_whole_sides_and_a_ruling_names_either_partner():
    night = mixer(8, rounds=1)
    one, other = in_play(night)
    rulings.set_no_shows(one.fixture, [f.entrant(night, seats(one)[1])], **BY)
    score(other, 20, 10)
    rulings.rule(other.fixture, [f.entrant(night, seats(other)[at]) for at in (3, 0)], **BY)
    assert [side.place for side in f.fresh(other).sides.all()] == [2, 1]
    assert [table_of(night)[seed].absences for seed in seats(one)] == [1, 1, 0, 0]


def test_partners_can_be_swapped_only_until_their_match_begins():
    night = mixer(4, options={"round_limit": 2})
    a, b, c, d = seats(in_play(night)[0])
    draws.swap_entrants(f.entrant(night, b), f.entrant(night, c), **BY)
    assert seats(score(in_play(night)[0], 5, 5)) == [a, c, b, d]
    with pytest.raises(InvalidInput, match="has begun"):
        draws.swap_entrants(f.entrant(night, b), f.entrant(night, c), **BY)


def test_levels_balance_the_pairs_and_pins_keep_two_apart():
    night = mixer(8, pairing="balanced", started=False)
    for entrant in night.entrants.all():
        mixers.set_level(entrant, 3 if entrant.seed <= 4 else 1, author=f.DIRECTOR)
    for seed in (1, 2):
        venue.pin(f.entrant(night, seed), seed, author=f.DIRECTOR)
    draws.start_tournament(night)
    for match in in_play(night):
        assert match.fixture.table in seats(match)
        assert all((s.entrant.seed <= 4) != (s.partner.seed <= 4) for s in match.sides.all())


def test_nobody_is_kept_together_with_two_people():
    one, two, three = mixer(8).entrants.all()[:3]
    mixers.keep(two, one, together=True, **BY)
    pairs = [{s.entrant, s.partner} for m in in_play(one.tournament) for s in m.sides.all()]
    assert {one, two} in pairs
    with pytest.raises(Conflict, match="A1 and A2 are kept together"):
        mixers.keep(one, three, together=True, **BY)


def test_pairs_follow_a_rename_and_a_substitute_and_leave_nothing_behind():
    night = mixer(4)
    edit_entrant(f.entrant(night, 1), {"players": ["Una"]}, author=f.DIRECTOR)
    absences.substitute(f.entrant(night, 2), 0, "Val", author=f.DIRECTOR)
    [match] = in_play(night)
    names = [seat.player.name for seat in match.seats]
    assert str(match) == "{} & {} v {} & {}".format(*names)
    assert sorted(names) == ["A3", "A4", "Una", "Val"]
    draws.undo_start(night, **BY)
    assert Team.objects.count() == 4
    setup.delete_tournament(night)
    assert not Player.objects.exists()


def test_a_substitute_who_shares_a_partners_name_is_someone_else():
    night = mixer(4)
    one, partner = seats(in_play(night)[0])[:2]
    absences.substitute(f.entrant(night, one), 0, f"A{partner}", **BY)
    assert len({seat.player for seat in in_play(night)[0].seats}) == 4


def test_each_player_has_one_record_with_their_partners_and_a_rating():
    night = mixer(4, rounds=3)
    for _round in range(3):
        play_round(night)
    records.catch_up()
    own = Result.objects.filter(profile__name="A1")
    assert sorted(own.values_list("partner__name", flat=True)) == ["A2", "A3", "A4"]
    assert own.values("profile__ratings__matches").distinct().get() == {
        "profile__ratings__matches": 3
    }


def test_a_night_in_play_comes_back_whole_from_its_file():
    night = mixer(7, large_tables=True)
    score(in_play(night)[0], 9, 9, 3)
    mixers.keep(*night.entrants.all()[:2], together=False, **BY)
    mixers.set_level(arrive(night, "Late"), 3, author=f.DIRECTOR)
    mixers.rest(f.entrant(night, 3), number=3, **BY)
    file = export_tournament(night)
    copy = import_tournament(None, file)
    assert json.loads(export_tournament(copy)) | {"log": []} == json.loads(file) | {"log": []}
    damaged = json.loads(file)
    del damaged["stages"][0]["fixtures"][0]["matches"][0]["sides"][0]["partner"]
    with pytest.raises(InvalidInput, match="wrong number of players"):
        import_tournament(None, json.dumps(damaged).encode())


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"team_size": 2}, "single players"),
        ({"game": "deck_splash", "options": {}}, "no partners"),
        ({"stages": [f.stage("mixer"), f.stage("swiss")]}, "only stage"),
        ({"size": 3}, "four players"),
    ],
)
def test_what_cannot_be_a_mixer_is_refused_with_its_cause(how, cause):
    with pytest.raises((InvalidInput, Conflict), match=cause):
        f.TournamentFactory(**{"team_size": 1, "stages": [f.stage("mixer")]} | how)
