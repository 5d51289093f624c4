"""The bars, pages and cards around the board."""
