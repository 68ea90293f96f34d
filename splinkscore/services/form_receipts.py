"""Keeping the answer to a form, for when the same form arrives again."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from splinkscore.models import FormReceipt

KEPT = timedelta(days=1)


def take(key: str) -> tuple[FormReceipt, bool]:
    """The receipt for `key`, and whether this is the first time that it was asked for."""
    return FormReceipt.objects.get_or_create(key=key)


@transaction.atomic
def complete(receipt: FormReceipt, location: str, cookies: str) -> None:
    FormReceipt.objects.filter(pk=receipt.pk).update(location=location, cookies=cookies)
    FormReceipt.objects.filter(created_at__lt=timezone.now() - KEPT).delete()


def give_back(receipt: FormReceipt) -> None:
    """The form changed nothing, so it may be tried again."""
    receipt.delete()
