"""The API for matches."""
