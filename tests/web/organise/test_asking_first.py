"""An action that discards what a person entered or was told names it first. Scripts are spared."""

import pytest
from django.urls import reverse

from splinkscore.errors import ConfirmationNeeded
from splinkscore.rooms import opening
from splinkscore.services.matches import rounds
from splinkscore.services.rooms import lifecycle
from splinkscore.services.tournaments import absences, draws, rulings
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from tests.factories import (
    DIRECTOR,
    KEEPER,
    TournamentFactory,
    beat,
    entrant,
    how,
    match_of,
    matches_of,
    open_pairs,
    scores,
    stage,
    sweep,
    tables,
)

pytestmark = pytest.mark.django_db
GROUP_AND_FINAL = [stage("round_robin"), stage("single_elimination", takes=2)]
IN_PERSON = DIRECTOR.at_a_page()


def questions(action, *args, **kwargs):
    with pytest.raises(ConfirmationNeeded) as asked:
        action(*args, **kwargs)
    return asked.value.questions


def reverse_result(match, author=IN_PERSON, **changes):
    """The second side wins instead."""
    rounds.correct_round(match, 1, scores(*sweep(match, 1)), **how(author=author, **changes))


def group_played(**more):
    tournament = TournamentFactory(size=3, stages=GROUP_AND_FINAL, **more)
    for _match in range(3):
        beat(tournament, *sorted(open_pairs(tournament)[0]))
    return tournament


def first_group_match(tournament):
    found = matches_of(tournament, fixture__stage__position=0)
    return next(m for m in found if {side.entrant.seed for side in m.sides.all()} == {1, 2})


def test_a_correction_that_only_reseeds_a_called_playoff_asks_first():
    tournament = group_played()
    final = match_of(tournament, 1, 2)
    asked = questions(reverse_result, first_group_match(tournament))
    assert asked == ["Match 4 (A1 & B1 v A2 & B2) at table 1 is called off."]
    assert match_of(tournament, 1, 2) == final


def test_a_script_is_not_asked_and_the_tablet_learns_why_its_match_went(client):
    tournament = group_played()
    final = match_of(tournament, 1, 2)
    reverse_result(first_group_match(tournament), KEEPER)
    assert tables(tournament) == {1: [2, 1]}
    page = client.get(final.get_absolute_url())
    assert page.status_code == 404
    assert "An earlier result was corrected" in page.text
    assert reverse("table", args=[tournament.public_id, 1]) in page.text


def test_a_correction_that_changes_a_called_final_asks_first():
    tournament = TournamentFactory()
    semi = beat(tournament, 1, 4)
    beat(tournament, 2, 3)
    assert questions(reverse_result, semi) == [
        "Match 3 (A1 & B1 v A2 & B2) at table 1 is called off."
    ]
    reverse_result(semi, confirm=True)
    assert open_pairs(tournament) == [[4, 2]]


def test_reopening_a_match_names_the_later_one_that_loses_its_table():
    tournament = TournamentFactory(size=3, stages=[stage("round_robin")])
    first = beat(tournament, *open_pairs(tournament)[0])
    (asked,) = questions(rounds.undo_round, first, 1, **how(author=IN_PERSON))
    assert "at table 1 goes back to waiting" in asked


@pytest.mark.parametrize("chained", [False, True])
@pytest.mark.parametrize(
    ("decide", "named"),
    [
        (rulings.rule, "The ruling on match {} (A2 & B2, A1 & B1) stops counting."),
        (rulings.set_no_shows, "The absence from match {} of {} stops counting."),
    ],
)
def test_an_earlier_correction_names_the_decision_that_it_undoes(decide, named, chained):
    if chained:
        tournament = group_played()
        earlier = match_of(tournament, 2, 3)
    else:
        tournament = TournamentFactory()
        earlier = beat(tournament, 1, 4)
        beat(tournament, 2, 3)
    final = match_of(tournament, 1, 2).fixture
    decide(final, [entrant(tournament, 2), entrant(tournament, 1)], author=IN_PERSON)
    assert named.format(final.number, "A2 & B2" if chained else "A1 & B1") in questions(
        reverse_result, earlier
    )


def test_a_ruling_that_stopped_counting_is_not_asked_about_again():
    tournament = TournamentFactory()
    semi = beat(tournament, 1, 4)
    beat(tournament, 2, 3)
    order = [entrant(tournament, 2), entrant(tournament, 1)]
    rulings.rule(match_of(tournament, 1, 2).fixture, order, author=IN_PERSON)
    reverse_result(semi, confirm=True)
    final = match_of(tournament, 4, 2)
    rounds.record_round(final, 1, scores(*sweep(final)), **how(author=IN_PERSON))
    assert entrant(tournament, 4).place == 1


def test_a_correction_names_the_sign_off_that_it_undoes():
    tournament = TournamentFactory(size=2, sign_off=True)
    match = beat(tournament, 1, 2)
    rulings.sign_off(match.fixture, author=IN_PERSON)
    assert questions(reverse_result, match) == ["Match 1 will need signing off again."]


def test_taking_the_draw_back_names_everything_that_goes(desk, organiser, api):
    tournament = TournamentFactory(organiser=organiser, size=8)
    one, two, three, four, five, _six, _seven, eight = tournament.entrants.all()
    draws.swap_entrants(three, four, author=DIRECTOR)
    rulings.rule(match_of(tournament, 1, 8).fixture, [eight, one], author=DIRECTOR)
    rulings.set_no_shows(match_of(tournament, 2, 7).fixture, [two], author=DIRECTOR)
    absences.withdraw(five, author=DIRECTOR)
    draws.draw_lots(tournament.stages.get(), [one, two], author=DIRECTOR)

    page = desk.post(reverse("undo-start", args=[tournament.public_id]))
    assert page.status_code == 422
    asked = " ".join(page.context["questions"])
    for named in (
        "ruling on match 1 (A8 & B8, A1 & B1)",
        "of A2 & B2 stops counting",
        "swap of A3 & B3, A4 & B4",
        "withdrawal of A5 & B5",
        "lots of stage 1",
        "is called off",
    ):
        assert named in asked
    assert api("post", f"/tournaments/{tournament.public_id}/start/undo")["status"] == "setup"


def test_an_untouched_draft_is_taken_back_with_no_question():
    tournament = TournamentFactory(draft_draws=True)
    draws.undo_start(tournament, author=IN_PERSON)
    assert not tournament.stages.get().drawn


def test_drawing_a_round_again_names_its_no_shows_and_a_few_of_its_tables():
    tournament = TournamentFactory(size=24, stages=[stage("swiss")])
    absent = matches_of(tournament)[0]
    rulings.set_no_shows(absent.fixture, [entrant(tournament, 1)], author=IN_PERSON)
    asked = questions(draws.draw_again, tournament, author=IN_PERSON)
    assert "The absence from match 1 of A1 & B1 stops counting." in asked
    assert asked[-1] == "7 more matches are called off."
    draws.draw_again(tournament, author=IN_PERSON, confirm=True)
    assert len(open_pairs(tournament)) == 12


def test_a_swap_is_still_named_after_export_and_import(organiser):
    event = TournamentFactory()
    draws.swap_entrants(entrant(event, 1), entrant(event, 2), author=DIRECTOR)
    imported = import_tournament(organiser, export_tournament(event))
    with pytest.raises(ConfirmationNeeded, match="The swap of A1 & B1, A2 & B2 is undone"):
        draws.undo_start(imported, author=DIRECTOR.at_a_page())


def test_a_withdrawal_from_a_room_asks_and_undoing_it_leads_back_to_one(client):
    event = TournamentFactory(size=2)
    [match] = matches_of(event)
    opening.for_fixture(match)
    with pytest.raises(ConfirmationNeeded, match="A2 & B2 loses the round in play"):
        absences.withdraw(entrant(event, 2), author=DIRECTOR.at_a_page())
    absences.withdraw(entrant(event, 2), author=DIRECTOR)
    told = matches_of(event)[0].version
    absences.reinstate(entrant(event, 2), author=DIRECTOR)
    assert matches_of(event)[0].version > told
    [link] = lifecycle.seat_links(event, [match.seats[0].player])
    assert "Take my seat" in client.get(link.get_absolute_url(), follow=True).text
