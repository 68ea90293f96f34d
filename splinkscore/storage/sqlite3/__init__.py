"""Django's SQLite backend, which here queues writers and refuses to write to a file that has gone."""
