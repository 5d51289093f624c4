"""Answers as a TripleA harness does, so that the commands that need one can be tried without it.

Its figures are made up, and its turns are played by our own quick computer.
"""

import json
import sys

from msgspec.structs import replace

from rules.computer.levels import LEVELS
from rules.computer.player import play_on
from rules.engine.start import new_game
from rules.files.facts import summary
from rules.files.setups import read_setup, start_of

FIGURES = {
    "startup": {"board_ms": 1000, "board_peak_rss_mb": 100, "process_peak_rss_mb": 100},
    "odds": {"battles": [{"id": "10v10", "time": {"warm_ms": 1000}}]},
}


def take_turns():
    rules = read_setup(
        "{base: classic, rules: [third.no-research], victory: {printed: false}}"
    ).rules
    for asked in map(json.loads, sys.stdin):
        turn = tuple(asked["turn"])
        pos = new_game(rules, replace(start_of(asked), round=asked["round"], turn=turn)).position
        while pos.state.turn == turn:
            pos = play_on(pos, LEVELS["quick"]).pos
        print(json.dumps(summary(pos) | {"errors": [], "seconds": 1}), flush=True)


if __name__ == "__main__":
    take_turns() if sys.argv[1] == "turn" else print(json.dumps(FIGURES[sys.argv[1]]))
