"""Pages that keep themselves up to date over a WebSocket."""
