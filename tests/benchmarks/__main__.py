"""The speed goals, measured: `python3 packaging/run.py bench`. See docs/speed.md."""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from rich.console import Console
from rich.table import Table

from tests.benchmarks.export import export_rows
from tests.benchmarks.screen import screen

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
JOINED = "europe-pacific"
IMPORT_GOAL = 5000
FRAME_GOALS = {"pan": 8, "hover": 8, "drag": 8, "zoom": 16, "pick-up": 16, "edit": 16}


def figures(command, **environment):
    done = subprocess.run(command, env=os.environ | environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def start_up(edition="classic", named=False, source=None, **environment):
    """The real command, from process start to the board of a new game, painted sharp.

    The edition is either named on the command line, or the one played last.
    """
    started = time.time()
    launcher = [sys.executable, str(ROOT / "packaging" / "run.py"), *[source or edition] * named]
    found = figures(launcher, PYTHONPATH=str(HERE / "stopwatch"), **environment)
    assert found["edition"] == edition
    return {"board_ms": (found["painted"] - started) * 1000, "board_peak_rss_mb": found["rss_mb"]}


def medians(runs, *keys):
    return {key: median(run[key] for run in runs) for key in keys} if runs else {}


def frame_rows(play, prefix=""):
    for name, figure in play["frames"].items():
        yield f"{prefix}{name}, p95", figure, None, FRAME_GOALS.get(name.split(",")[0]), "ms"


def start_rows(runs, theirs):
    for name, key, share, unit in (
        ("start to painted board", "board_ms", 1 / 3, "ms"),
        ("memory at that point", "board_peak_rss_mb", 1 / 2, "MB"),
    ):
        peer = theirs.get(key)
        yield name, median(run[key] for run in runs), peer, peer and peer * share, unit


def rows(runs, theirs, play):
    """Each is a name, our figure, the peer's, the most that meets the goal, and the unit."""
    yield from start_rows(runs, theirs)
    peer = theirs.get("process_peak_rss_mb")
    yield "memory after play", play["rss_mb"], peer, peer and peer / 2, "MB"
    yield from frame_rows(play)
    for name, figure in play["files"].items():
        yield name, figure, None, None, "ms"


def imported(path, repeat, environment):
    """A TripleA map's import in milliseconds, and the start-ups and frames on its board."""
    board = str(Path(environment["BRIDGEHEAD_HOME"], "boards", "imported"))
    command = [sys.executable, "-m", "desktop", "import-triplea", path, "-o", board]
    started = time.perf_counter()
    subprocess.run(command, env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)
    took = (time.perf_counter() - started) * 1000
    starts = [start_up("classic", True, board, **environment) for _ in range(repeat)]
    frames = [sys.executable, "-m", "tests.benchmarks.frames", "board", board]
    return took, starts, figures(frames, **environment)


@click.command()
@click.option("--repeat", default=5, type=click.IntRange(1), help="Start-ups to time, of each.")
@click.option("--json", "as_json", is_flag=True)
@click.argument("peer", required=False)
@click.argument("triplea_map", metavar="[MAP]", required=False, type=click.Path(exists=True))
def main(repeat, as_json, peer, triplea_map):
    """Time start-up, frames and files. Exits with 1 if a goal is missed.

    PEER is the command of a TripleA harness, for which `PEER startup` prints JSON; it may be "".
    MAP is a large TripleA map to import and play on.
    """
    peer = shlex.split(peer or "")
    peer += ["startup"] if peer and peer[-1] != "startup" else []
    with TemporaryDirectory() as home, screen() as environment:
        environment |= {"BRIDGEHEAD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        start_up(**environment)  # fills the disk and bytecode caches; the peer's is warm too
        ours, theirs = [], []
        for _ in range(repeat):
            ours.append(start_up(**environment))
            theirs += [figures(peer)] if peer else []
        frames = [sys.executable, "-m", "tests.benchmarks.frames"]
        play, house = (figures([*frames, *more], **environment) for more in ([], ["house-rules"]))
        joined = figures([*frames, "joined"], **environment)
        named = [start_up(JOINED, True, **environment) for _ in range(repeat)]
        large = [start_up(JOINED, **environment) for _ in range(repeat)]
        png = figures([sys.executable, "-m", "tests.benchmarks.export"], **environment)
        long = figures([sys.executable, "-m", "tests.benchmarks.history"], **environment)
        designing = figures([sys.executable, "-m", "tests.benchmarks.designing"], **environment)
        own = triplea_map and imported(os.path.abspath(triplea_map), repeat, environment)
    keys = ("board_ms", "board_peak_rss_mb")
    peers = medians(theirs, *keys, "process_peak_rss_mb")
    results = list(rows(ours, peers, play))
    results += [(f"joined: {n}", *rest) for n, *rest in rows(large, peers, joined)]
    results += [(f"joined, by name: {n}", *rest) for n, *rest in start_rows(named, peers)]
    if own:
        results.append(("map: import", own[0], None, IMPORT_GOAL, "ms"))
        results += [(f"map: {n}", *rest) for n, *rest in rows(own[1], peers, own[2])]
    results += frame_rows(house, "house rules: ")
    results += frame_rows(designing, "designing: ")
    results += export_rows(png, theirs)
    results += [(name, figure, None, goal, "ms") for name, figure, goal in long]
    if as_json:
        names = ("name", "ours", "peer", "goal", "unit")
        click.echo(json.dumps([dict(zip(names, row, strict=True)) for row in results], indent=1))
    else:
        title = f"{environment['QT_QPA_PLATFORM']}; {play['position']}; {house['position']}"
        table = Table("", "Bridgehead", "TripleA", "ratio", "goal", title=title)
        for name, figure, other, goal, unit in results:
            verdict = f"{goal:.0f} {unit}: {'met' if figure <= goal else 'MISSED'}" if goal else ""
            beside = (f"{other:.0f} {unit}", f"{figure / other:.2f}") if other else ("", "")
            table.add_row(name, f"{figure:.1f} {unit}", *beside, verdict)
        Console(width=100).print(table)
    sys.exit(any(goal and figure > goal for _, figure, _, goal, _ in results))


main(prog_name="run.py bench")
