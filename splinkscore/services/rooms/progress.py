"""What a device has earned by playing: its level, its tries and its place in clubs' standings."""

from django.db import transaction

from splinkscore.models import Attempt, ClubDevice, DeviceRound


@transaction.atomic
def hand_over(former: str, who: str) -> None:
    """For a device whose id has changed. `who` must be new."""
    for model in (Attempt, ClubDevice, DeviceRound):
        model.objects.filter(who=former).update(who=who)
