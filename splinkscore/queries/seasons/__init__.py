"""Reads for the pages about seasons."""
