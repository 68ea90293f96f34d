"""Keeping the database safe: backups, migrations, and noticing when it has gone."""
