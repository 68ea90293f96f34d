"""Seeded walks with Back, Reload, double taps, a second tab and a network that comes and goes.

After each step the server and the page are compared with a plain model of what was entered.
"""

from random import Random

import pytest

from tests.browser.history import MARK, browser_with_cache
from tests.browser.restless_desk import Organiser
from tests.browser.restless_pad import Scorekeeper
from tests.relay import Relay
from tests.soak import scaled

STEPS = scaled(16, 50)


@pytest.fixture(scope="module")
def browser():
    with browser_with_cache() as launched:
        yield launched


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(scaled(1, 20)))
@pytest.mark.parametrize("role", [Scorekeeper, Organiser])
@pytest.mark.slow
def test_a_restless_user_loses_nothing_and_repeats_nothing(device, server, role, seed):
    with Relay(server) as wifi:
        page, chance = device(site=wifi), Random(seed)
        page.context.add_init_script(MARK)
        user = role(page, server, wifi, chance)
        for _step in range(STEPS):
            habit = chance.choice(user.habits())
            print(habit.__name__)  # shown if the test fails
            habit()
            user.check()
        user.finish()
