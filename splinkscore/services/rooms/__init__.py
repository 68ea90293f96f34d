"""What digital play stores: rooms, their matches, and bots as entrants."""
