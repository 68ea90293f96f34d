"""The API for players and ratings."""
