"""Players' records, and looking after their profiles."""
