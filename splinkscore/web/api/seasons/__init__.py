"""The API for seasons."""
