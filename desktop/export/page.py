"""A page that is laid out once, from the top down, and then painted on anything at any size."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from assets import palette
from desktop.board.art import font, load_fonts, smooth_painter
from desktop.board.faces import CounterFace, draw_emblem
from desktop.board.picture import Counter
from desktop.board.sprites import counter_width
from desktop.board.themes import DARK, LIGHT, Theme
from desktop.export.sizes import MAX_HEIGHT
from desktop.export.still import Still
from rules.files.errors import FileProblem

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")


class Inks(NamedTuple):
    paper: str
    stripe: str
    line: str
    text: str
    muted: str
    accent: str


_INKS = {
    DARK: Inks("#0C121A", "#141D28", "#2A3748", "#EDF1F6", "#9AA9BC", palette.GOLD),
    LIGHT: Inks("#FFFFFF", "#F3F5F7", "#C9D0D8", palette.INK, "#566272", "#8A6410"),
}


def printable(text: str) -> str:
    """One line, with nothing that a file format would choke on."""
    return _UNPRINTABLE.sub(" ", text).strip()


def width_of(text: str, size: int, weight: int = 400) -> float:
    return QFontMetricsF(font(size, weight)).horizontalAdvance(text)


class Page:
    """Its measures are its own: `width` of them span whatever it is painted on."""

    def __init__(self, width: float, theme: Theme) -> None:
        load_fonts()
        self.width, self.height = width, 0.0
        self.theme, self.inks = theme, _INKS[theme]
        self.still: Still | None = None
        self.board_box = QRectF()
        self._marks: list[Callable[[QPainter], object]] = []

    def add(self, mark: Callable[[QPainter], object]) -> None:
        self._marks.append(mark)

    def add_board(self, still: Still) -> None:
        height = self.width * still.area.height() / still.area.width()
        self.still, self.board_box = still, QRectF(0, self.height, self.width, height)
        self.height += height

    def fill(self, box: QRectF, colour: str) -> None:
        self.add(lambda painter: painter.fillRect(box, QColor(colour)))

    def rule(self, left: float, y: float, width: float, colour: str = "") -> None:
        self.fill(QRectF(left, y, width, 1), colour or self.inks.line)

    def emblem(self, left: float, y: float, side: float, power: str) -> None:
        box = QRectF(left, y - side / 2, side, side)
        self.add(lambda painter: draw_emblem(painter, box, power))

    def counter(self, x: float, y: float, counter: Counter, align: float = LEFT) -> float:
        """Returns its width."""
        width = counter_width(counter, 22)
        box = QRectF(x - width * align, y - 11, width, 22)
        self.add(lambda painter: CounterFace.of(counter).draw(painter, box))
        return width

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int = 15,
        weight: int = 400,
        colour: str = "",
        align: float = LEFT,
        room: float = 1e6,
        slant: float = 0,
    ) -> float:
        """One line, centred on `y` and shortened to its `room`. Returns its width."""
        face = font(size, weight)
        metrics = QFontMetricsF(face)
        text = metrics.elidedText(printable(text), Qt.TextElideMode.ElideRight, room + 1)
        width = metrics.horizontalAdvance(text)

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.translate(x, y)
            painter.rotate(-slant)
            painter.setFont(face)
            painter.setPen(QColor(colour or self.inks.text))
            painter.drawText(QPointF(-width * align, size * 0.35), text)
            painter.restore()

        self.add(draw)
        return width

    def heading(self, left: float, y: float, text: str) -> None:
        self.text(left, y, text.upper(), 12, 700, self.inks.accent)

    def height_at(self, width: int) -> int:
        return max(round(self.height * width / self.width), 1)

    def widest(self) -> int:
        """The width in pixels at which it reaches the limit on height."""
        return int(MAX_HEIGHT * self.width / self.height)

    def check_height(self, width: int) -> None:
        if width > self.widest():
            raise FileProblem(
                f"It would be {self.height_at(width)} pixels high, and the limit is {MAX_HEIGHT}. "
                f"Choose a width of {self.widest()} or less."
            )

    def paint(self, painter: QPainter, width: int) -> None:
        """The board can spill over the page's edges, which the caller clips."""
        scale, height, paper = width / self.width, self.height_at(width), QColor(self.inks.paper)
        top, bottom = round(self.board_box.top() * scale), round(self.board_box.bottom() * scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.still:
            painter.save()
            painter.translate(0, top)
            if painter.hasClipping():  # a PDF's soft edge would show what the paper covers
                painter.setClipRect(0, 0, width, bottom - top, Qt.ClipOperation.IntersectClip)
            self.still.paint(painter, width)
            painter.restore()
        # Cut exactly at the page's edge, the paper would let a hairline of the board through.
        bleed = width // 100
        for start, end in ((-bleed, top), (bottom, height + bleed)):
            if end - start > bleed:
                painter.fillRect(QRectF(-bleed, start, width + 2 * bleed, end - start), paper)
        painter.save()
        painter.scale(scale, scale)
        for mark in self._marks:
            mark(painter)
        painter.restore()

    def image(self, width: int, fineness: int = 1) -> QImage:
        """With a `fineness`, it is painted that many times larger and reduced."""
        least = self.still.least_width if self.still else 0
        drawn = width * fineness if width >= least else 2 * least
        image = QImage(drawn, self.height_at(drawn), QImage.Format.Format_RGB32)
        image.fill(QColor(self.theme.sea))
        with smooth_painter(image) as painter:
            self.paint(painter, drawn)
        smooth = Qt.TransformationMode.SmoothTransformation
        size = width, self.height_at(width)
        return image.scaled(*size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def flowed(phrases: Iterable[str], room: float, size: int) -> list[str]:
    """Lines that break between phrases, and inside one only if it is longer than a line."""
    lines: list[str] = []
    for phrase in phrases:
        for part in [phrase] if width_of(phrase, size) <= room else phrase.split():
            if lines and width_of(f"{lines[-1]} {part}", size) <= room:
                lines[-1] += f" {part}"
            else:
                lines.append(part)
    return lines


def wrapped(text: str, room: float, size: int) -> list[str]:
    return flowed(text.split(), room, size)
