"""A button that discards something asks first, and names it."""

import pytest
from django.urls import reverse

from splinkscore.services.tournaments import venue
from splinkscore.services.tournaments.stages import set_stages
from tests import factories as f
from tests.web import valid_forms
from tests.web.html_forms import SCRIPT
from tests.web.roles import ROUTES, Site
from tests.web.test_every_form import everything

pytestmark = pytest.mark.django_db


def clock(action):
    def fields(site):
        venue.work_clock(valid_forms.own(site), "start", 12, author=f.DIRECTOR)
        return {"action": action, "minutes": 5}

    return fields


def own_format(site):
    made = valid_forms.another(site, started=False)
    set_stages(made, [f.stage("swiss")], author=f.DIRECTOR)
    return valid_forms.PLANNER | {"choice": 1}


def sign_up_off(site):
    valid_forms.sign_up(site)
    fields = valid_forms.filled_in("details", "tournament")(site)
    del fields["sign_up"]
    return fields


NAMED = [
    ("remove-entrant", None, "A4 & B4"),
    ("shuffle", None, "present order"),
    ("seed-by-rating", None, "present order"),
    ("change-single", lambda site: {"remove": ""}, "Sol"),
    ("remove-stage", None, "Swiss"),
    ("adopt-format", own_format, "Swiss"),
    ("clock", clock("stop"), "12 minutes"),
    ("clock", clock("start"), "12 minutes"),
    ("details", sign_up_off, "sign-up link"),
    ("revoke-link", None, "“K”"),
    ("withdraw-invite", None, "invitation"),
    ("remove-organiser", None, "no longer be an organiser"),
    ("replace-seat-link", None, "link"),
    ("delete-tournament", None, "Cup"),
    ("remove-region", None, "South"),
    ("decide-claim", lambda site: {}, "Ben"),
    ("release", None, "Ben"),
]


def test_nothing_is_discarded_until_the_question_is_answered():
    whole, routes = Site(), {route.name: route for route in ROUTES}
    for name, entry, words in NAMED:
        with valid_forms.undone(whole) as site:
            entry = entry or valid_forms.VALID[name]
            fields, browser = entry(site) if callable(entry) else entry, site.browsers["organiser"]
            browser.get(reverse("known-players"))  # brings the records up to date
            address, before = routes[name].address(site), everything()
            asked = browser.post(address, fields, headers=SCRIPT)
            assert asked.status_code == 422, name
            assert words in " ".join(asked.json()["questions"]), name
            assert everything() == before, name
            assert browser.post(address, fields | {"confirm": ""}).status_code == 302, name
            assert everything() != before, name
