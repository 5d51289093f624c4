"""Opening, scrubbing through and saving a game of 30 rounds, in the whole window. Prints JSON."""

import json
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.app import open_window
from rules.files.saves import save_game
from rules.files.setups import read_setup
from tests.benchmarks.frames import LEFT, NO_KEYS, NONE, Frames, milliseconds
from tests.random_play import play

ROUNDS = 30
FRAME, OPENING = 16, 200  # the goals, in milliseconds


def long_game():
    for seed in range(100):
        game = read_setup(f"base: classic\nseed: {seed}")
        play(game, Random(seed), ROUNDS)
        if not game.state.victory:
            return game
    raise SystemExit("No random game lasted.")


def opening(window, path):
    """From the choice of the file to the painted table."""
    before, start = window.session.game, time.perf_counter()
    window.documents.open(path)
    while window.session.game is before:
        QApplication.processEvents()
        time.sleep(0.001)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    taken = (time.perf_counter() - start) * 1000
    window.sheets.close()
    QTest.qWait(200)
    return taken


def painted(deed, *arguments):
    deed(*arguments)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)


def scrub(frames, panel, zoom):
    """Drags through the whole game. The board follows the handle in stages, each a frame."""
    scrubber, session = panel.bar.scrubber, frames.window.session
    for x in range(scrubber.width() - 20, 10, -8):
        at = QPointF(x, 16)
        event = QMouseEvent(QEvent.Type.MouseMove, at, at, NONE, LEFT, NO_KEYS)
        start, before = time.perf_counter(), frames.view.picture
        stages = [milliseconds(partial(painted, QApplication.sendEvent, scrubber, event))]
        while frames.view.picture is before or session.moment != panel.viewer.moment:
            stages.append(milliseconds(partial(painted, QApplication.processEvents)))
        frames.times[f"slowest frame of a scrub, {zoom}"].append(max(stages))
        frames.times[f"board catches up, {zoom}"].append((time.perf_counter() - start) * 1000)
        QTest.qWait(8)


def while_writing(frames, begin):
    """The slowest frame of hovering, from the one in which a whole game begins to be written."""
    slowest = []
    for _ in range(7):
        frames.time("writing", begin)
        for step in range(12):
            frames.time("writing", partial(frames.move, QPoint(300 + 60 * step, 300)))
        slowest.append(max(frames.times.pop("writing")))
        QTest.qWait(150)
    return median(slowest)


def main(game):
    app = QApplication([])
    window = open_window(app, None, None)
    window.showNormal()
    window.setGeometry(0, 0, 1920, 1080)
    frames, history = Frames(window), window.table.history
    QTest.qWait(500)

    def autosave_afresh():
        window.autosave.close()
        window.autosave.record()

    with TemporaryDirectory() as folder:
        save_game(game, path := Path(folder) / "long.bridgehead")
        rows = [("open from the start screen", opening(window, path), OPENING)]
        rows.append(("open over a game", median(opening(window, path) for _ in range(5)), OPENING))
        rows.append(
            ("worst frame while saving", while_writing(frames, window.documents.save), FRAME)
        )
        rows.append(("worst frame while autosaving", while_writing(frames, autosave_afresh), FRAME))
        window.documents.saver.wait()
    frames.time("show the history", history.open)
    rows.append(("show the history", frames.times.pop("show the history")[0], None))
    for zoom in ("world", "near"):
        if zoom == "near":
            frames.view.zoom_to(["germany", "russia"])
        QTest.qWait(800)
        scrub(frames, history.panel, zoom)
    for name, times in frames.times.items():
        rows.append(
            (f"{name}, p95", quantiles(times, n=20)[-1], FRAME if "frame" in name else None)
        )
    window.close()
    print(json.dumps([(f"{ROUNDS} rounds: {name}", *figures) for name, *figures in rows]))


if __name__ == "__main__":
    main(long_game())
