"""How the rows of the history are drawn."""

from functools import lru_cache
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QStaticText, QTransform
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from desktop import theme
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.history.lines import Line
from desktop.panels.strips import die_pixmap
from desktop.panels.widgets import RIGHT, rounded, write

Index = QModelIndex | QPersistentModelIndex
LINE = Qt.ItemDataRole.UserRole
HEIGHTS = {"round": 32, "turn": 30, "phase": 24}
INDENT, MARGIN, PAD = 24, 16, 3  # the margin has room for a scroll bar that is yet to come
DIE = 19
TYPED = 3  # dice whose room the words "typed in" take


@lru_cache(maxsize=512)
def _words(line: Line, width: int) -> QStaticText:
    aside = (
        escape(line.aside).replace(" ", "&nbsp;") if len(line.aside) < 20 else escape(line.aside)
    )
    small = f"color: {theme.FAINT}; font-size: 12px; font-weight: 400"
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
            return QSize(width, HEIGHTS[line.style])
        dice = len(line.event.dice) + TYPED * line.event.typed if line.event else 0
        rows = -(-dice // (width // DIE))
        return QSize(width, round(_words(line, width).size().height()) + rows * DIE + 2 * PAD)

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
            painter.drawPixmap(area.topLeft() + QPointF(0, 5), emblem)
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
        if not line.event:
            return
        corner += QPointF(0, round(words.size().height()) + 1)
        first, across = TYPED * line.event.typed, self._width() // DIE
        if first:
            room = QRectF(corner.x(), corner.y(), first * DIE, DIE - 2)
            write(painter, room, "typed in", theme.font(13, 600), theme.GOLD)
        for place, die in enumerate(line.event.dice, first):
            pixmap = die_pixmap(die.face, die.hit, DIE - 2, ratio)
            painter.drawPixmap(corner + QPointF(place % across, place // across) * DIE, pixmap)
