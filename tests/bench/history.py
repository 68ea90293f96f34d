"""What a long history costs: pages and a backup as it grows, and saves while it is replayed."""

import io
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory
from uuid import uuid4

import django

from tests.bench.draws import report, seconds
from tests.server import Server

FEW, MANY = 1_000, 10_000
# The same 32 people play every match, and every 100 matches add an event with a champion. So each
# job grows with the history, except the front page's.
MOST_GROWTH = {"front page": 2, "backup": 12}
MOST_PAGE_GROWTH = 10
MOST_SLOWING = 2
TURNS, SAVES_A_TURN, GAP = 3, 100, 0.03


def costs(crowd):
    """The processor time and the number of queries of each job."""
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from splinkscore.storage import backup

    browser = Client(SERVER_NAME="localhost")

    def page(address, text):
        def load():
            assert text in browser.get(address).text

        return load

    jobs = {
        "players' list": page("/players/", "P0"),
        "player's page": page(crowd.profiles[0].get_absolute_url(), "P1"),
        "hall of fame": page("/hall-of-fame/", "P0"),
        "front page": page("/", "P0"),
        "backup": lambda: backup.write(io.BytesIO()),
    }
    found = {}
    for name, job in jobs.items():
        reset_queries()
        with CaptureQueriesContext(connection) as queries:
            job()
        found[name] = len(queries), min(seconds(job) for _repeat in range(3))
    return found


def saves(server, enough):
    """How long each took, saving one after another until there are `enough`."""
    times = []
    while not enough(times):
        # A new match now and then, since a save reads all of its match's rounds.
        if len(times) % 10 == 0:
            match = server.new_match()
        started = time.perf_counter()
        server.record(match, len(times) % 10 + 1, (5, 0), (5, 0), (4, 1), (4, 1))
        times.append(time.perf_counter() - started)
        time.sleep(GAP)
    return times


def correct(server, match, turn):
    """Changes the winner, and returns the seconds until every rating has followed."""
    from django.db import connection

    from splinkscore.services.players import records
    from tests.server import eventually

    winners, losers = [{"points": 20, "deduction": 0}] * 2, [{"points": 9, "deduction": 4}] * 2
    scores = winners + losers if turn % 2 else losers + winners
    body = {"submission": str(uuid4()), "scores": scores, "confirm": True}
    server.api("PUT", f"/matches/{match}/rounds/1", body)
    started = time.perf_counter()
    server.api("GET", "/ratings")
    eventually(lambda: not records.are_behind(), seconds=300)
    connection.close()
    return time.perf_counter() - started


def saves_during_corrections(owner):
    """The p95 of a save with the oldest match being corrected, and without. They take turns."""
    from django.conf import settings

    from splinkscore.models import Match
    from splinkscore.models.records import Result
    from splinkscore.services.accounts import issue_token

    oldest = Match.objects.filter(status="finished").earliest("finished_at", "pk").public_id
    later = Result.objects.order_by("at", "pk")[FEW]
    busy, quiet = [], []
    with (
        TemporaryDirectory() as folder,
        Server(folder, DATA_DIR=settings.DATA_DIR) as server,
        ThreadPoolExecutor(1) as organiser,
    ):
        server.token = issue_token(owner.username)
        saves(server, lambda times: len(times) == 10)
        for turn in range(TURNS):
            quiet += saves(server, lambda times: len(times) == SAVES_A_TURN)
            before = Result.objects.get(pk=later.pk).mu
            correcting = organiser.submit(correct, server, oldest, turn)
            busy += saves(server, lambda _times, job=correcting: job.done())
            print(f"The ratings followed a correction in {correcting.result():.1f} s")
            assert Result.objects.get(pk=later.pk).mu != before
    print(f"Slowest of {len(busy)} saves: {max(busy) * 1000:.0f} ms")
    return (statistics.quantiles(times, n=20)[-1] for times in (busy, quiet))


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("TEST_DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command
    from django.db import transaction

    from splinkscore.services.players import records
    from tests.crowd import Crowd
    from tests.factories import UserFactory
    from tests.seasons import season_of

    call_command("migrate", verbosity=0)
    crowd, measured = Crowd(season_of(owner := UserFactory(), team_size=2)), []
    for matches in (FEW, MANY):
        with transaction.atomic():
            crowd.grow_to(matches)
            records.catch_up()
        measured.append(costs(crowd))

    held = []
    for name, (queries, short) in measured[0].items():
        more_queries, long = measured[1][name]
        what = f"{name}, {MANY} against {FEW} matches ({more_queries} and {queries} queries)"
        held.append(report(what, long, short, MOST_GROWTH.get(name, MOST_PAGE_GROWTH)))
    what = "p95 of a save, during the oldest match's correction against without"
    held.append(report(what, *saves_during_corrections(owner), MOST_SLOWING))
    if not all(held):
        sys.exit("Past a limit.")
