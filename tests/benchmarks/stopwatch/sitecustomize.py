"""Python imports this at start. In the program itself, it presses "New game" and reports."""

import sys


def watch():
    import json
    import os
    import resource
    import time

    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QPushButton

    from desktop import app

    def press(window):
        while not window.windowHandle().isExposed():
            QApplication.processEvents()
        QApplication.processEvents()
        if not window.playing:
            buttons = window.findChildren(QPushButton)
            next(b for b in buttons if b.text() == "New game" and b.isVisible()).click()
            QApplication.processEvents()
        window.table.view.settle()
        window.repaint()
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        figures = {"painted": time.time(), "rss_mb": memory, "cpu": time.process_time()}
        print(json.dumps(figures | {"edition": window.session.game.rules.edition}), flush=True)
        os._exit(0)

    def open_and_press(*arguments):
        window = open_window(*arguments)
        QTimer.singleShot(0, lambda: press(window))
        return window

    open_window, app.open_window = app.open_window, open_and_press


def wait_for_qt():
    """So that the program loads everything in its own order."""
    from desktop.cli import screen

    def load_and_watch():
        load_qt()
        watch()

    load_qt, screen.load_qt = screen.load_qt, load_and_watch


if "desktop" in sys.orig_argv:
    wait_for_qt()
