"""Unexpected errors: the game is kept, the player is told, and a report can replay them."""
