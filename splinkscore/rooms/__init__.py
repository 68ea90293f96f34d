"""Rooms in play. Start at `actor.py`. docs/protocol.md describes the socket's messages.

A room's state is whatever its log of entries adds up to. An `Actor` checks each message in a
`Draft`, appends the resulting entries to the `log`, and then sends its `Audience` the new view.
"""
