"""Options of the joined Europe + Pacific game."""
