"""Has the results counted again, for pairs' clean rounds and for events typed in late."""

from typing import Any

from django.db import migrations


def count_again(apps: Any, _editor: Any) -> None:
    apps.get_model("splinkscore", "Result").objects.exclude(partner=None).update(version=0)
    apps.get_model("splinkscore", "Checkpoint").objects.update(version=0)


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0017_one_person")]

    operations = [migrations.RunPython(count_again, migrations.RunPython.noop)]
