"""Draws pieces from small cached images, in device pixels."""

from collections.abc import Iterable
from time import perf_counter

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from desktop.board.art import blank, smooth_painter
from desktop.board.faces import Face, spill
from desktop.board.pieces import Piece

MOST_BYTES = 6 << 20  # at a device pixel ratio of 1

Key = tuple[Face, int]  # and its proportions
Place = tuple[int, int, int, int, Key]  # left, top, width, height


def _place(piece: Piece, scale: float, growth: float) -> Place:
    x, y, wide, tall, face, _, _, dx, dy = piece
    left, top = x * scale + (dx - wide / 2) * growth, y * scale + (dy - tall / 2) * growth
    key = face, round(wide / tall * 4)
    return round(left), round(top), round(wide * growth), round(tall * growth), key


class Stamps:
    """One image for each face, at the size last used.

    When a zoom changes every size at once, old images are stretched until there is time to redraw.
    """

    def __init__(self) -> None:
        self._images: dict[Key, tuple[int, int, int, QImage]] = {}  # width, height, spill
        self._bytes = 0
        self._zoom = 0.0, 0.0
        self._pieces: list[Piece] = []
        self._places: list[Place] = []
        self.wanted: dict[Key, tuple[int, int]] = {}

    def draw(
        self,
        painter: QPainter,
        pieces: list[Piece],
        scale: float,
        growth: float,
        corner: tuple[int, int],
        clip: QRect,
        deadline: float,
    ) -> None:
        """Draw the pieces that touch `clip`, on a board whose corner is at `corner`."""
        images, draw_image = self._images, painter.drawImage
        left, top = corner
        x0, y0 = clip.left() - left - 18, clip.top() - top - 18
        x1, y1 = clip.right() - left + 18, clip.bottom() - top + 18
        for x, y, width, height, key in self._placed(pieces, scale, growth):
            if x > x1 or y > y1 or x + width < x0 or y + height < y0:
                continue
            x, y = x + left, y + top
            stamp = images.get(key)
            if not stamp or stamp[1] != height or abs(stamp[0] - width) > 1:
                if perf_counter() > deadline:
                    self.wanted[key] = width, height
                    if stamp:
                        pad = stamp[2] * height / stamp[1]
                        box = QRectF(x - pad, y - pad, width + 2 * pad, height + 2 * pad)
                        draw_image(box, stamp[3])
                    continue
                stamp = self._make(key, width, height)
            draw_image(x - stamp[2], y - stamp[2], stamp[3])

    def _placed(self, pieces: list[Piece], scale: float, growth: float) -> list[Place]:
        """Worked out once for each zoom, as it takes longer than the drawing."""
        if (scale, growth) != self._zoom:
            self._zoom, self._pieces, self._places = (scale, growth), [], []
        if pieces is not self._pieces:
            known = dict(zip(map(id, self._pieces), self._places, strict=True))
            self._places = [known.get(id(each)) or _place(each, scale, growth) for each in pieces]
            self._pieces = pieces
        return self._places

    def catch_up(self, deadline: float) -> None:
        while self.wanted and perf_counter() < deadline:
            key, size = self.wanted.popitem()
            self._make(key, *size)

    def trim(self, keep: Iterable[Piece], ratio: float) -> None:
        """Once the cache is full, forget the faces that are not on the board."""
        if self._bytes > MOST_BYTES * ratio**2:
            faces = {piece.face for piece in keep}
            self._images = {key: stamp for key, stamp in self._images.items() if key[0] in faces}
            self._bytes = sum(stamp[3].sizeInBytes() for stamp in self._images.values())

    def _make(self, key: Key, width: int, height: int) -> tuple[int, int, int, QImage]:
        pad = spill(height)
        image = blank(width + 2 * pad, height + 2 * pad)
        with smooth_painter(image) as painter:
            key[0].draw(painter, QRectF(pad, pad, width, height))
        if old := self._images.get(key):
            self._bytes -= old[3].sizeInBytes()
        self._bytes += image.sizeInBytes()
        self._images[key] = width, height, pad, image
        return self._images[key]
