"""The combat move and the non-combat move."""
