from django.apps.registry import Apps
from django.db import migrations


def create_seat_links(apps: Apps, schema_editor: object) -> None:
    """Version 0.1.0 made a player's link only when a page first showed it."""
    SeatLink, TeamMember = (apps.get_model("splinkscore", n) for n in ("SeatLink", "TeamMember"))
    members = TeamMember.objects.filter(team__entrants__isnull=False, player__bot_level=None)
    entered = set(members.values_list("team__entrants__tournament", "player"))
    missing = entered - set(SeatLink.objects.values_list("tournament", "player"))
    SeatLink.objects.bulk_create(
        (SeatLink(tournament_id=at, player_id=player) for at, player in sorted(missing)), 1000
    )


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0007_records_in_steps")]

    operations = [migrations.RunPython(create_seat_links, migrations.RunPython.noop)]
