"""Django's SQLite backend, with some additions.

Writers wait in a queue (`turns`), and connections are pooled (`base`). A full disk can still be
read (`opening`). A file that was deleted or replaced is not written to (`file_check`). A busy
server's moves are written by a second process (`scribe`).
"""
