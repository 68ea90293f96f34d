"""Care of the database: backups, migrating, and coping with a full disk or a lost file."""
