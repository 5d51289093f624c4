"""A PNG of the opening position, from the game to the file, beside TripleA's 3500 x 2000."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

# TripleA's export with its map images. Without them its sea is black, and its file small.
GOAL_MS = 400
GOAL_KB = 4700
AREA = (12, 0, 3675, 2100)  # in TripleA's proportions


def export_rows(ours, peer_runs):
    """In the form of the benchmark's other rows."""
    runs = [run["snapshot"] for run in peer_runs if run.get("tile_images")]
    ms = median(run["warm_ms"] for run in runs) if runs else None
    kb = median(run["bytes"] for run in runs) / 1000 if runs else None
    yield "3500x2000 PNG", ours["warm_ms"], ms, ms or GOAL_MS, "ms"
    yield "the first of them", ours["first_ms"], None, None, "ms"
    yield "its file", ours["bytes"] / 1000, kb, kb or GOAL_KB, "kB"


def main():
    from PySide6.QtGui import QGuiApplication

    from desktop.export.options import Options
    from desktop.export.snapshot import export
    from rules.files.sources import open_source

    _app, game, times = QGuiApplication([]), open_source("classic"), []
    with TemporaryDirectory() as folder:
        path = Path(folder) / "board.png"
        for _ in range(6):
            started = perf_counter()
            export(game, Options(width=3500, area=AREA), path)
            times.append((perf_counter() - started) * 1000)
        size = path.stat().st_size
    print(json.dumps({"first_ms": times[0], "warm_ms": median(times[1:]), "bytes": size}))


if __name__ == "__main__":
    main()
