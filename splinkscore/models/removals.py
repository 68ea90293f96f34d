"""A note of each match that was deleted because its draw was changed or taken back."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from splinkscore.models.keys import Public


class RemovedMatch(Public):
    """It has the match's id, so that a tablet which still shows the match can be told why."""

    class Reason(models.TextChoices):
        TAKEN_BACK = "taken_back", _("The organiser took the draw back.")
        DRAWN_AGAIN = "drawn_again", _("The organiser had this round drawn again.")
        CORRECTED = "corrected", _("An earlier result was corrected, which changed the draw.")
        LEFT_OUT = "left_out", _("The organiser changed the plan, and left this match out.")

    tournament = models.ForeignKey("Tournament", models.CASCADE, related_name="+")
    table = models.PositiveSmallIntegerField(null=True)
    reason = models.CharField(max_length=12, choices=Reason)

    def __str__(self) -> str:
        return self.get_reason_display()
