"""Prints the board's CPU time per frame and its peak memory. See docs/boards.md."""

import resource
import time
from itertools import product

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.board.picture import Arrow
from desktop.board.view import BoardView
from maps.topology import load_board
from tests.desktop.board.positions import crowded_picture


def report(name, step, frames, between=lambda: None):
    times = []
    for frame in range(frames):
        between()
        start = time.process_time()
        step(frame)
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        times.append((time.process_time() - start) * 1000)
    times.sort()
    print(
        f"{name:14} median {times[frames // 2]:5.1f} ms   95% {times[frames * 95 // 100]:5.1f} ms"
    )


def main():
    app = QApplication([])
    board, picture = load_board("classic"), crowded_picture()
    view = BoardView(board)
    view.resize(1620, 900)
    view.show_picture(picture)
    view.show()
    app.processEvents()
    print(f"first frame    {time.process_time():.2f} s after the process started")

    nearby = ["germany"]
    for space in nearby:
        nearby += [other for other in board.spaces[space].borders if other not in nearby]
    lights = {space: "move" if n % 3 else "attack" for n, space in enumerate(nearby[:60])}

    def hover(frame):
        pos, none = QPointF(300 + frame * 10, 150 + frame * 4), Qt.MouseButton.NoButton
        event = QMouseEvent(QEvent.Type.MouseMove, pos, pos, none, none, Qt.KeyboardModifier(0))
        app.sendEvent(view.viewport(), event)
        return view.pointer_at(pos)

    def drag(frame):
        at = hover(frame)
        view.set_hand(picture.counters["russia"][:2], at.pos)
        view.set_caption(f"Move to {at.space}", at.pos)
        view.set_route(Arrow(("russia", "karelia", at.space or "ukraine")))

    def rest():
        view.set_lights({})
        QTest.qWait(30)

    steps = (
        ("hover", hover, 100, app.processEvents),
        ("light", lambda _: view.set_lights(lights), 40, rest),
        ("drag", drag, 100, app.processEvents),
        ("pan", lambda _: view.pan_by(QPointF(14, 2)), 100, app.processEvents),
    )
    for zoom, (name, *step) in product(("world", "near"), steps):
        if name == "hover":
            if zoom == "near":
                view.zoom_to(["germany", "russia"])
            QTest.qWait(800)
        report(f"{zoom} {name}", *step)
    view.fit_world()
    QTest.qWait(800)
    report("zoom", lambda n: view.zoom_at(QPointF(800, 250), 1.2 if n % 18 < 9 else 1 / 1.2), 72)
    print(f"peak memory    {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
