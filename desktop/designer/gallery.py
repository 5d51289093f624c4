"""The strip of set-ups under the start screen's board."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QHideEvent,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from desktop import theme
from desktop.board.chart import Chart
from desktop.board.themes import DARK, LIGHT, Theme
from desktop.controller.errands import one_thread
from desktop.designer.library import BOARDS, OWN, shelves
from desktop.designer.removal import offer_to_remove
from desktop.designer.thumbnails import thumbnail
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import Button, Part, box, column, heading, rounded, row, write

WIDTH, PICTURE, HEIGHT = 168, 92, 136
LONGEST_TIP = 400


def _broken(title: str, metrics: QFontMetrics, room: float) -> tuple[str, str]:
    """The words that fit, and the rest: the games of one map differ at the ends of their titles."""
    words = title.split()
    fitting = (
        n
        for n in range(len(words), 0, -1)
        if metrics.horizontalAdvance(" ".join(words[:n])) <= room
    )
    count = next(fitting, 1)
    return " ".join(words[:count]), " ".join(words[count:])


class SetupCard(QAbstractButton):
    def __init__(self, path: Path, play: Callable[[], object], edit: Callable[[], object]) -> None:
        super().__init__()
        self.setFixedSize(WIDTH, HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: play())
        self._edit = Button("", edit, "quiet", "pencil")
        self._edit.setParent(self)
        self._edit.setGeometry(WIDTH - 32, HEIGHT - 36, 28, 28)
        self._edit.setToolTip("Open in the designer")
        self.image, self._title = QImage(), path.stem
        self.setAccessibleName(f"Set-up {path.stem}")  # until its title has been read
        self._edit.setAccessibleName(f"Open {path.stem} in the designer")

    def offer_removal(self, remove: Callable[[str], object]) -> None:
        button = Button("", lambda: remove(self._title), "", "bin")
        button.setParent(self)
        button.setStyleSheet("padding: 0")
        button.setGeometry(WIDTH - 31, 5, 26, 26)
        button.setToolTip("Delete…")
        button.setAccessibleName(f"Delete {self._title}")

    def show_image(self, image: QImage) -> None:
        self.image, self._title = image, image.text("title")
        self.setAccessibleName(f"Play {self._title}")
        self._edit.setAccessibleName(f"Edit {self._title}")
        notes = image.text("notes")
        notes = notes[:LONGEST_TIP] + "…" * bool(notes[LONGEST_TIP:])
        self.setToolTip(
            f"<b>Play {escape(self._title)}</b><br>{escape(notes)}".removesuffix("<br>")
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), 8, theme.CARD, theme.GOLD if lit else theme.LINE)
            line = QRectF(9, PICTURE + 3, WIDTH - 40, 20)
            face = theme.font(15, 600)
            title, rest = _broken(self._title, QFontMetrics(face), line.width())
            write(painter, line, title, face, theme.TEXT)
            summary = " · ".join(filter(None, [rest, self.image.text("summary")]))
            write(painter, line.translated(0, 17), summary, theme.font(13), theme.MUTED)
            if not self.image.isNull():
                inside, area = QPainterPath(), QRectF(1, 1, WIDTH - 2, PICTURE)
                inside.addRoundedRect(QRectF(1, 1, WIDTH - 2, HEIGHT - 2), 7, 7)
                painter.setClipPath(inside)
                size = (area.size() * self.devicePixelRatioF()).toSize()
                smooth = Qt.TransformationMode.SmoothTransformation
                painter.drawImage(area, self.image.scaled(size, mode=smooth))


class Gallery(QScrollArea):
    _drawn = Signal(object, QImage)

    def __init__(
        self,
        play: Callable[[Path], None],
        edit: Callable[[Path], None],
        bring: Callable[[], None],
        sheets: Sheets,
    ) -> None:
        super().__init__(widgetResizable=True)
        self._play, self._edit, self._bring, self._sheets = play, edit, bring, sheets
        self._cards: dict[Path, SetupCard] = {}
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setObjectName("scrolled")
        self._worker = one_thread(self)
        self._drawn.connect(self._show_image, Qt.ConnectionType.QueuedConnection)

    def fill(self) -> None:
        self._worker.clear()
        drawn = {path: card.image for path, card in self._cards.items() if not card.image.isNull()}
        self._cards, parts = {}, list[Part]()
        for title, paths in shelves().items():
            cards = {p: SetupCard(p, partial(self._play, p), partial(self._edit, p)) for p in paths}
            for path, card in cards.items() if title in (OWN, BOARDS) else ():
                card.offer_removal(partial(offer_to_remove, self._sheets, self.fill, path))
            shown: list[Part] = [*cards.values(), *([self._door()] if title == BOARDS else [])]
            if shown:
                parts.append(column(heading(title), row(*shown, None), None, gap=5))
            self._cards |= cards
        self.setWidget(box(row(*parts, None, gap=22), "scrolled", 16, 7))
        charts: dict[str, Chart] = {}
        for path, image in drawn.items():  # or they would be blank while a new one is drawn
            self._show_image(path, image)
        for path in self._cards:
            self._worker.start(partial(self._draw, path, charts, LIGHT if theme.light else DARK))

    def _door(self) -> Button:
        door = Button("Import a\nTripleA\nmap…", self._bring)
        door.setAccessibleName("Import a TripleA map")
        door.setFixedHeight(HEIGHT)
        return door

    def _draw(self, path: Path, charts: dict[str, Chart], look: Theme) -> None:
        image = thumbnail(path, charts, look)
        with suppress(TypeError, RuntimeError):  # the program ended meanwhile, with no close
            self._drawn.emit(path, image)

    def _show_image(self, path: Path, image: QImage) -> None:
        if card := self._cards.get(path):
            card.show_image(image)

    def hideEvent(self, event: QHideEvent) -> None:
        """Play has the processor to itself."""
        if not event.spontaneous():
            self._worker.clear()

    def finish(self) -> None:
        self._worker.clear()
        self._worker.waitForDone()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turn.x() or turn.y()))
