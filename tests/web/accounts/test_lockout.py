from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.urls import reverse

from tests.factories import PASSWORD, UserFactory


def wait(minutes):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))


@pytest.mark.django_db
@pytest.mark.parametrize("page", ["login", "admin:login"])
@pytest.mark.parametrize("tried", ["wrong", PASSWORD])
def test_a_try_during_the_pause_does_not_lengthen_it(client, page, tried):
    user = UserFactory(is_staff=True)

    def sign_in(password):
        form = {"username": user.username, "password": password}
        return client.post(reverse(page), form).status_code

    assert [sign_in("wrong") for _try in range(5)][-1] == 429
    wait(minutes=9)
    assert sign_in(tried) == 429
    wait(minutes=2)
    assert sign_in(PASSWORD) == 302
