"""How the rows of the history are drawn."""

from functools import lru_cache
from html import escape
from itertools import groupby
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QStaticText, QTransform
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from desktop import theme
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.history.lines import Line
from desktop.panels.strips import die_pixmap
from desktop.panels.widgets import RIGHT, rounded, write
from rules.engine.events import Die, Event

Index = QModelIndex | QPersistentModelIndex
LINE = Qt.ItemDataRole.UserRole
HEIGHTS = {"round": 32, "turn": 30, "phase": 24}
INDENT, MARGIN, PAD = 24, 16, 3  # the margin has room for a scroll bar that is yet to come
DIE = 19


def _places(event: Event | None, width: int) -> list[tuple[QRectF, Die | str]]:
    """Each die, after what it needed, so that a reader can check the hits."""
    if not (event and event.dice):
        return []
    parts: list[Die | str] = ["typed in"] if event.typed else []
    for needs, dice in groupby(event.dice, lambda die: die.needs):
        parts += [*[f"at {needs}"] * bool(needs), *dice]
    side, metrics = theme.px(DIE), QFontMetricsF(theme.font(13, 600))
    placed: list[tuple[QRectF, Die | str]] = []
    x = y = 0
    for part in parts:
        room = wanted = side
        if isinstance(part, str):
            x += 6 * bool(x)
            room = ceil(metrics.horizontalAdvance(part)) + 4
            wanted += room  # it keeps its first die beside it
        if x + wanted > width:
            x, y = 0, y + side
        placed.append((QRectF(x, y, room, side), part))
        x += room
    return placed


def _words(line: Line, width: int) -> QStaticText:
    return _set(line, width, theme.MUTED, theme.px(12))


@lru_cache(maxsize=512)
def _set(line: Line, width: int, ink: str, size: int) -> QStaticText:
    aside = (
        escape(line.aside).replace(" ", "&nbsp;") if len(line.aside) < 20 else escape(line.aside)
    )
    small = f"color: {ink}; font-size: {size}px; font-weight: 400"
    made = QStaticText(f'{escape(line.text)} <span style="{small}">{aside}</span>')
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setTextWidth(width)
    made.prepare(QTransform(), theme.font(14, 400 if line.style == "minor" else 600))
    return made


class Rows(QStyledItemDelegate):
    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view

    def _width(self) -> int:
        return max(self._view.width() - INDENT - MARGIN, 100)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, width = index.data(LINE), self._width()
        if line.style in HEIGHTS:
            return QSize(width, theme.px(HEIGHTS[line.style]))
        dice = max((place.bottom() for place, _ in _places(line.event, width)), default=0)
        return QSize(width, round(_words(line, width).size().height() + dice) + 2 * PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = index.data(LINE), QRectF(option.rect).adjusted(0, 0, -2, 0)
        if chosen := bool(option.state & QStyle.StateFlag.State_Selected):
            rounded(painter, area, 5, theme.RAISED, theme.GOLD)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            rounded(painter, area, 5, theme.RAISED)
        elif line.style == "round":
            rounded(painter, area.adjusted(0, 1, 0, -1), 5, theme.CARD)
        if line.style in ("round", "turn"):
            self._heading(painter, area, line, self._view.isExpanded(index))
        elif line.style == "phase":
            words, font = area.adjusted(INDENT, 3, 0, 0), theme.font(11, 600, 1.2)
            write(painter, words, line.text.upper(), font, theme.GOLD)
        else:
            self._sentence(painter, area, line, chosen)

    def _heading(self, painter: QPainter, area: QRectF, line: Line, open: bool) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.MUTED), 1.6))
        chevron = ((-4, -2), (0, 2), (4, -2)) if open else ((-2, -4), (2, 0), (-2, 4))
        middle = QPointF(area.x() + INDENT / 2, area.center().y())
        painter.drawPolyline([middle + QPointF(x, y) for x, y in chevron])
        area = area.adjusted(INDENT, 0, -8, 0)
        for power in line.turn.powers if line.turn else ():
            emblem = emblem_pixmap(power, 20, self._view.devicePixelRatioF())
            painter.drawPixmap(QPointF(area.left(), area.center().y() - 10), emblem)
            area.setLeft(area.left() + 25)
        font = theme.font(15, 500) if line.turn else theme.font(16, 700)
        area.setLeft(area.left() + write(painter, area, line.text, font, theme.TEXT) + 8)
        colour = theme.DANGER if line.flagged else theme.MUTED
        write(painter, area, line.aside, theme.font(13), colour, RIGHT)

    def _sentence(self, painter: QPainter, area: QRectF, line: Line, chosen: bool) -> None:
        ratio, words = self._view.devicePixelRatioF(), _words(line, self._width())
        colour = theme.TEXT if chosen or line.style == "major" else theme.MUTED
        if line.style == "remark":
            colour = theme.DANGER if line.flagged else theme.GOLD
            glyph = icon_pixmap("undo" if line.flagged else "dice", colour, 14, ratio)
            painter.drawPixmap(area.topLeft() + QPointF(5, PAD + 2), glyph)
        corner = area.topLeft() + QPointF(INDENT, PAD)
        painter.setFont(theme.font(14, 400 if line.style == "minor" else 600))
        painter.setPen(QColor(colour))
        painter.drawStaticText(corner, words)
        corner += QPointF(0, round(words.size().height()) + 1)
        for place, part in _places(line.event, self._width()):
            place.translate(corner)
            if isinstance(part, str):
                write(painter, place.translated(0, -1), part, theme.font(13, 600), theme.GOLD)
            else:
                pixmap = die_pixmap(part.face, part.hit, theme.px(DIE) - 2, ratio)
                painter.drawPixmap(place.topLeft(), pixmap)
