"""Making a season, taking events into it, and building its final."""
