"""What a club's nights show."""
