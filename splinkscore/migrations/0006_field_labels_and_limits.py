from django.db import migrations, models

import splinkscore.models.tournaments


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0005_fixture_status"),
    ]

    operations = [
        migrations.AlterField(
            model_name="entrant",
            name="pinned_table",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="For someone who cannot move about. Their opponents come to them.",
                null=True,
                verbose_name="Always at table",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="check_in",
            field=models.BooleanField(
                default=False,
                help_text="Only those whom you tick off at the door are drawn.",
                verbose_name="Check-in",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="date",
            field=models.DateField(blank=True, null=True, verbose_name="Date"),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="draft_draws",
            field=models.BooleanField(
                default=False,
                help_text="You see each draw first, and can change it before you publish it.",
                verbose_name="Draft draws",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="listed",
            field=models.BooleanField(
                choices=[(True, "Public"), (False, "Unlisted")],
                default=True,
                help_text="An unlisted tournament is seen only by people who have its link.",
                verbose_name="Who can find it?",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="match_minutes",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="After this long a match shows as overdue. Empty means our estimate.",
                null=True,
                validators=[splinkscore.models.tournaments.FromOneTo(600)],
                verbose_name="Minutes for a match",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="name",
            field=models.CharField(max_length=100, verbose_name="Name"),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="place",
            field=models.CharField(blank=True, max_length=100, verbose_name="Place"),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="sign_off",
            field=models.BooleanField(
                default=False,
                help_text="A result sends nobody on until you have accepted it.",
                verbose_name="Sign off results",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="table_count",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Matches queue for the next free one. Empty means enough for all.",
                null=True,
                validators=[splinkscore.models.tournaments.FromOneTo(999)],
                verbose_name="Tables in the room",
            ),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="title",
            field=models.CharField(blank=True, max_length=40, verbose_name="The winner’s title"),
        ),
    ]
