"""An invented club with a league, in the middle of its night whenever the demo is started."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random

from django.db.models import F
from django.utils import timezone

from splinkscore.models import Club, Fixture, Match, Tournament
from splinkscore.queries.nights.lists import demo_night
from splinkscore.services.author import Author
from splinkscore.services.clubs.setup import create_club
from splinkscore.services.matches.sheets import enter_totals
from splinkscore.services.nights.closing import set_closing_time
from splinkscore.services.nights.setup import NightSetup
from splinkscore.services.nights.starting import night_name, start_night
from splinkscore.services.seasons.leagues import next_terms, start_league
from splinkscore.services.tournaments.setup import update_tournament

REGULARS = (
    *("Abe", "Bettina", "Carlos", "Dilys", "Emeka", "Farah", "Gwen", "Hugo"),
    *("Ines", "Jarek", "Keiko", "Lorna", "Milo", "Nadia", "Otto", "Pearl"),
)
HERE = 13
TABLES_PLAYED = 7
MATCH_TAKES = timedelta(minutes=20)
CLOSES_IN = timedelta(minutes=75)
AUTHOR = Author("Demo")


def ensure_demo_night() -> None:
    night, now, random = demo_night(), timezone.now(), Random(5)
    if night is None or night.status != Tournament.Status.PLAYING:
        club = (night and night.club) or _club(random)
        night = _play(club, REGULARS[:HERE], NightSetup(), TABLES_PLAYED, random)
    Tournament.objects.filter(pk=night.pk).update(created_at=now - 2 * MATCH_TAKES)
    called = Fixture.objects.filter(stage__tournament=night, status=Fixture.Status.CALLED)
    called.update(called_at=now - MATCH_TAKES / 2)
    closes = timezone.localtime(now + CLOSES_IN).time()
    closes = closes.replace(minute=closes.minute // 5 * 5, second=0, microsecond=0)
    set_closing_time(night, closes, author=AUTHOR)


def _club(random: Random) -> Club:
    club = create_club("Tuesday Splinkers (demo)", REGULARS, is_demo=True)
    start_league(club, replace(next_terms(club), name="Winter League (demo)"))
    for weeks in (2, 1):
        past = _play(club, random.sample(REGULARS[:HERE], 8), NightSetup(rounds=2), 4, random)
        day = timezone.localdate() - timedelta(weeks=weeks)
        update_tournament(past, {"name": night_name(day), "date": day}, author=AUTHOR)
    return club


def _play(
    club: Club, names: Sequence[str], setup: NightSetup, tables: int, random: Random
) -> Tournament:
    night = start_night(club, names, setup, author=AUTHOR, confirm=True)
    matches = Match.objects.filter(fixture__stage__tournament=night)
    for _table in range(tables):
        match = matches.filter(status=Match.Status.PLAYING).earliest("fixture")
        totals = random.sample([random.randrange(100, 125), random.randrange(40, 99)], 2)
        enter_totals(match, totals, submission="demo", author=AUTHOR, confirm=True)
    played = Fixture.objects.filter(stage__tournament=night).exclude(result="")
    played.update(called_at=F("called_at") - MATCH_TAKES)
    return night
