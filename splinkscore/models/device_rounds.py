"""The rounds that each device has played in casual rooms."""

from django.db import models
from django.urls import reverse


class DeviceRound(models.Model):
    """One seat's finished round. It holds no name, and a device's level is derived from these."""

    who = models.CharField(max_length=20)
    """The device's id, as in a room's log."""
    game_key = models.CharField(max_length=20)
    match = models.ForeignKey("Match", models.CASCADE, related_name="device_rounds", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    """Among those dealt in, as the engine counts."""
    score = models.IntegerField()
    won = models.BooleanField()
    """No side did better in this round."""
    performance = models.FloatField(null=True)
    """The strength that it showed, on the bots' scale, if the round could tell."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["who", "game_key"], name="rounds_of_a_device")]
        constraints = [
            models.UniqueConstraint(fields=["match", "number", "seat"], name="one_device_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.who}, round {self.number}"

    def get_absolute_url(self) -> str:
        return f"{reverse('review', args=[self.match.public_id, self.number])}?seat={self.seat}"
