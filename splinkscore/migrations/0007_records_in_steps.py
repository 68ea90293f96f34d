from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0006_field_labels_and_limits")]

    operations = [
        migrations.AddField("recordlock", "version", models.PositiveBigIntegerField(default=0)),
        migrations.AddIndex(
            "result",
            models.Index(
                fields=["game_key", "at"], condition=models.Q(matches=0), name="unrated_results"
            ),
        ),
    ]
