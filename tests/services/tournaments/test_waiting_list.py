"""A cap on sign-ups, and the list that waits behind it."""

import random

import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.queries.tournaments.places import places_in, sign_up_lines
from splinkscore.rosters import RosterEntry
from splinkscore.services.tournaments import draws, entrants, sign_ups, singles
from splinkscore.services.tournaments.setup import update_tournament
from tests.factories import DIRECTOR, TournamentFactory

pytestmark = pytest.mark.django_db


@pytest.fixture
def cup():
    return TournamentFactory(size=0, started=False, sign_up=True, cap=2)


def sign_up(cup, *names, **how):
    return sign_ups.sign_up(cup, RosterEntry(names), 2, author=DIRECTOR, **how)


def teams(cup, letters):
    return [sign_up(cup, f"{letter}1", f"{letter}2") for letter in letters]


def positions(cup):
    return {line.name[0]: line.position for line in sign_up_lines(cup)}


def test_whatever_frees_a_place_moves_the_first_in_line_up(cup):
    a, b, _c, d, *_rest = teams(cup, "ABCDEFG")
    assert positions(cup) == {"A": None, "B": None, "C": 1, "D": 2, "E": 3, "F": 4, "G": 5}
    sign_ups.drop_out(a, author=DIRECTOR)
    sign_ups.drop_out(d, author=DIRECTOR)
    assert positions(cup) == {"B": None, "C": None, "E": 1, "F": 2, "G": 3}
    entrants.remove_entrant(b.entrant)
    update_tournament(cup, {"cap": 3})
    assert positions(cup) == {"C": None, "E": None, "F": None, "G": 1}
    update_tournament(cup, {"cap": 1})
    assert cup.entrants.count() == 3
    update_tournament(cup, {"cap": None, "sign_up": False})
    assert [(e.seed, e.name[0]) for e in cup.entrants.all()] == list(enumerate("CEFG", 1))
    assert cup.log.filter(text="Moved up from the waiting list: C1 & C2.").exists()


def test_someone_alone_takes_half_a_place_and_keeps_it_when_their_partner_leaves(cup):
    teams(cup, "A")
    sol = sign_up(cup, "Sol")
    teams(cup, "B")
    sign_up(cup, "Tom"), sign_up(cup, "Una")
    assert positions(cup) == {"A": None, "S": None, "B": 1, "T": None, "U": 2}
    singles.make_teams(cup, balanced=False, author=DIRECTOR)
    assert [line.status for line in sign_up_lines(cup)].count("entered") == 3
    sign_ups.drop_out(sol, author=DIRECTOR)
    assert [single.name for single in cup.singles.all()] == ["Tom", "Una"]
    assert positions(cup) == {"A": None, "B": 1, "T": None, "U": None}


def test_nobody_is_listed_twice(cup):
    teams(cup, "ABC")
    assert sign_up(cup, "A2", "A1") is sign_up(cup, "C2", "C1") is None
    for twin, question in (("c1", "“c1” is on the waiting list"), ("a1", "looks like “A1”")):
        with pytest.raises(ConfirmationNeeded, match=question):
            sign_up(cup, twin, "Zed")
    entrants.add_entrants(cup, [RosterEntry(("C1", "C2"))])
    update_tournament(cup, {"cap": 9})
    assert (cup.entrants.count(), positions(cup)["C"]) == (3, None)


def test_after_the_draw_only_the_organiser_lets_anyone_in(cup):
    update_tournament(cup, {"cap": 3})
    a, _b, _c, d, _e = teams(cup, "ABCDE")
    draws.start_tournament(cup)
    update_tournament(cup, {"cap": 8})
    with pytest.raises(Conflict, match="The draw is made"):
        sign_ups.drop_out(a, author=DIRECTOR)
    sign_ups.let_in(d, author=DIRECTOR)
    assert (cup.stages.get().size, positions(cup)["E"]) == (4, 1)
    draws.undo_start(cup, confirm=True)
    assert positions(cup)["E"] is None


def test_the_waiting_list_has_a_limit(cup, monkeypatch):
    monkeypatch.setattr(sign_ups, "MOST_WAITING", 1)
    with pytest.raises(InvalidInput, match="waiting list is full"):
        teams(cup, "ABCD")


def test_the_cap_holds_and_nobody_waits_who_would_fit(cup):
    rng = random.Random(3)
    for turn in range(50):
        rows = list(cup.sign_ups.all())
        if rows and rng.random() < 0.35:
            sign_ups.drop_out(rng.choice(rows), author=DIRECTOR)
        else:
            sign_up(cup, *(f"P{turn}{seat}" for seat in "ab"[: rng.randint(1, 2)]))
        if cup.singles.count() > 1 and rng.random() < 0.5:
            singles.make_teams(cup, balanced=False, author=DIRECTOR)
        seated = 2 * cup.entrants.count() + cup.singles.count()
        assert seated <= 4
        assert not any(places_in(cup).fit(len(row.players)) for row in cup.sign_ups.waiting())
