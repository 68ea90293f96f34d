"""Django's SQLite backend, made to queue writers and to refuse a file that has gone."""
