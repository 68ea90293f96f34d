"""Digital play: opening and joining rooms, their socket, and replays."""
