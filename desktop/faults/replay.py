"""Doing again, in a window that nobody sees, what a report says led to its fault."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from desktop.app import open_window
from desktop.faults.reports import LOOKS, Incident
from desktop.faults.traces import LOG, Listener, Trace, trace_of
from desktop.faults.trail import Gesture, board_of, switches_of
from desktop.faults.watch import Watch
from desktop.window import MainWindow
from rules.engine.actions import Refused
from rules.engine.game import Game
from rules.files.past import check_undo
from rules.files.setups import read_design

BEAT, QUIET, LONGEST = 40, 12, 30_000  # milliseconds, beats with nothing to do, and milliseconds


def replay(app: QApplication, incident: Incident, game: Game) -> Trace | None:
    """The first error that comes of it."""
    for look in LOOKS:
        look.set(incident.looks.get(look.key, ""))
    met: list[Trace] = []
    watch, listener = Watch(), Listener(lambda record: met.append(trace_of(record)))
    if incident.just_played and game.history:
        with suppress(Refused):
            check_undo(game)
            game.step_back()
    window = open_window(app, None if incident.screen == "start" else game, None)
    watch.attend(window)
    window.showNormal()
    window.resize(*incident.size)
    for step in _steps(window, incident):
        try:
            step()
            QTest.qWait(BEAT)
        except Exception:
            sys.excepthook(*sys.exc_info())
        if met:
            break
    window.table.closed.emit()
    window.documents.close()
    window.lobby.shelf.finish()
    window.autosave.close()
    LOG.removeHandler(listener)
    watch.stop()
    return met[0] if met else None


def _steps(window: MainWindow, incident: Incident) -> Iterator[Callable[[], object]]:
    session = window.session
    yield lambda: None  # it is laid out and painted
    if session.game.can_redo:
        yield session.redo
    if incident.design:
        design = partial(read_design, incident.design, "The design", None)
        yield lambda: window.studio.begin(lambda: (design()[0], None))
        yield from _waiting(lambda: window.documents.busy, 1)
    for attempt in incident.attempts:
        real = partial(session.give_dice, *attempt)
        yield real if attempt.typed else partial(session.do, *attempt.actions)
    for button, on in zip(switches_of(window), incident.switches, strict=False):
        if on:
            yield button.click
    for gesture in incident.gestures:
        yield partial(_make, window, gesture)
    yield from _waiting(lambda: window.documents.busy or window.table.worker.busy, QUIET)


def _waiting(busy: Callable[[], bool], beats: int) -> Iterator[Callable[[], object]]:
    deadline, quiet = QDeadlineTimer(LONGEST), 0
    while quiet < beats and not deadline.hasExpired():
        yield lambda: None
        quiet = 0 if busy() else quiet + 1


def _make(window: MainWindow, gesture: Gesture) -> None:
    """Only the main window gets it, so no file dialog is ever answered."""
    kind, what, modifiers, point, (x, y, scale) = gesture
    handle, at, held = window.windowHandle(), QPoint(*point), Qt.KeyboardModifier(modifiers)
    if isinstance(what, str):
        menus = [QMenu.menuInAction(title) for title in window.menuBar().actions()]
        if entry := next((e for menu in menus for e in menu.actions() if e.text() == what), None):
            entry.trigger()
        return
    board_of(window).look_at(QPointF(x, y), scale)
    if kind == "key":
        QTest.sendKeyEvent(QTest.KeyAction.Click, handle, Qt.Key(what), "", held)
    elif kind == "move":
        QTest.mouseMove(handle, at)
    elif kind == "wheel":
        QTest.wheelEvent(handle, QPointF(at), QPoint(0, what), QPoint(), held)
    else:
        act = QTest.mousePress if kind == "press" else QTest.mouseRelease
        act(handle, Qt.MouseButton(what), held, at)
