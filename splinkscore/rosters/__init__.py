"""Reading the lists of entrants that people bring, in pure Python."""
