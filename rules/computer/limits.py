"""The largest study that can be asked for."""

MOST_GAMES, MOST_ROUNDS, MOST_BID = 9999, 200, 999
