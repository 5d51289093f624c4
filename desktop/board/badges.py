"""The small badges that stand beside a name: bases, convoys and kamikaze zones."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

import assets
from assets import palette
from desktop.board.art import draw_fitted, faded
from desktop.board.faces import NIGHT, strike_out
from maps.features import Badge

KAMIKAZE = "#E2483A"
# The art, its ink and its ground. Convoys take their controller's colour instead.
_LOOKS = {
    "air-base": ("plane", palette.PAPER, "#2E7FC2"),
    "naval-base": ("anchor", palette.PAPER, "#173A63"),
    "kamikaze": ("dive", palette.PAPER, KAMIKAZE),
}
_CONVOY = ("convoy", palette.INK, palette.PAPER)


class BadgeFace(Struct, frozen=True):
    badge: Badge
    power: str | None = None  # who controls the convoy
    cut: bool = False  # the route is in the other side's hands

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art, ink, ground = _LOOKS.get(self.badge, _CONVOY)
        side = box.height()
        painter.setPen(QPen(faded(NIGHT if art == "convoy" else palette.PAPER, 0.8), side / 18))
        painter.setBrush(QColor(palette.colours(self.power).counter if self.power else ground))
        painter.drawRoundedRect(box, side * 0.24, side * 0.24)
        inset = side * 0.13
        draw_fitted(painter, assets.icon(art), box.adjusted(inset, inset, -inset, -inset), ink)
        if self.cut:
            strike_out(painter, box)
