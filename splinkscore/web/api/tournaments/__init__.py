"""The API for tournaments."""
