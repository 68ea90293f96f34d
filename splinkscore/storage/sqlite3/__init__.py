"""Django's SQLite backend, with four additions.

Writers wait in a queue, and connections are pooled (`base`). A full disk can still be read
(`opening`). A file that was deleted or replaced is not written to (`file_check`).
"""
