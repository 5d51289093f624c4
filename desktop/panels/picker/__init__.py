"""Choosing house rules for a new game."""
