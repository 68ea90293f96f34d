"""A match's pages: set-up, score pad, scoreboard and history."""
