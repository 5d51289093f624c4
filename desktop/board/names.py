"""How a space's name looks, with its value and its owner's emblem."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from assets import palette
from desktop.board.art import draw_centred, draws_vectors, faded, font
from desktop.board.badges import BadgeFace
from desktop.board.faces import NIGHT, draw_emblem
from desktop.board.themes import Theme
from maps.features import badges
from maps.layout import DISC, DISC_GAP, LINE_HEIGHT, PIN, Label
from maps.topology import Board

_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))


class NameFace(Struct, frozen=True, cache_hash=True):
    lines: tuple[str, ...]
    discs: Literal["above", "left", "none"]
    value: int
    capital: bool
    emblem: str | None
    italic: bool
    ink: str
    halo: str | None  # the ground's own colour, which clears lines from behind the letters
    badges: tuple[BadgeFace, ...] = ()
    roomy: bool = False  # the emblem is as large as the value. If not, it is a pin before the rest

    def draw(self, painter: QPainter, box: QRectF) -> None:
        lines = len(self.lines) * LINE_HEIGHT
        tall = {"above": lines + DISC + DISC_GAP / 2, "left": max(lines, DISC), "none": lines}
        size = box.height() / tall[self.discs]
        face = font(size, 500 if self.italic else 700 if self.capital else 600, self.italic)
        if size >= 12 and not draws_vectors(painter):  # spaced letters are not found as words
            face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 104)
        metrics = QFontMetricsF(face)
        widths = [metrics.horizontalAdvance(line) for line in self.lines]

        valued = bool(self.value or not self.badges)
        discs = (valued + self.roomy + len(self.badges)) * (DISC + DISC_GAP) * size
        pin = (PIN + DISC_GAP / 2) * size if self.emblem and not self.roomy else 0
        beside = pin + discs * (self.discs == "left")
        squeeze = min((box.width() + 2 - beside) / max(widths), 1)
        middle = box.center().x() + beside / 2
        start = middle - max(widths) * squeeze / 2 - beside
        top = box.center().y() - lines * size / 2
        if self.discs == "above":
            top = box.bottom() - lines * size
            self._draw_discs(painter, middle - (discs - DISC_GAP * size) / 2, box.top(), size)
        elif self.discs == "left":
            left = (
                start + pin - 0.15 * size * self.roomy
            )  # the emblem is a little wider than a disc
            self._draw_discs(painter, left, box.center().y() - DISC * size / 2, size)

        painter.setFont(face)
        for row, (line, width) in enumerate(zip(self.lines, widths, strict=True)):
            painter.save()
            baseline = top + ((row + 0.5) * LINE_HEIGHT + 0.34) * size
            painter.translate(round(middle - width * squeeze / 2), round(baseline))
            painter.scale(squeeze, 1)
            self._draw_line(painter, line, max(round(size / 13), 1))
            painter.restore()

        if pin:
            corner = QPointF(start, box.center().y() - PIN * size / 2)
            draw_emblem(painter, QRectF(corner, QSizeF(size, size) * PIN), self.emblem or "")

    def _draw_line(self, painter: QPainter, line: str, halo: int) -> None:
        if self.halo and draws_vectors(painter):
            # A plate, so that the name is in the file once.
            plate = QFontMetricsF(painter.font()).tightBoundingRect(line)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(self.halo, 0.8))
            painter.drawRoundedRect(plate.adjusted(-halo, -halo, halo, halo), 3 * halo, 3 * halo)
        elif self.halo:
            painter.setPen(faded(self.halo, 0.62))
            for dx, dy in _AROUND:
                painter.drawText(dx * halo, dy * halo, line)
        painter.setPen(QColor(self.ink))
        painter.drawText(0, 0, line)

    def _draw_discs(self, painter: QPainter, left: float, top: float, size: float) -> None:
        side = round(DISC * size)
        disc = QRectF(round(left), round(top), side, side)
        if self.emblem and self.roomy:
            grow = size * 0.1
            draw_emblem(painter, disc.adjusted(-grow, -grow * 1.6, grow, grow * 0.4), self.emblem)
            disc.translate(round((DISC + DISC_GAP * 1.4) * size), 0)
        if self.value or not self.badges:
            self._draw_value(painter, disc, size)
            disc.translate(round((DISC + DISC_GAP) * size), 0)
        for badge in self.badges:
            badge.draw(painter, disc)
            disc.translate(round((DISC + DISC_GAP) * size), 0)

    def _draw_value(self, painter: QPainter, disc: QRectF, size: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.3))
        painter.drawEllipse(disc.translated(QPointF(0, size * 0.08)))
        painter.setPen(QPen(faded(NIGHT, 0.55), size / 16))
        painter.setBrush(QColor(palette.GOLD if self.capital else palette.PAPER))
        painter.drawEllipse(disc)
        painter.setPen(QColor(palette.INK))
        painter.setFont(font(size * (0.98 if self.value < 10 else 0.86), 700))
        draw_centred(painter, disc, str(self.value))


def name_face(
    board: Board,
    space_id: str,
    label: Label,
    owner: str | None,
    theme: Theme,
    shipper: str | None = None,
) -> NameFace:
    """`shipper` controls the space's convoy route."""
    space = board.spaces[space_id]
    seat = next((name for name, power in board.powers.items() if power.capital == space_id), None)
    halo: str | None
    if space.sea:
        ink, halo = theme.afloat if space.value else theme.sea_name, None
    elif label.afloat:
        ink, halo = theme.afloat, theme.sea
    elif owner:
        ink, halo = theme.label(owner), theme.land(owner)
    else:
        barred = space_id in board.groups.get("impassable", ())
        ink, halo = ("#1B2027", theme.impassable[0]) if barred else ("#2B313A", theme.neutral[0])
    emblem = owner or seat
    roomy = bool(emblem) and (label.emblem or label.discs == "above")
    italic = space.sea or space.owner is None
    lines = label.lines
    if label.discs == "none" and space.value:  # a set-up has given a neutral a value
        lines = (*lines[:-1], f"{lines[-1]} {space.value}")
    cut = bool(owner and shipper and board.powers[owner].side != board.powers[shipper].side)
    held = {"convoy": BadgeFace("convoy", owner), "route": BadgeFace("route", shipper, cut)}
    worn = tuple(held.get(badge, BadgeFace(badge)) for badge in badges(board, space_id))
    return NameFace(
        lines, label.discs, space.value, bool(seat), emblem, italic, ink, halo, worn, roomy
    )
