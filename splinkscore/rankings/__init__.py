"""Season points, places in a final, and ratings, in pure Python."""
