"""A night whose length is changed, and which is finished at a random moment."""

from contextlib import suppress
from random import Random

import pytest

from splinkscore.errors import Conflict
from splinkscore.services.tournaments.finishing import finish_now, play_on
from splinkscore.services.tournaments.stages import change_rounds
from tests import factories as f
from tests.mixers import BY, in_play, mixer, score, status
from tests.services.progression.chaos import Chaos
from tests.services.progression.test_mixer_properties import disturb
from tests.soak import scaled

pytestmark = [pytest.mark.django_db, pytest.mark.soak]


@pytest.mark.parametrize("day", range(scaled(3, 30)))
def test_everyone_is_placed_and_no_result_is_lost(day):
    random = Random(day)
    night = mixer(random.randint(5, 10), options={"target": 40}, large_tables=day % 2 == 1)
    losing_nothing = Chaos(night, random).losing_nothing
    for _step in range(random.randint(2, 8)):
        if status(night) == "finished":
            break
        if random.random() < 0.4:
            disturb(night, random)
        if random.random() < 0.3:
            with suppress(Conflict), losing_nothing():
                change_rounds(night.stages.get(), random.choice([None, 1, 2, 4]), **BY)
        for match in in_play(night)[:1]:
            score(match, *(random.choice([10, 10, 40]) for _side in match.shape))
    with losing_nothing():
        finish_now(night, **BY)
    assert (status(night), all(f.places(night)), in_play(night)) == ("finished", True, [])
    with losing_nothing():
        places = f.places(night)
        play_on(night, **BY)
        finish_now(night, **BY)
    assert f.places(night) == places
