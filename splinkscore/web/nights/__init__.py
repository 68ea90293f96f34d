"""A club's night, run from one phone."""
