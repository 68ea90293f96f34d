"""Score pad, tournaments and digital play for the card game SPLINK."""
