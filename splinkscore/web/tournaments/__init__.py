"""A tournament's public pages."""
