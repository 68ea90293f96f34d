"""The daily deal, and rounds sent as a challenge."""
