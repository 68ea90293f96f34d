"""Reads for the pages about players."""
