"""The place of the start screen's set-ups. They are loaded once the screen is up."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent

from desktop.panels.sheet import Sheets
from desktop.panels.widgets import Frame, column

if TYPE_CHECKING:
    from desktop.designer.gallery import Gallery

HEIGHT = 182
DELAY = 250  # milliseconds after the first frame: the board is painted first


class Shelf(Frame):
    def __init__(
        self,
        play: Callable[[Path], None],
        edit: Callable[[Path], None],
        bring: Callable[[], None],
        sheets: Sheets,
    ) -> None:
        super().__init__("shelf")
        self._ways = play, edit, bring, sheets
        self._gallery: Gallery | None = None
        self._column = column()
        self.setLayout(self._column)
        self.setFixedHeight(HEIGHT)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        if self._gallery:
            self._timer.start(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self._gallery or self._timer.isActive()):
            self._timer.start(DELAY)

    def refresh(self) -> None:
        """There are new set-ups to offer, or new colours for their pictures."""
        if self.isVisible():
            self._timer.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _fill(self) -> None:
        from desktop.designer.gallery import Gallery  # kept off the start-up path

        if not self._gallery:
            self._gallery = Gallery(*self._ways)
            self._column.addWidget(self._gallery)
        self._gallery.fill()

    def finish(self) -> None:
        """Wait for the thumbnail that is being drawn."""
        if self._gallery:
            self._gallery.finish()
