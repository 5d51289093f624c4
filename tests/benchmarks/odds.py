"""How fast the odds are: `python -m tests.benchmarks.odds [--peer COMMAND]`. See docs/odds.md."""

import json
import shlex
import subprocess
import time
from statistics import median

import click
from rich.console import Console
from rich.table import Table

from rules.files.sources import open_source
from rules.odds import WhatIf, odds

# The battles that the peer times, by its ids for them.
TRIPLEA = {
    "10v10": WhatIf(
        {"infantry": 5, "armor": 3, "fighter": 1, "bomber": 1},
        {"infantry": 8, "armor": 1, "fighter": 1},
    ),
    "40v40": WhatIf(
        {"infantry": 20, "armor": 13, "fighter": 5, "bomber": 2},
        {"infantry": 33, "armor": 4, "fighter": 3, "aa_gun": 1},
    ),
}
_NAVY = {"submarine": 10, "fighter": 10}
# With aacalc2's best times in milliseconds, which were measured once, on a like machine.
AACALC2 = {
    "10 v 10": (WhatIf({"infantry": 6, "armor": 4}, {"infantry": 10}), 1.0),
    "40 v 40": (WhatIf({"infantry": 24, "armor": 16}, {"infantry": 40}), 5.4),
    "100 v 100": (WhatIf({"infantry": 60, "armor": 40}, {"infantry": 100}), 62.0),
    "naval": (WhatIf(_NAVY, _NAVY), 175.0),
}


def timed(pos, battle, repeat):
    """Whole calls, in milliseconds. How the kinds fight is remembered, but no figure is."""
    assert odds(pos, battle).exact
    times = []
    for _ in range(repeat):
        started = time.perf_counter()
        odds(pos, battle)
        times.append((time.perf_counter() - started) * 1000)
    return times


def peer_times(peer):
    done = subprocess.run([*shlex.split(peer), "odds"], stdout=subprocess.PIPE, check=True)
    return {b["id"]: b["time"]["warm_ms"] for b in json.loads(done.stdout)["battles"]}


@click.command()
@click.option("--peer", metavar="COMMAND", help="Runs TripleA's calculator as `COMMAND odds`.")
@click.option("--repeat", default=50, show_default=True)
def main(peer, repeat):
    pos = open_source("classic").position
    theirs = peer_times(peer) if peer else {}
    table = Table("battle", "against", "ours, ms", "theirs, ms", "times as fast", "goal")
    rows = [
        (n, "TripleA", median(timed(pos, b, repeat)), theirs.get(n), 100)
        for n, b in TRIPLEA.items()
    ]
    rows += [(n, "aacalc2", min(timed(pos, b, repeat)), ms, 2) for n, (b, ms) in AACALC2.items()]
    for name, rival, ours, other, goal in rows:
        figures = (f"{other:.1f}", f"{other / ours:.1f}") if other else ("", "")
        table.add_row(name, rival, f"{ours:.2f}", *figures, str(goal))
    Console().print(table)


if __name__ == "__main__":
    main()
