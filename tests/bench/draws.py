"""How drawing and pairing scale."""

import gc
import os
import sys
import time
from collections import Counter
from random import Random

import django
import rustworkx

KNOCKOUTS = ("single_elimination", "double_elimination", "heats")
SMALL, LARGE, MOST_GROWTH = 100, 1024, 15
SWISS_SIZE, SWISS_ROUNDS, MOST_OVERHEAD = 512, 5, 2
REPEATS = 5


def seconds(action):
    """Of this process's own work, so that a busy machine does not decide the ratio."""
    gc.collect()
    started = time.process_time()
    action()
    return time.process_time() - started


def draw_and_show(format_, size):
    from django.db import transaction
    from django.test import Client

    from splinkscore.services.tournaments.draws import start_tournament
    from tests.factories import TournamentFactory, stage

    def run():
        with transaction.atomic():
            start_tournament(tournament)
            page = browser.get(tournament.get_absolute_url() + "print/")
            assert f"A{size} &amp; B{size}</span>" in page.text
            transaction.set_rollback(True)

    # One client, since a new one loads the middleware again and that would flatter the ratio.
    browser = Client(SERVER_NAME="localhost")
    tournament = TournamentFactory(size=size, stages=[stage(format_)], started=False)
    return min(seconds(run) for _repeat in range(REPEATS))


def swiss_round():
    """Seconds to pair the last round from the results, and for the matching call alone."""
    from splinkscore.brackets.formats.swiss_pairing import pairing_graph
    from splinkscore.brackets.records import meetings
    from tests.brackets.event import Event, shuffled

    event, order = Event("swiss", SWISS_SIZE, rounds=SWISS_ROUNDS - 1), shuffled(Random(1))
    states, facts = event.play_out(order).states, event.facts
    settings = event.draw.format.clean({"rounds": SWISS_ROUNDS})
    points = Counter(state.order[0] for state in states.values())
    ranked = sorted(range(1, SWISS_SIZE + 1), key=lambda seed: (-points[seed], seed))
    graph = pairing_graph(ranked, points, Counter(), meetings(states))

    def whole():
        plans = event.draw.format.next_round(SWISS_SIZE, settings, states, facts)
        assert len(plans) == SWISS_SIZE // 2

    def bare():
        rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

    # Turn about, so that both see the same machine.
    runs = [(seconds(whole), seconds(bare)) for _repeat in range(4 * REPEATS)]
    return map(min, zip(*runs, strict=True))


def report(what, long, short, limit):
    print(
        f"{what}: {long * 1000:.0f} ms / {short * 1000:.0f} ms = {long / short:.2f}, limit {limit}"
    )
    return long / short <= limit


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("TEST_DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    held = [
        report(
            f"{format_}, {LARGE} against {SMALL} entrants",
            draw_and_show(format_, LARGE),
            draw_and_show(format_, SMALL),
            MOST_GROWTH,
        )
        for format_ in KNOCKOUTS
    ]
    held.append(
        report(
            f"Swiss round of {SWISS_SIZE} against the bare matching", *swiss_round(), MOST_OVERHEAD
        )
    )
    if not all(held):
        sys.exit("Past a limit.")
