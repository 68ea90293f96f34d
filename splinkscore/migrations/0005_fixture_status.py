from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("splinkscore", "0004_ruled_places_and_search_keys")]

    operations = [migrations.RenameField("fixture", old_name="stand", new_name="status")]
