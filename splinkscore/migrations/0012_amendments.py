import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0011_levels_and_advantages"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="amended_after",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="revision",
            name="side_scores",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="side",
            name="joined_after",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="result",
            name="best",
            field=models.IntegerField(null=True),
        ),
        migrations.CreateModel(
            name="Amendment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("joined", "Joined"),
                            ("left", "Left"),
                            ("came_back", "Came Back"),
                            ("head_start", "Head Start"),
                            ("options", "Options"),
                        ],
                        max_length=10,
                    ),
                ),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                ("rounds_played", models.PositiveSmallIntegerField()),
                ("author", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="amendments",
                        to="splinkscore.match",
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="splinkscore.side",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
