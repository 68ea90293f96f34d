from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

from splinkscore.models.profiles import search_key


def remake_search_keys(apps: Apps, schema_editor: object) -> None:
    Profile = apps.get_model("splinkscore", "Profile")
    for pk, name, key in list(Profile.objects.values_list("pk", "name", "search_key")):
        if search_key(name) != key:
            Profile.objects.filter(pk=pk).update(search_key=search_key(name))


def apply_rulings(apps: Apps, schema_editor: object) -> None:
    """Version 0.1.0 left a ruled match's sides in the order of their scores."""
    Match, Side, Tournament = (
        apps.get_model("splinkscore", name) for name in ("Match", "Side", "Tournament")
    )
    ruled = Match.objects.filter(status="finished", fixture__result="played")
    for match in ruled.exclude(fixture__ruling=[]):
        stage, ruling = match.fixture.stage, match.fixture.ruling
        seeds = dict(stage.seeds.values_list("entrant", "seed"))
        sides = {seeds.get(side.entrant_id): side for side in match.sides.all()}
        if not sides.keys() >= set(ruling):
            continue
        # A ruling orders either all who played, or those who shared a place.
        first = min(sides[seed].place for seed in ruling)
        places = {seed: place for place, seed in enumerate(ruling, first)}
        if any(sides[seed].place != place for seed, place in places.items()):
            for seed, side in sides.items():
                side.scored_place, side.place = side.place, places.get(seed, side.place)
            Side.objects.bulk_update(sides.values(), ["place", "scored_place"])
            # So that the players' records are counted again.
            Match.objects.filter(pk=match.pk).update(version=F("version") + 1)
            Tournament.objects.filter(pk=stage.tournament_id).update(version=F("version") + 1)


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0003_scored_places_swaps_and_removals")]

    operations = [migrations.RunPython(remake_search_keys), migrations.RunPython(apply_rulings)]
