"""What makes a form that is sent twice count once."""

from django.db import models


class FormReceipt(models.Model):
    """One form as it was sent, and the answer that it got. Kept for a day."""

    key = models.CharField(max_length=64, primary_key=True)
    location = models.TextField(default="")
    """Where the browser was sent next. Empty while the form is still being dealt with."""
    cookies = models.TextField(default="")
    """The answer's `Set-Cookie` values, one a line."""
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.location
