"""What passes between the desk and the room: announcements, disputes and pads' signs of life."""

from django.db import models
from django.utils import timezone

NOTE_LENGTH = 200


class Announcement(models.Model):
    """What the desk is telling everyone now. Earlier ones are in the log."""

    tournament = models.OneToOneField("Tournament", models.CASCADE, related_name="+")
    text = models.CharField(max_length=NOTE_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class Dispute(models.Model):
    """An entrant's objection to a result. The result counts until the desk changes it."""

    match = models.ForeignKey("Match", models.CASCADE, related_name="disputes")
    entrant = models.ForeignKey("Entrant", models.CASCADE, related_name="disputes")
    reason = models.CharField(max_length=NOTE_LENGTH, blank=True)
    result = models.JSONField()
    """Each side's total and place, as they were when it was raised."""
    created_at = models.DateTimeField(default=timezone.now)
    settled_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.reason


class PadPulse(models.Model):
    """When a match's score pad last reported. It is stored so that every process can read it."""

    match = models.OneToOneField("Match", models.CASCADE, primary_key=True, related_name="+")
    heard_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heard at {self.heard_at}"
