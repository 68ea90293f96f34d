"""Changes to clubs."""
