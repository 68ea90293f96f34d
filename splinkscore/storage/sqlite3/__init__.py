"""Django's SQLite backend, made to queue writers, read a full disk and refuse a lost file."""
