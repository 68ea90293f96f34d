import pytest
from django.db import IntegrityError, transaction

from splinkscore.models import Match, Receipt
from splinkscore.services import quick_sql
from tests.factories import MatchFactory

pytestmark = pytest.mark.django_db


def test_inserted_rows_are_given_their_own_ids():
    match = MatchFactory()
    rows = [Receipt(match=match, submission=name, content=name * 2) for name in "ab"]
    quick_sql.insert(*rows)
    assert [Receipt.objects.get(pk=row.pk).content for row in rows] == ["aa", "bb"]


def test_a_row_that_is_there_is_refused_or_left_out():
    match = MatchFactory()
    first, again, other = (Receipt(match=match, submission=name) for name in "aab")
    quick_sql.insert(first)
    with pytest.raises(IntegrityError), transaction.atomic():
        quick_sql.insert(again)
    quick_sql.insert(again, other, unless_there=True)
    assert again.pk is None
    assert {*match.receipts.all()} == {first, other}


def test_an_update_writes_the_named_fields_of_its_own_row():
    match, other = MatchFactory.create_batch(2)
    match.rounds_played, match.status = 3, Match.Status.VOID
    quick_sql.update(match, fields=["rounds_played"], next_version=True)
    stored = Match.objects.order_by("pk").values_list("rounds_played", "status", "version")
    assert [*stored] == [(3, "playing", match.version + 1), (0, "playing", other.version)]
    assert quick_sql.stored_version(match, lock=True) == match.version + 1


def test_a_deleted_match_has_no_version():
    match = MatchFactory()
    Match.objects.filter(pk=match.pk).delete()
    assert quick_sql.stored_version(match) is None
