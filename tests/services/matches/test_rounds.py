import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Revision
from splinkscore.queries.matches.history import history
from splinkscore.services.author import Author
from splinkscore.services.matches import rounds
from tests.factories import MatchFactory, entries, fresh, how, record, scores

pytestmark = pytest.mark.django_db
USUAL = [(21, 0), (17, 0), (9, 7), (12, 12)]


def counted(match):
    """The stored totals and places, which must be what the rounds give."""
    match = fresh(match)
    outcome, sides = match.outcome(), match.sides.all()
    assert [side.total for side in sides] == list(outcome.totals)
    assert [side.place for side in sides] == list(outcome.places or [None] * len(sides))
    return [(side.total, side.place) for side in sides]


def duel(target=30):
    return MatchFactory(sides=entries(2, 1), options={"target": target})


def test_a_team_scores_its_players_points_less_their_deductions():
    assert counted(record(MatchFactory(), *USUAL)) == [(38, None), (2, None)]


def test_a_score_shows_its_working_from_the_cards_left():
    match = duel()
    cards = [{"points": 9, "stack": ["3", "7", "10", "4", "WILD"]}, {"points": 20, "deduction": 0}]
    rounds.record_round(match, 1, cards, **how())
    tally = fresh(match).counted_rounds[0].current.scores.first().tally
    assert (tally.points, tally.deduction, tally.score) == (9, 10, -1)


def test_zero_points_is_a_score_and_is_ranked():
    assert counted(record(duel(), (0, 14), (30, 0))) == [(-14, 2), (30, 1)]


def test_impossible_input_names_every_fault_and_saves_nothing():
    match = MatchFactory()
    with pytest.raises(InvalidInput) as refusal:
        record(match, (1412, 0), (17, 0), (9, None), (12, 12))
    problems = refusal.value.problems
    assert [(p.seat, p.field) for p in problems] == [(0, "points"), (2, "deduction")]
    assert "0 to 41" in problems[0].message
    assert not Revision.objects.exists()


@pytest.mark.parametrize("pairs", [[(5, 1), (5, 2)], [(5, 0), (6, 0)]])
def test_an_unusual_round_is_saved_once_confirmed(pairs):
    match = duel()
    with pytest.raises(ConfirmationNeeded):
        record(match, *pairs, submission="same")
    assert fresh(match).rounds_played == 0
    assert record(match, *pairs, submission="same", confirm=True).rounds_played == 1


def test_sides_level_at_the_target_play_on():
    match = record(duel(), (30, 0), (31, 1))
    assert counted(match) == [(30, None), (30, None)]
    assert counted(record(match, (2, 9), (1, 0))) == [(23, 2), (31, 1)]


def test_a_resend_counts_once_even_after_the_match_ends():
    match, sent = duel(), how()
    for _twice in range(2):
        rounds.record_round(match, 1, scores((30, 0), (1, 1)), **sent)
    assert Revision.objects.count() == 1


def test_a_submission_id_cannot_carry_two_different_rounds():
    match = record(MatchFactory(), *USUAL, submission="one")
    with pytest.raises(Conflict, match="already used"):
        record(match, *USUAL, submission="one")


def test_a_second_device_learns_whether_its_round_differs():
    match = record(duel(), (10, 0), (5, 3))
    same = [{"points": 10, "stack": []}, {"points": 5, "stack": ["3"]}]
    with pytest.raises(rounds.SameRoundAgain):
        rounds.record_round(match, 1, same, **how())
    with pytest.raises(rounds.RoundTaken, match="other scores"):
        rounds.record_round(match, 1, scores((11, 0), (5, 3)), **how())


@pytest.mark.parametrize("number", [-1, 0, 2, 10**12])
def test_rounds_come_in_order(number):
    with pytest.raises(Conflict, match="Round 1 comes next"):
        rounds.record_round(duel(), number, scores((1, 0), (1, 1)), **how())


def test_a_correction_reopens_a_match_that_was_not_won_after_all():
    match = record(record(duel(), (20, 0), (5, 1)), (15, 0), (5, 1))
    assert match.status == "finished"
    rounds.correct_round(match, 1, scores((2, 0), (5, 1)), **how())
    assert counted(match) == [(17, None), (8, None)]
    assert (fresh(match).status, fresh(match).finished_at) == ("playing", None)


def test_a_correction_that_ends_the_match_sooner_asks_and_keeps_later_rounds():
    match = record(record(duel(), (3, 0), (5, 1)), (1, 1), (20, 0))
    with pytest.raises(ConfirmationNeeded, match="already won after round 1"):
        rounds.correct_round(match, 1, scores((30, 0), (5, 1)), **how())
    assert counted(match) == [(3, None), (24, None)]
    rounds.correct_round(match, 1, scores((30, 0), (5, 1)), **how(confirm=True))
    assert counted(match) == [(30, 1), (4, 2)]
    aside = history(fresh(match))[0]
    assert (aside.revision.round.number, bool(aside.seats[0].before)) == (2, True)
    assert aside.revision.get_action_display() == "set aside"


def test_the_history_shows_an_overwritten_round_and_restores_it():
    match = record(duel(), (10, 0), (5, 3))
    rounds.correct_round(match, 1, scores((1, 4), (9, 0)), **how(author=Author("Table 9")))
    wrong, right = history(fresh(match))
    assert (wrong.revision.author, wrong.stands, right.stands) == ("Table 9", True, False)
    assert (wrong.seats[0].before, wrong.seats[0].after) == ("10", "1 − 4")
    rounds.restore_revision(right.revision, **how())
    assert counted(match) == [(10, None), (2, None)]
    assert Revision.objects.count() == 3


def test_two_devices_undoing_together_undo_one_round():
    match = record(record(duel(), (3, 0), (5, 1)), (4, 0), (5, 1))
    rounds.undo_round(match, 2, **how())
    with pytest.raises(Conflict):
        rounds.undo_round(match, 2, **how())
    assert counted(match) == [(3, None), (4, None)]


def test_a_change_to_a_round_that_has_changed_meanwhile_is_refused():
    match, stale = record(duel(), (7, 0), (5, 1)), scores((21, 0), (5, 1))
    with pytest.raises(rounds.RoundChanged):
        rounds.undo_round(match, 1, seen=stale, **how())
    with pytest.raises(rounds.RoundChanged):
        rounds.correct_round(match, 1, scores((9, 0), (5, 1)), seen=stale, **how())
    rounds.undo_round(match, 1, seen=scores((7, 0), (5, 1)), **how())
    assert fresh(match).rounds_played == 0


def test_only_the_last_round_is_undone():
    match = record(record(duel(), (3, 0), (5, 1)), (4, 0), (5, 1))
    with pytest.raises(Conflict, match="Correct round 1 instead"):
        rounds.undo_round(match, 1, **how())


def test_an_undone_round_can_be_entered_again_or_restored():
    match = record(duel(), (3, 0), (5, 1))
    first = Revision.objects.get()
    rounds.undo_round(match, 1, **how())
    assert counted(record(match, (7, 0), (5, 1))) == [(7, None), (4, None)]
    rounds.restore_revision(first, **how())
    assert counted(match) == [(3, None), (4, None)]


def test_a_match_read_before_the_lock_is_read_again_if_it_has_changed():
    match = duel(target=100)
    early = fresh(match)
    record(match, (5, 0), (6, 0), confirm=True)
    with pytest.raises(rounds.RoundTaken):
        rounds.record_round(early, 1, scores((7, 0), (8, 0)), **how())
    rounds.record_round(fresh(match), 2, scores((7, 0), (8, 0)), **how(confirm=True))
    assert counted(match) == [(12, None), (14, None)]
