import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import splinkscore.models.keys
import splinkscore.models.tournaments


def keep_links_private(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A sign-up link that was handed to a few must not appear on the public page."""
    tournaments = apps.get_model("splinkscore", "Tournament").objects
    tournaments.using(schema_editor.connection.alias).exclude(sign_up_key=None).update(
        sign_up_button=False
    )


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0014_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="cap",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Later sign-ups join a waiting list, which moves up by itself.",
                null=True,
                validators=[splinkscore.models.tournaments.FromOneTo(1024)],
                verbose_name="Most entrants",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="description",
            field=models.TextField(
                blank=True,
                help_text="For the public page: who it is for, what it costs, what to bring.",
                max_length=2000,
                verbose_name="Description",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="logo_version",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.AddField(
            model_name="tournament",
            name="sign_up_button",
            field=models.BooleanField(
                default=True,
                help_text="Without it, only those whom you give the sign-up link can enter.",
                verbose_name="Sign up button on the public page",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="start_time",
            field=models.TimeField(blank=True, null=True, verbose_name="Start time"),
        ),
        migrations.CreateModel(
            name="Logo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("encoded", models.TextField()),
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
            name="SignUp",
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
                (
                    "key",
                    models.CharField(
                        default=splinkscore.models.keys.new_secret, max_length=26, unique=True
                    ),
                ),
                ("member", models.PositiveSmallIntegerField(null=True)),
                ("players", models.JSONField(default=list)),
                ("team", models.CharField(blank=True, max_length=60)),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "New"), (2, "Regular"), (3, "Strong")], default=2
                    ),
                ),
                (
                    "entrant",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_ups",
                        to="splinkscore.entrant",
                    ),
                ),
                (
                    "single",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_ups",
                        to="splinkscore.single",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_ups",
                        to="splinkscore.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.RunPython(keep_links_private, migrations.RunPython.noop),
    ]
