"""Editing the board itself: its tools, and the borders drawn over it."""
