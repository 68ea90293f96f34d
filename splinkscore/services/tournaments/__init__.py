"""What an organiser does: set-up, entrants, the draw and the day itself."""
