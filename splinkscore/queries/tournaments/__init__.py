"""Reads for the pages about a tournament."""
