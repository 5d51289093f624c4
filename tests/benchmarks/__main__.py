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
PARTS = ("classic", "house-rules", "joined", "map", "designing", "export", "history")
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


def frame_rows(play):
    for name, figure in play["frames"].items():
        yield f"{name}, p95", figure, None, FRAME_GOALS.get(name.split(",")[0]), "ms"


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


def part(name, *arguments, **environment):
    return figures([sys.executable, "-m", f"tests.benchmarks.{name}", *arguments], **environment)


def under(prefix, found):
    return [(f"{prefix}: {name}", *rest) for name, *rest in found]


class Bench:
    """Each part gives its rows. The peer's start-ups are taken in turn with Classic's."""

    def __init__(self, repeat, peer, triplea_map, environment):
        self.repeat, self.triplea_map, self.environment = repeat, triplea_map, environment
        start_up(**environment)  # fills the disk and bytecode caches; the peer's is warm too
        self.ours, self.theirs = [], []
        for _ in range(repeat):
            self.ours.append(start_up(**environment))
            self.theirs += [figures(peer)] if peer else []
        self.peers = medians(self.theirs, "board_ms", "board_peak_rss_mb", "process_peak_rss_mb")

    def starts(self, *how):
        return [start_up(*how, **self.environment) for _ in range(self.repeat)]

    def classic(self):
        return rows(self.ours, self.peers, part("frames", **self.environment))

    def house_rules(self):
        return under("house rules", frame_rows(part("frames", "house-rules", **self.environment)))

    def joined(self):
        play = part("frames", "joined", **self.environment)
        by_name = under("joined, by name", start_rows(self.starts(JOINED, True), self.peers))
        return under("joined", rows(self.starts(JOINED), self.peers, play)) + by_name

    def map(self):
        if not self.triplea_map:
            return []
        board = str(Path(self.environment["BRIDGEHEAD_HOME"], "boards", "imported"))
        command = [sys.executable, "-m", "desktop", "import-triplea", self.triplea_map, "-o", board]
        started, environment = time.perf_counter(), os.environ | self.environment
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        took = ("import", (time.perf_counter() - started) * 1000, None, IMPORT_GOAL, "ms")
        starts = self.starts("classic", True, board)
        play = part("frames", "board", board, **self.environment)
        return under("map", [took, *rows(starts, self.peers, play)])

    def designing(self):
        return under("designing", frame_rows(part("designing", **self.environment)))

    def export(self):
        return export_rows(part("export", **self.environment), self.theirs)

    def history(self):
        found = part("history", **self.environment)
        return [(name, figure, None, goal, "ms") for name, figure, goal in found]


@click.command()
@click.option("--repeat", default=5, type=click.IntRange(1), help="Start-ups to time, of each.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="A part; may be repeated.")
@click.option("--json", "as_json", is_flag=True)
@click.argument("peer", required=False)
@click.argument(
    "triplea_map", metavar="[MAP]", required=False, type=click.Path(True, resolve_path=True)
)
def main(repeat, only, as_json, peer, triplea_map):
    """Time start-up, frames and files. Exits with 1 if a goal is missed.

    PEER is the command of a TripleA harness, for which `PEER startup` prints JSON; it may be "".
    MAP is a large TripleA map to import and play on.
    """
    peer = shlex.split(peer or "")
    peer += ["startup"] if peer and peer[-1] != "startup" else []
    with TemporaryDirectory() as home, screen() as environment:
        environment |= {"BRIDGEHEAD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        click.echo("Timing start-up", err=True)
        bench, results = Bench(repeat, peer, triplea_map, environment), []
        for name in (name for name in PARTS if name in (only or PARTS)):
            click.echo(f"Timing {name}", err=True)
            results += getattr(bench, name.replace("-", "_"))()
    if as_json:
        names = ("name", "ours", "peer", "goal", "unit")
        click.echo(json.dumps([dict(zip(names, row, strict=True)) for row in results], indent=1))
    else:
        table = Table("", "Bridgehead", "TripleA", "ratio", "goal")
        table.title = environment["QT_QPA_PLATFORM"]
        for name, figure, other, goal, unit in results:
            verdict = f"{goal:.0f} {unit}: {'met' if figure <= goal else 'MISSED'}" if goal else ""
            beside = (f"{other:.0f} {unit}", f"{figure / other:.2f}") if other else ("", "")
            table.add_row(name, f"{figure:.1f} {unit}", *beside, verdict)
        Console(width=100).print(table)
    sys.exit(any(goal and figure > goal for _, figure, _, goal, _ in results))


main(prog_name="run.py bench")
