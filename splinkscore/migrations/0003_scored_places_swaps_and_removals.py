import django.db.models.deletion
from django.db import migrations, models

import splinkscore.models.keys


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0002_form_receipts_and_link_makers"),
    ]

    operations = [
        migrations.AddField(
            model_name="fixture",
            name="swapped",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="side",
            name="scored_place",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="RemovedMatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=splinkscore.models.keys.new_public_id,
                        editable=False,
                        max_length=12,
                        unique=True,
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(null=True)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("taken_back", "The organiser took the draw back."),
                            ("drawn_again", "The organiser had this round drawn again."),
                            (
                                "corrected",
                                "An earlier result was corrected, which changed the draw.",
                            ),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="splinkscore.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
