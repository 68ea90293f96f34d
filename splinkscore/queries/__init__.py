"""Reads that shape a page. They return plain values that can be compared and shared."""
