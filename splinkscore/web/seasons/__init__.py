"""A season's public pages, and those of its owner."""
