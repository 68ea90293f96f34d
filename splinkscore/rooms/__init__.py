"""Rooms in play: one actor for each, working from the room's log. See docs/protocol.md."""
