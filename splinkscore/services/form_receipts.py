"""Keeping the answer to a form, for when the same form arrives again."""

from datetime import timedelta

from django.contrib.messages.storage.cookie import CookieStorage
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


def forget_messages() -> None:
    """A kept message may name someone. It is compressed, so cannot be searched, and all go."""
    start = f"{CookieStorage.cookie_name}="
    receipts = list(FormReceipt.objects.filter(cookies__contains=start))
    for receipt in receipts:
        lines = receipt.cookies.splitlines()
        receipt.cookies = "\n".join(line for line in lines if not line.strip().startswith(start))
    FormReceipt.objects.bulk_update(receipts, ["cookies"], batch_size=200)


def give_back(receipt: FormReceipt) -> None:
    """The form changed nothing, so it may be tried again."""
    receipt.delete()
