import re
from collections import Counter

import pytest

from tests.browser.screens import faults
from tests.browser.steps import become_first_organiser, button
from tests.server import Server
from tests.soak import scaled

LINKS = "links => links.map((a) => a.getAttribute('href'))"
ONE_OF_MANY = r"/(matches|players|entered|with|against)/[a-z2-9]{12}"
NOT_OURS = ("/admin/", "/api/", "/static/")


def pattern_of(address):
    return re.sub(r"/([a-z2-9]{12}|\d{4}-\d\d-\d\d)(?=/)", "/*", address)


@pytest.mark.soak
@pytest.mark.slow
def test_one_of_every_linked_page_is_accessible_and_fits(device, tmp_path):
    with Server(tmp_path, "--demo") as site:
        page = device(site=site)
        page.goto("/account/sign-in/")
        found = faults(page)
        become_first_organiser(page, site)
        page.goto("/organise/new/")
        page.get_by_label("Name").fill("W" * 100)
        button(page, "Next: add the entrants").tap()
        page.get_by_label("Teams, one a line").fill(f"{'W' * 60} & Bo\nCy & Di")
        button(page, "Add").tap()
        page.get_by_text("Added 2 entrants").wait_for()
        page.goto("/")
        button(page, "Be a scorekeeper there").tap()
        page.wait_for_url("**/tables/")

        queue, kinds = ["/", "/matches/", "/nothing/"], set()
        examined, visits = set(), Counter()
        while queue:
            visits[pattern := pattern_of(address := queue.pop(0))] += 1
            if visits[pattern] > scaled(3, 100):
                continue
            page.goto(address)
            # An event in set-up, in play and over are three kinds of page.
            state = [page.locator(part).count() > 0 for part in (".empty", ".winner, .champion")]
            kind = (pattern_of(page.url), *state)
            if kind not in kinds:
                kinds.add(kind)
                # Axe is slow, so only a soak gives it every page, and each state of one.
                if (subject := scaled(kind[0], kind)) not in examined:
                    examined.add(subject)
                    found += faults(page, axe=len(examined) % scaled(3, 1) == 0)
                links = page.eval_on_selector_all("a[href^='/'][href$='/']", LINKS)
                by_kind = {re.sub(ONE_OF_MANY, r"/\1/*", href): href for href in links}
                queue += [h for h in by_kind.values() if not h.startswith(NOT_OURS)]
                queue = [h for h in dict.fromkeys(queue) if h != address and h not in kinds]
            kinds.add(address)
        assert found == []
        assert len(kinds) > 40
