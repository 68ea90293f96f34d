"""Seeding, formats and standings, in pure Python."""
