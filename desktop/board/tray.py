"""The tray that fans out of an overflow chip, with all of a space's counters at a readable size."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from assets import palette
from desktop.board.art import blank, faded, font, smooth_painter
from desktop.board.faces import NIGHT, HullFace
from desktop.board.picture import Counter
from desktop.board.pieces import Piece, counter_piece
from desktop.board.sprites import counter_width

HEIGHT = 26  # of a counter
GAP = 5
PADDING = 10
TITLE = 20
WIDEST = 340
SHADOW = 6


def _lay_out(space: str, counters: tuple[Counter, ...], picked: Mapping[str, int]) -> list[Piece]:
    """A row or more for each power, from the tray's corner."""
    pieces = []
    y = PADDING + TITLE + HEIGHT / 2
    for power in dict.fromkeys(counter.power for counter in counters):
        x = PADDING
        for counter in (counter for counter in counters if counter.power == power):
            group = (counter, *counter.cargo)
            widths = [counter_width(each, HEIGHT) for each in group]
            if x > PADDING and x + sum(widths) > WIDEST:
                x, y = PADDING, y + HEIGHT + GAP
            deck = HullFace(power, counter.spent, 1)
            hull = Piece(x + sum(widths) / 2, y, sum(widths), HEIGHT, deck, space)
            if counter.cargo:
                pieces.append(hull)
            for each, width in zip(group, widths, strict=True):
                place = hull._replace(x=x + width / 2, width=width)
                pieces.append(counter_piece(place, each, picked, aboard=each is not counter))
                x += width
            x += GAP
        y += HEIGHT + GAP
    return pieces


class Tray:
    def __init__(
        self,
        space: str,
        title: str,
        counters: tuple[Counter, ...],
        picked: Mapping[str, int],
        chip: QRectF,
        view: QSize,
        ratio: float,
    ) -> None:
        self.space, self.chip = space, chip
        self._pieces = _lay_out(space, counters, picked)
        boxes = [piece.box(1, 1) for piece in self._pieces]
        width = max(170, *(box.right() + PADDING for box in boxes))
        height = max(box.bottom() for box in boxes) + PADDING
        left = max(min(chip.center().x() - width / 2, view.width() - width - 4), 4)
        below = chip.bottom() + height + 8 <= view.height()
        top = chip.bottom() + 3 if below else max(chip.top() - height - 3, 0)
        self.box = QRectF(round(left), round(top), width, height)
        self.bounds = self.box.adjusted(-SHADOW, -SHADOW, SHADOW, SHADOW)

        self._image = blank(*(round(side * ratio) for side in (width + 12, height + 12)))
        with smooth_painter(self._image) as painter:
            painter.translate(round(SHADOW * ratio), round(SHADOW * ratio))
            for_pieces = painter.transform()
            painter.scale(ratio, ratio)
            _draw_panel(painter, QRectF(0, 0, width, height), title)
            painter.setTransform(for_pieces)
            for piece in self._pieces:
                piece.face.draw(painter, QRectF(piece.box(ratio, ratio).toRect()))
        self._image.setDevicePixelRatio(ratio)

    def holds(self, pos: QPointF) -> bool:
        """Whether the pointer is near enough to keep the tray open."""
        return any(box.adjusted(-5, -5, 5, 5).contains(pos) for box in (self.box, self.chip))

    def counter_at(self, pos: QPointF) -> Counter | None:
        inside = pos - self.box.topLeft()
        hits = (piece for piece in reversed(self._pieces) if piece.box(1, 1).contains(inside))
        return next((piece.counter for piece in hits), None)

    def point_of(self, key: str) -> QPointF | None:
        for piece in self._pieces:
            if piece.counter and piece.counter.key == key:
                return self.box.topLeft() + piece.box(1, 1).center()
        return None

    def draw(self, painter: QPainter) -> None:
        painter.drawImage(self.bounds.topLeft(), self._image)


def _draw_panel(painter: QPainter, box: QRectF, title: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(NIGHT, 0.16))
    for grow in (4, 2.5, 1):
        painter.drawRoundedRect(box.adjusted(-grow, 1 - grow, grow, grow + 2), 8 + grow, 8 + grow)
    painter.setPen(QPen(faded(palette.GOLD, 0.7), 1))
    painter.setBrush(QColor("#243140"))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
    painter.setPen(QColor(palette.PAPER))
    painter.setFont(font(13))
    room = int(box.width()) - 2 * PADDING
    text = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
    painter.drawText(PADDING, PADDING + 11, text)
