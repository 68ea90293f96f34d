"""The API for clubs."""
