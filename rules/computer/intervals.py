"""How far a count of wins can be trusted."""

from math import sqrt

Z = 1.96  # for 95%


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's interval for a win rate."""
    centre = wins + Z * Z / 2
    half = Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max((centre - half) / (games + Z * Z), 0.0), min((centre + half) / (games + Z * Z), 1.0)
