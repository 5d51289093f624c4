"""Our computer player against TripleA's: python -m tests.benchmarks.match PEER [options]

Games alternate sides. Each is Classic with no bid and no research, and with an economic victory
for the Allies too. A game that is still open after the last round counts as not won.
"""

import argparse
import json
import shlex
import subprocess
import time
from collections import Counter
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from rules.computer.intervals import wilson
from rules.computer.levels import LEVELS
from rules.computer.player import play_on
from rules.engine.start import lay_out
from rules.engine.state import PLACE
from rules.files.facts import summary
from rules.files.setups import read_setup, start_of

SET_UP = "base: classic\nrules: [third.allied-economic-victory, third.no-research]\nseed: {}"
SIDES = ("axis", "allies")
LAST_ROUND = 20


class Peer:
    def __init__(self, command, level):
        arguments = [*shlex.split(command), "turn", "--level", level]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(arguments, text=True, **pipes)
        self.seconds = []
        self.turns = Counter()

    def play(self, pos):
        """The position when the next turn begins. Stops the match if the turn was not played."""
        facts = summary(pos)
        asked = {key: facts[key] for key in ("round", "turn", "owners", "money", "units")}
        print(json.dumps(asked), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if reply["errors"] or "units" not in reply:
            raise SystemExit(f"The peer did not play: {reply['errors']}\n{json.dumps(asked)}")
        start = replace(start_of(reply), round=pos.state.round, turn=pos.state.turn, phase=PLACE)
        table = lay_out(pos.rules, start)
        table.set(dice=pos.state.dice)
        table.next("next-phase")  # it has collected already; this checks for a victory
        table.run()
        if not table.state.victory and list(table.state.turn) != reply["turn"]:
            raise SystemExit(f"The peer passed the turn to {reply['turn']}.")
        # A power with cash and its capital always buys or moves something.
        (power,) = pos.state.turn
        if pos.has_capital(power) and pos.cash(power) > 10:
            self.turns["with cash"] += 1
            self.turns["idle"] += summary(table)["units"] == facts["units"]
        self.seconds.append(reply["seconds"])
        return table

    def close(self):
        self.process.stdin.close()
        self.process.wait()


def play(peer, side, seed, level, seconds, log):
    pos = read_setup(SET_UP.format(seed)).position
    while not pos.state.victory and pos.state.round <= LAST_ROUND:
        turn, told, facts = pos.state.turn, [], summary(pos)
        if pos.side(turn[0]) == side:
            began = time.perf_counter()
            while pos.state.turn == turn and not pos.state.victory:
                draft = play_on(pos, level)
                assert draft.entries, "the computer is stuck"
                told += [event.text for events in draft.events for event in events]
                pos = draft.pos
            seconds.append(time.perf_counter() - began)
        else:
            pos = peer.play(pos)
        if log:
            with (log / f"{seed}.jsonl").open("a") as file:
                print(json.dumps({"before": facts, "told": told}), file=file)
    return pos


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the command that runs the peer's harness")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--side", choices=SIDES, help="play only this one")
    parser.add_argument("--level", choices=LEVELS, default="strong")
    parser.add_argument("--peer-level", choices=("hard", "fast"), default="hard")
    parser.add_argument("--log", type=Path, help="a folder for every position of every game")
    options = parser.parse_args()
    peer, seconds, results = Peer(options.peer, options.peer_level), [], []
    for seed in range(options.seed, options.seed + options.games):
        side = options.side or SIDES[seed % 2]
        pos = play(peer, side, seed, LEVELS[options.level], seconds, options.log)
        winner = pos.state.victory.side if pos.state.victory else "nobody"
        results.append((side, winner == side))
        axis = sum(pos.production(power) for power in pos.allies("germany"))
        end = f"{winner} won in round {pos.state.round}; Axis production {axis}"
        print(f"Seed {seed}, as the {side.title()}: {end}", flush=True)
    peer.close()
    for sides in ([SIDES[0]], [SIDES[1]], SIDES):
        if won := [win for side, win in results if side in sides]:
            low, high = wilson(sum(won), len(won))
            print(f"{' and '.join(sides)}: {sum(won)} of {len(won)} ({low:.0%} to {high:.0%})")
    ours, theirs = mean(seconds), mean(peer.seconds)
    print(f"Seconds a turn: {ours:.2f} against {theirs:.2f}, a ratio of {ours / theirs:.2f}")
    idle, turns = peer.turns["idle"], peer.turns["with cash"]
    print(f"The peer played {len(peer.seconds)} turns, and was idle in {idle} of {turns} with cash")
    if idle > turns / 10:
        raise SystemExit("The peer was idle too often for this to be a match.")


if __name__ == "__main__":
    main()
