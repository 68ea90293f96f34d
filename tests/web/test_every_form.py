"""What holds for every form: it counts once, leaves a loadable address and undoes nothing newer."""

import re

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection

from splinkscore.models import FormReceipt
from tests.web.html_forms import form_on
from tests.web.roles import ROUTES, Site
from tests.web.valid_forms import VALID, cookies_of, prepare, undone

pytestmark = pytest.mark.django_db

# The pad posts JSON, with receipts of its own.
FORMS = [route for route in ROUTES if "post" in route.methods and route.name != "pad-action"]
BROWSING = {"Accept": "text/html"}


def everything():
    """Every row but the receipts, in plain SQL, which is several times quicker."""
    rows = {}
    with connection.cursor() as cursor:
        for model in set(apps.get_models(include_auto_created=True)) - {FormReceipt}:
            cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY 1")
            rows[model] = cursor.fetchall()
    return rows


def each_form(routes=FORMS):
    """A browser that may send it, its address, and a function that sends it."""
    site = Site()
    for route in (route for route in routes if route.who):
        with undone(site) as prepared:
            send = prepare(prepared, route)
            browser = site.browsers["organiser" if "organiser" in route.who else min(route.who)]
            browser.cookies[settings.CSRF_COOKIE_NAME] = "s" * 32
            yield browser, route.address(prepared), send


def test_every_route_that_takes_a_form_has_a_valid_one_to_try():
    assert {route.name for route in FORMS} == set(VALID)


def test_every_form_in_the_templates_carries_a_submission_id():
    folder = settings.TEMPLATES[0]["DIRS"][0]
    forms = [
        (path.relative_to(folder).as_posix(), form)
        for path in folder.rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text("utf-8"), re.S)
    ]
    # The backup's answer is a file, and changes nothing.
    assert {name for name, form in forms if "{% form_tokens %}" not in form} == {
        "admin/with_backup.html"
    }


@pytest.mark.slow
def test_a_forms_address_loads_and_it_counts_once_when_sent_again():
    for browser, address, send in each_form():
        assert browser.get(address, headers=BROWSING, follow=True).status_code == 200, address
        before, cookies = everything(), cookies_of(browser)
        first = send(browser)
        assert first.status_code == 204, address
        once = everything()
        assert once != before, address

        browser.cookies = cookies
        second = send(browser)
        assert (second.status_code, second["Location"]) == (204, first["Location"]), address
        assert everything() == once, address
        assert browser.get(second["Location"], follow=True).status_code == 200, address


@pytest.mark.slow
def test_a_form_that_was_open_during_a_change_does_not_undo_it():
    edited = []
    for browser, address, send in each_form(r for r in FORMS if "get" in r.methods):
        if not (old := form_on(browser, address)):
            continue
        send(browser)
        new = form_on(browser, address)
        if new and new.visible != old.visible:
            edited.append(address)
            old.send(browser)
            assert form_on(browser, address).visible == new.visible, address
    assert len(edited) >= 8
