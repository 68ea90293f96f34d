import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0008_seat_links_for_everyone"),
    ]

    operations = [
        migrations.CreateModel(
            name="Slot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("absent", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="fixture",
            name="state",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="fixture",
            name="version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="tournament",
            name="layout_version",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="tournament",
            name="standings_version",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["stage", "version"], name="changed_fixtures"),
        ),
        migrations.AddField(
            model_name="slot",
            name="entrant",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="slots",
                to="splinkscore.entrant",
            ),
        ),
        migrations.AddField(
            model_name="slot",
            name="feeder",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="feeds",
                to="splinkscore.fixture",
            ),
        ),
        migrations.AddField(
            model_name="slot",
            name="fixture",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="slots",
                to="splinkscore.fixture",
            ),
        ),
    ]
