"""Reads for the pages about a match."""
