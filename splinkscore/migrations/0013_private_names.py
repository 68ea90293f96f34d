from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import F


def unlist_online_players(apps: Apps, _editor: object) -> None:
    """Someone who was never at a tournament was hidden by default, to keep them off the lists."""
    profiles = apps.get_model("splinkscore", "Profile").objects
    appearances = apps.get_model("splinkscore", "Appearance").objects
    entered = appearances.exclude(tournament=None).values("profile")
    online = profiles.filter(hidden=True, anonymised=False).exclude(pk__in=entered)
    online.update(hidden=False, unlisted=True)


def mask_hidden_players(apps: Apps, _editor: object) -> None:
    """Nobody can be asked which team names give a player away, so all of theirs are hidden."""
    player_rows, teams, matches, moves, guests, tournaments = (
        apps.get_model("splinkscore", name).objects
        for name in ("Player", "Team", "Match", "Move", "RoomGuest", "Tournament")
    )
    hidden = player_rows.filter(
        appearance__profile__hidden=True, appearance__profile__anonymised=False
    )
    for player in list(hidden):
        player.private_name = player.name
        player.name = f"Player {player.public_id[:4].upper()}"
        player.save()
        devices = guests.filter(user__profile__appearances__player=player)
        own = {player.public_id, *devices.values_list("who", flat=True)}
        rooms = matches.filter(sides__seats__player=player).values("room")
        for move in list(moves.filter(room__in=rooms, kind__in=["lobby", "deal"])):
            for seat in move.body["seats"]:
                if seat["who"] in own or (not seat["who"] and seat["name"] == player.private_name):
                    seat["name"] = player.name
            move.save()
    for team in list(teams.filter(members__player__in=hidden).distinct()):
        names = team.members.order_by("position").values_list("player__name", flat=True)
        team.private_name, team.own_name, team.name = team.own_name, "", " & ".join(names)
        team.save()
    # So that a page which stayed open through the upgrade is sent the codes.
    newer = F("version") + 1
    matches.filter(sides__seats__player__in=hidden).update(version=newer)
    events = tournaments.filter(appearances__player__in=hidden)
    events.update(version=newer, standings_version=newer, layout_version=newer)


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0012_amendments")]

    operations = [
        migrations.AddField(
            "player", "private_name", models.CharField(blank=True, default="", max_length=60)
        ),
        migrations.AddField(
            "team", "private_name", models.CharField(blank=True, default="", max_length=60)
        ),
        migrations.AddField("profile", "unlisted", models.BooleanField(default=False)),
        migrations.RunPython(unlist_online_players, migrations.RunPython.noop),
        migrations.RunPython(mask_hidden_players, migrations.RunPython.noop),
    ]
