"""A club's nights."""

from django.db.models import QuerySet

from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.models import Club, Stage, Tournament
from splinkscore.queries.tournaments.lists import tournaments


def nights_of(club: Club) -> QuerySet[Tournament]:
    """In play first, then the latest; each with its `size` and its `champions`."""
    return tournaments().filter(club=club)


def night_stage(night: Tournament) -> Stage | None:
    """Its only stage, if it is one that the night's screen can run. A league's final may not be."""
    stages = list(night.stages.all())
    usual = len(stages) == 1 and stages[0].format_key in (Mixer.key, Qualifying.key)
    return stages[0] if usual and night.started and night.team_size == 1 else None


def demo_night() -> Tournament | None:
    playing = Tournament.objects.filter(club__is_demo=True, status=Tournament.Status.PLAYING)
    return playing.select_related("club").order_by("pk").last()
