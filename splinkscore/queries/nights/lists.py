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


def waits_for_people(night: Tournament) -> bool:
    """A club's night has stopped by itself with rounds to come, and goes on if someone arrives."""
    stage = night_stage(night) if night.club_id and not night.finished_early else None
    if stage is None or not stage.over:
        return False
    last = stage.settings["rounds"] or stage.format.most_rounds
    return not stage.fixtures.filter(round__gte=last).exists()


def demo_night() -> Tournament | None:
    """The latest of the demo club that held the first."""
    nights = Tournament.objects.filter(club__is_demo=True).select_related("club").order_by("pk")
    first = nights.first()
    return first and nights.filter(club=first.club).last()
