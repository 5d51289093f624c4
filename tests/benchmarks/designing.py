"""Frame times in the set-up designer, on the armies of a late game. Prints JSON."""

import json
from functools import partial
from statistics import quantiles

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.app import open_window
from desktop.designer.tools import ERASE, PAINT, SELECT, STAMP
from rules.design.opening import from_game
from tests.benchmarks.frames import LEFT, NO_KEYS, NONE, Frames, late_game


class DesignFrames(Frames):
    def __init__(self, window):
        super().__init__(window)
        self.view, self.kit = window.designer.view, window.designer.kit

    def edit(self, name, deed):
        """The board's frame, and then that of the panels, which follow when the hand rests."""
        draft = self.kit.draft
        self.time(name, deed)
        draft.rest.stop()
        self.time("panels after an edit", draft.rested.emit)

    def carry(self, name, start, stride, steps, zoom):
        self.move(start)
        self.mouse(QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
        self.time(f"pick-up, {zoom}", partial(self.move, start + QPoint(8, 8), LEFT))
        for step in range(1, steps + 1):
            end = start + stride * step
            self.time(f"drag, {name}, {zoom}", partial(self.move, end, LEFT))
        self.edit(f"edit, {zoom}", partial(self.mouse, QEvent.Type.MouseButtonRelease, end, LEFT))

    def strokes(self, zoom):
        tools = {"paint": PAINT, "stamp": STAMP, "erase": ERASE, "rubber band": SELECT}
        for name, tool in tools.items():
            self.kit.take(tool)
            for top in (180, 260):
                start = QPoint(450, top)
                while self.view.pointer_at(start).counter:
                    start += QPoint(3, 0)
                self.carry(name, start, QPoint(14, 2), 55, zoom)
            self.start_again()

    def counters(self, zoom):
        inside = self.view.rect().adjusted(80, 80, -300, -200)
        shown = (stack[0] for stack in self.view.picture.counters.values())
        near = [c for c in shown if inside.contains(self.view.point_of_counter(c.key))]
        for counter in near[:10]:
            at = self.view.point_of_counter(counter.key)
            self.move(at)
            pos, phase = QPointF(at), Qt.ScrollPhase.NoScrollPhase
            for _ in range(3):
                event = QWheelEvent(pos, pos, QPoint(), QPoint(0, 120), NONE, NO_KEYS, phase, False)
                send = partial(QApplication.sendEvent, self.view.viewport(), event)
                self.edit(f"edit, {zoom}", send)
            self.carry("counter", at, QPoint(14, 8), 15, zoom)
            self.start_again()

    def start_again(self):
        self.kit.draft.stack.setIndex(0)
        self.kit.draft.select(())
        QTest.qWait(200)


def main():
    app = QApplication([])
    game, _ = late_game()
    window = open_window(app, game, None)
    window.showNormal()
    window.setGeometry(0, 0, 1920, 1080)
    window.studio.begin(lambda: (from_game(game), None))
    while not window.designer:
        app.processEvents()
    frames = DesignFrames(window)
    for zoom in ("world", "near"):
        if zoom == "near":
            frames.view.zoom_to(["germany", "russia"])
        QTest.qWait(800)
        frames.hover(zoom)
        frames.strokes(zoom)
        frames.counters(zoom)
        frames.pan(zoom)
        frames.view.fit_world()
    frames.kit.commands.clear([frames.view.pointer_at(QPointF(800, 250)).space])  # so that it zooms
    QTest.qWait(400)
    frames.zoom()
    window.studio.drop_all()
    slow = {name: quantiles(times, n=20)[-1] for name, times in sorted(frames.times.items())}
    print(json.dumps({"frames": slow}))


if __name__ == "__main__":
    main()
