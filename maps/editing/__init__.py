"""Editing a board: `cuts` and `reshaping` change its shapes, and `facts` all the rest."""
