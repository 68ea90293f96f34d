"""Seasons, public and behind the scenes."""
