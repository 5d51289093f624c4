"""Each level of the computer against the one below: python -m tests.benchmarks.ladder [GAMES]

The game is the match's, with the sides taken in turn.
"""

import sys
from collections import Counter
from itertools import pairwise
from multiprocessing import Pool

from rules.computer.intervals import wilson
from rules.computer.levels import LEVELS
from rules.computer.player import play_on
from rules.files.setups import read_setup
from tests.benchmarks.match import LAST_ROUND, SET_UP, SIDES

FIRST_SEED = 6000


def winner(seed, levels):
    pos = read_setup(SET_UP.format(seed)).position
    while not pos.state.victory and pos.state.round <= LAST_ROUND:
        pos = play_on(pos, levels[pos.side(pos.deciders[0])]).pos
    return levels[pos.state.victory.side].id if pos.state.victory else None


def main(games):
    for lower, higher in pairwise(LEVELS.values()):
        orders = [dict(zip(SIDES, two, strict=True)) for two in ((higher, lower), (lower, higher))]
        with Pool() as pool:
            jobs = [(FIRST_SEED + game, orders[game % 2]) for game in range(games)]
            winners = pool.starmap(winner, jobs, chunksize=1)
        wins = Counter(winners)
        finished = games - wins[None]
        low, high = wilson(wins[higher.id], finished) if finished else (0, 1)
        score = f"{wins[higher.id]} to {wins[lower.id]}, with {wins[None]} unfinished"
        sides = f"{winners[::2].count(higher.id)} as the Axis"
        print(f"{higher.name} v {lower.name}: {score} ({low:.0%}-{high:.0%}; {sides})", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
