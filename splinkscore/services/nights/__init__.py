"""A club's nights: starting one, who comes and goes, and when it ends."""
