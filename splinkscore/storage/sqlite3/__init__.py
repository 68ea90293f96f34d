"""Django's SQLite backend, which here refuses to write to a file that has gone."""
