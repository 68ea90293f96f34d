"""What a mixer's players have asked of its seating."""

from django.db import models


class SeatingWish(models.Model):
    """Two entrants who are to be kept together, as partners, or apart, at different tables."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, related_name="seating_wishes")
    one = models.ForeignKey("Entrant", models.CASCADE, related_name="+")
    other = models.ForeignKey("Entrant", models.CASCADE, related_name="+")
    together = models.BooleanField()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "seating wishes"
        constraints = [
            models.UniqueConstraint(fields=["one", "other"], name="one_wish_for_two_entrants"),
            models.CheckConstraint(
                condition=models.Q(one__lt=models.F("other")), name="a_wish_names_two_in_order"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.one} and {self.other}"
