import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import splinkscore.models.keys


def give_each_a_key(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Adding the field gave every entrant the same one."""
    entrants = apps.get_model("splinkscore", "Entrant").objects.using(
        schema_editor.connection.alias
    )
    rows = list(entrants.only("pk"))
    for row in rows:
        row.key = splinkscore.models.keys.new_secret()
    entrants.bulk_update(rows, ["key"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0015_event_pages"),
    ]

    operations = [
        migrations.CreateModel(
            name="PadPulse",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="splinkscore.match",
                    ),
                ),
                ("heard_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="entrant",
            name="key",
            field=models.CharField(default=splinkscore.models.keys.new_secret, max_length=26),
        ),
        migrations.AddField(
            model_name="revision",
            name="final_totals",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="self_scoring",
            field=models.BooleanField(
                default=False,
                help_text="Each entrant gets a private link that scores their own match on their phone.",
                verbose_name="Players keep score",
            ),
        ),
        migrations.AlterField(
            model_name="result",
            name="side_best",
            field=models.IntegerField(null=True),
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="splinkscore.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Dispute",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("result", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("settled_at", models.DateTimeField(null=True)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disputes",
                        to="splinkscore.entrant",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disputes",
                        to="splinkscore.match",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.RunPython(give_each_a_key, migrations.RunPython.noop),
    ]
