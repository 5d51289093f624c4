"""A stepper that also shows its numbers, so that any small count is one click."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop import theme
from desktop.panels.widgets import CENTRE, rounded, write

HEIGHT = 22
NARROWEST_CELL = 18
WIDEST_CELL = 24
JUMP = 8  # the gap where numbers are left out


@lru_cache(maxsize=256)
def _cell(
    text: str, width: int, height: int, ratio: float, fill: str, edge: str, ink: str
) -> QPixmap:
    """A shop shows over a hundred, of few sorts. The height follows the size of text."""
    pixmap, area = QPixmap(width, height), QRectF(0, 0, width / ratio, height / ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        rounded(painter, area, 4, fill, edge)
        font = theme.font(14 if len(text) < 3 else 11, 600)
        write(painter, area.adjusted(-3, -1, 3, -1), text, font, ink, CENTRE)
    return pixmap


class Stepper(QWidget):
    """− 1 2 3 … +. Clicking the chosen number again sets it to `least`."""

    picked = Signal(int)

    def __init__(self, name: str, value: int, most: int, least: int = 0) -> None:
        super().__init__(accessibleName=name, mouseTracking=True)
        self.value, self.most, self.least = value, most, least
        self._hovered, self._compact = -1, False
        self.setFixedHeight(theme.px(HEIGHT))
        self.set_value(value)
        self.setMinimumWidth(3 * NARROWEST_CELL)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(4 * NARROWEST_CELL, theme.px(HEIGHT))

    def set_compact(self) -> None:
        """Only −, the number and +."""
        self._compact = True
        self.setFixedWidth(3 * WIDEST_CELL - 3)

    def set_value(self, value: int) -> None:
        self.value = value
        self.setAccessibleDescription(f"{value} of {self.most}")
        self.update()

    def _numbers(self) -> list[int]:
        """The smallest that fit, and always the chosen one and the largest."""
        if self._compact:
            return [self.value]
        room = max((self.width() - JUMP) // theme.px(NARROWEST_CELL) - 2, 2)
        numbers = {self.value, self.most} - {0}
        for number in range(1, self.most):
            if len(numbers) >= room:
                break
            numbers.add(number)
        return sorted(numbers)

    def _cells(self) -> list[tuple[QRectF, str, int]]:
        """Each cell's place, its text and the value that a click on it gives."""
        numbers = self._numbers()
        jumps = {n for n in numbers if n > numbers[0] and n - 1 not in numbers}
        width = min((self.width() - JUMP * len(jumps)) / (len(numbers) + 2), theme.px(WIDEST_CELL))
        cells, x = [(QRectF(0, 0, width - 1, self.height()), "−", self.value - 1)], width
        for number in numbers:
            x += JUMP * (number in jumps)
            value = self.least if number == self.value else number
            cells.append((QRectF(x, 0, width - 1, self.height()), str(number), value))
            x += width
        return [*cells, (QRectF(x, 0, width - 1, self.height()), "+", self.value + 1)]

    def point_of(self, text: str) -> QPoint:
        return next(area.center().toPoint() for area, shown, _ in self._cells() if shown == text)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            for index, (area, text, value) in enumerate(self._cells()):
                usable = self.isEnabled() and self.least <= value <= self.most
                number = int(text) if text.isdigit() else None
                fill, ink = theme.RAISED, theme.TEXT if usable else theme.FAINT
                if number and number == self.value:
                    fill, ink = theme.GOLD, theme.INK
                elif number is not None:
                    fill, ink = (
                        (theme.GLOW, theme.GOLD)
                        if number < self.value
                        else (theme.BAR, theme.MUTED)
                    )
                edge = theme.GOLD if index == self._hovered and usable else theme.LINE
                colours = fill, theme.TEXT if self.hasFocus() else edge, ink
                left, right = round(area.left() * ratio), round(area.right() * ratio)
                cell = _cell(text, right - left, round(area.height() * ratio), ratio, *colours)
                painter.drawPixmap(QPointF(left / ratio, 0), cell)

    def _cell_at(self, event: QMouseEvent) -> int:
        areas = (area.adjusted(0, 0, 1, 0) for area, _, _ in self._cells())
        return next((i for i, area in enumerate(areas) if area.contains(event.position())), -1)

    def _pick(self, value: int) -> None:
        if self.least <= value <= self.most and value != self.value:
            self.set_value(value)
            self.picked.emit(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (index := self._cell_at(event)) >= 0:
            self._pick(self._cells()[index][2])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._cell_at(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = -1
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        values: dict[int, int] = {
            Qt.Key.Key_Left: self.value - 1,
            Qt.Key.Key_Minus: self.value - 1,
            Qt.Key.Key_Right: self.value + 1,
            Qt.Key.Key_Plus: self.value + 1,
            Qt.Key.Key_Home: self.least,
            Qt.Key.Key_End: self.most,
        }
        values |= {Qt.Key.Key_0 + digit: digit for digit in range(10)}
        if event.key() in values:
            self._pick(values[event.key()])
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)
