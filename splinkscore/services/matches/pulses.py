"""A score pad's sign of life. It takes no lock and raises no version, so it wakes no page."""

from datetime import timedelta

from django.utils import timezone

from splinkscore.models import Match, PadPulse


def record_pulse(match: Match, interval: timedelta) -> None:
    """Only about every third one is stored, which is enough to tell a silent pad."""
    now = timezone.now()
    if not PadPulse.objects.filter(match=match, heard_at__gt=now - 2.5 * interval).exists():
        PadPulse.objects.bulk_create(
            [PadPulse(match=match, heard_at=now)],
            update_conflicts=True,
            update_fields=["heard_at"],
            unique_fields=["match"],
        )
