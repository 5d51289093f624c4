"""Frame times in the whole window, on a late game. Prints JSON."""

import gc
import json
import resource
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.app import open_window
from rules.engine.game import Game
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE
from rules.files.boards.folder import setups_of
from rules.files.saves import open_save, save_game
from rules.files.setups import read_setup
from tests.random_play import play, random_actions
from tests.rule_sets import largest_rule_set, switched_on

LATE = 15  # rounds
SPARSE = 10  # a player's board has long rounds: one action and one drag in so many are timed
LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def late_game(base="classic", rounds=LATE):
    """A random game, from the first seed with which nobody has won by then."""
    for seed in range(100):
        game, rng = read_setup(f"base: {base}\nseed: {seed}"), Random(seed)
        play(game, rng, rounds)
        if not game.state.victory:
            return game, rng
    raise SystemExit("No random game lasted.")


class Frames:
    def __init__(self, window, stride=1):
        self.window, self.view, self.stride = window, window.table.view, stride
        self.times = defaultdict(list)
        gc.freeze()  # as the program does once its window is open

    def time(self, name, deed):
        """From the input to the painted frame, by the clock on the wall."""
        QApplication.processEvents()
        start = time.perf_counter()
        deed()
        for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
            QApplication.sendPostedEvents(None, kind)
        self.times[name].append((time.perf_counter() - start) * 1000)
        QTest.qWait(8)

    def mouse(self, kind, pos, button=NONE, held=NONE):
        event = QMouseEvent(kind, QPointF(pos), QPointF(pos), button, held, NO_KEYS)
        QApplication.sendEvent(self.view.viewport(), event)

    def move(self, pos, held=NONE):
        self.mouse(QEvent.Type.MouseMove, pos, NONE, held)

    def hover(self, zoom):
        for step in range(120):
            self.time(f"hover, {zoom}", partial(self.move, QPoint(200 + 10 * step, 120 + 4 * step)))

    def pan(self, zoom):
        middle = Qt.MouseButton.MiddleButton
        self.mouse(QEvent.Type.MouseButtonPress, QPoint(100, 300), middle, middle)
        for step in range(1, 100):
            pos = QPoint(100 + 14 * step, 300 + 2 * step)
            self.time(f"pan, {zoom}", partial(self.move, pos, middle))
        self.mouse(QEvent.Type.MouseButtonRelease, pos, middle)

    def zoom(self):
        pos, phase = QPointF(800, 250), Qt.ScrollPhase.NoScrollPhase
        for step in range(72):
            turn = QPoint(0, 120 if step % 18 < 9 else -120)
            event = QWheelEvent(pos, pos, QPoint(), turn, NONE, NO_KEYS, phase, False)
            self.time("zoom", partial(QApplication.sendEvent, self.view.viewport(), event))

    def drags(self, zoom):
        """Picks up one stack of each kind that can move, and carries it towards the middle."""
        counters = (c for stack in self.view.picture.counters.values() for c in stack if c.ready)
        for counter in {counter.silhouette: counter for counter in counters}.values():
            self.view.reveal([counter.space], animate=False)
            if self.stride > 1:  # quicker than waiting for the tiles
                self.view.settle()
            QTest.qWait(150 // self.stride)
            start = self.view.point_of_counter(counter.key)
            self.move(start)
            press = partial(self.mouse, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
            self.time(f"pick-up, the press before it, {zoom}", press)
            self.time(f"pick-up, {zoom}", partial(self.move, start + QPoint(8, 8), LEFT))
            way = QPointF(self.view.rect().center() + QPoint(1, 1) - start)
            way *= 16 / (way.manhattanLength() or 1)
            carried = len(self.times[f"pick-up, {zoom}"]) % self.stride == 0
            for step in range(1, 16) if carried else ():
                self.time(f"drag, {zoom}", partial(self.move, QPointF(start) + way * step, LEFT))
            QTest.keyClick(self.view, Qt.Key.Key_Escape)
            self.mouse(QEvent.Type.MouseButtonRelease, start, LEFT)

    def round(self, rng, zoom, powers):
        """Every power plays a turn. These have their stacks picked up in both move phases."""
        session = self.window.session
        last, seen = session.pos.state.round + 1, set()
        for number in count():
            if (state := session.pos.state).round >= last or state.victory:
                break
            moment, moving = (state.turn, state.phase), state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE)
            if moving and state.turn[0] in powers and moment not in seen:
                seen.add(moment)
                self.catch_up()
                self.drags(zoom)
            actions = random_actions(session.game, rng)
            if number % self.stride:
                session.game.push(*actions)
            else:
                self.catch_up()
                self.time("any action", partial(session.do, *actions))
        self.catch_up()

    def catch_up(self):
        self.window.session.catch_up()
        self.window.sheets.close()


def milliseconds(deed):
    start = time.perf_counter()
    deed()
    return (time.perf_counter() - start) * 1000


def main():
    app = QApplication([])
    rules = largest_rule_set() if "house-rules" in sys.argv else []
    if "board" in sys.argv:  # its folder comes last
        game, rng = late_game(json.dumps(str(setups_of(Path(sys.argv[-1]))[0])), 2)
    else:
        game, rng = late_game("europe-pacific", 4) if "joined" in sys.argv else late_game()
    if rules:  # the same armies, with half of all the technologies
        game = switched_on(game, rules, rng)
    start = game.state, list(game.history)
    window = open_window(app, game, None)
    window.showNormal()
    window.setGeometry(0, 0, 1920, 1080)
    board, view = game.rules.board, window.table.view
    frames, powers = Frames(window, SPARSE if board.own else 1), list(board.powers)
    counters = sum(map(len, view.picture.counters.values()))
    position = f"round {game.state.round}, {len(game.position.roster())} units, {counters} counters"
    position += f", {len(rules)} house rules"
    for zoom in ("world", "near"):
        if zoom == "near":
            window.session.open(Game(game.rules, start[0], history=start[1]))
            frames.zoom()
            capitals = [power.capital for power in board.powers.values()]
            view.zoom_to(capitals[:2] if board.own else ["germany", "russia"])
        QTest.qWait(800)
        frames.hover(zoom)
        # A player's board may have many powers, so the two zooms share them out.
        frames.round(rng, zoom, powers[zoom == "near" :: 2] if board.own else powers)
        QTest.qWait(400)
        frames.pan(zoom)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    with TemporaryDirectory() as folder:
        path = Path(folder) / "late.bridgehead"
        files = {
            "save": milliseconds(partial(save_game, game, path)),
            "open": milliseconds(partial(open_save, path)),
        }
    window.close()
    slow = {name: quantiles(times, n=20)[-1] for name, times in sorted(frames.times.items())}
    print(json.dumps({"position": position, "frames": slow, "files": files, "rss_mb": memory}))


if __name__ == "__main__":
    main()
