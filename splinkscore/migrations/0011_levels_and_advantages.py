from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("splinkscore", "0010_head_starts"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="level",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="advantage",
            field=models.FloatField(default=0),
        ),
    ]
