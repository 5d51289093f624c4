"""How far a count of wins can be trusted."""

from math import hypot, sqrt

Z = 1.96  # for 95%


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's interval for a win rate."""
    centre = wins + Z * Z / 2
    half = Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    return max((centre - half) / (games + Z * Z), 0.0), min((centre + half) / (games + Z * Z), 1.0)


def difference(wins: int, games: int, other_wins: int, other_games: int) -> tuple[float, float]:
    """Newcombe's interval for one win rate less another."""
    rate, other = wins / games, other_wins / other_games
    (low, high), (other_low, other_high) = wilson(wins, games), wilson(other_wins, other_games)
    below, above = hypot(rate - low, other_high - other), hypot(high - rate, other - other_low)
    return rate - other - below, rate - other + above
