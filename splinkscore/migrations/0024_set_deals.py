import django.db.models.deletion
from django.db import migrations, models

import splinkscore.models.keys


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0023_leagues"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="set_seed",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(null=True, unique=True)),
                ("game_key", models.CharField(max_length=20)),
                (
                    "seed",
                    models.CharField(default=splinkscore.models.keys.new_secret, max_length=40),
                ),
                ("options", models.JSONField()),
                ("team_size", models.PositiveSmallIntegerField()),
                ("strengths", models.JSONField()),
                ("seat", models.PositiveSmallIntegerField(default=0)),
                ("number", models.PositiveIntegerField(default=1)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seed", "seat"), name="one_deal_a_seat")
                ],
            },
        ),
        migrations.CreateModel(
            name="ClubDevice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("who", models.CharField(max_length=20)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="splinkscore.club",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="splinkscore.profile",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "who"), name="one_person_a_device")
                ],
            },
        ),
        migrations.CreateModel(
            name="Attempt",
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
                ("who", models.CharField(db_index=True, max_length=20)),
                ("counts", models.BooleanField()),
                ("score", models.IntegerField(null=True)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="splinkscore.player",
                    ),
                ),
                (
                    "rival",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="splinkscore.attempt",
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attempt",
                        to="splinkscore.room",
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="splinkscore.deal",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("counts", True)),
                        fields=("deal", "who"),
                        name="one_try_counts",
                    )
                ],
            },
        ),
    ]
