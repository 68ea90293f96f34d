"""A second process that reads and writes rooms' sockets, so that a busy server uses a second core.

A move is one read and four writes, which take a third of the event loop's time. The carrier passes
the bytes on unread and in batches, so everything about WebSockets and rooms stays in the server.
`handover` is the server's side, `process` is the carrier's, and `link` joins them.
"""
