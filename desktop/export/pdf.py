"""PDF files: shapes, and text in embedded type."""

from collections.abc import Iterable

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from desktop.export.page import Page, printable
from desktop.export.sizes import DEFAULT_WIDTH

MARGIN = 24  # points that a printer may not reach
POINTS_A_PIXEL = 0.75  # as in SVG
PRINTED_PIXELS = 2.8  # to a point: the board's smallest names come out about four points high


def _paper(name: str) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId[name])


def _printable_size(paper: str) -> QSizeF:
    return _paper(paper).size(QPageSize.Unit.Point) - QSizeF(2 * MARGIN, 2 * MARGIN)


def upright_shape(paper: str) -> float:
    size = _printable_size(paper)
    return size.height() / size.width()


def printed_width(paper: str) -> int:
    """The width in pixels of a picture whose names and counters suit this paper."""
    return round(_printable_size(paper).height() * PRINTED_PIXELS)


def _layout(page: Page, width: int, paper: str | None) -> QPageLayout:
    way = QPageLayout.Orientation
    if paper:
        lying = way.Landscape if page.width > page.height else way.Portrait
        return QPageLayout(_paper(paper), lying, QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN))
    page.check_height(width)
    points = QSizeF(width, page.height_at(width)) * POINTS_A_PIXEL
    exact = QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    return QPageLayout(exact, way.Portrait, QMarginsF())


def pdf_bytes(pages: Iterable[Page], width: int, paper: str | None, title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer, painter = QPdfWriter(buffer), QPainter()
    writer.setResolution(72)
    writer.setCreator("Bridgehead")
    writer.setTitle(printable(title))
    try:
        for page in pages:
            writer.setPageLayout(_layout(page, width, paper))
            if painter.isActive():
                writer.newPage()
            else:
                painter.begin(writer)
            _fit(painter, page, writer.pageLayout().paintRectPoints().size().toSizeF())
    finally:
        if painter.isActive():
            painter.end()
    return bytes(buffer.data().data())


def _fit(painter: QPainter, page: Page, room: QSizeF) -> None:
    # Painted large and reduced, as the painter rounds to whole pixels.
    box = QRectF(0, 0, DEFAULT_WIDTH, page.height_at(DEFAULT_WIDTH))
    scale = min(room.width() / box.width(), room.height() / box.height())
    spare = (room - box.size() * scale) / 2
    painter.save()
    painter.translate(spare.width(), spare.height())
    painter.scale(scale, scale)
    painter.setClipRect(box)
    page.paint(painter, DEFAULT_WIDTH)
    painter.restore()
