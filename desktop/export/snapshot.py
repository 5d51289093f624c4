"""The whole board as one picture. It uses no widgets or pixmaps, so any thread may call it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from assets import palette
from desktop.board.arrows import Quiver
from desktop.board.art import load_fonts
from desktop.board.chart import Chart
from desktop.board.ground import Ground
from desktop.board.picture import Picture
from desktop.board.pieces import Spread, contents
from maps.topology import Board

# A large picture is looked at from afar, so it enlarges this zoom's layout.
NEAREST = 0.96


def paint_board(
    painter: QPainter, chart: Chart, picture: Picture, width: int, zoom: float | None = None
) -> None:
    """Paint the board `width` units wide, as shapes and text that suit any paint device.

    Names and counters are laid out as on screen at `zoom`, by default one that suits the width.
    """
    load_fonts()
    pixels = width / chart.width
    scale = zoom or min(max(pixels, chart.bands[0].scale), NEAREST)
    ratio = pixels / scale
    whole = QRectF(0, 0, chart.width, chart.height)

    band, growth = chart.band_at(scale)
    spread = Spread(chart, band)
    quiver = Quiver(chart, spread)
    quiver.update(picture.arrows, spread.update(contents(chart, picture, {})))

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.save()
    painter.scale(pixels, pixels)
    Ground(chart, pixels, ratio).paint(painter, whole, picture.owners)
    for shape in quiver.shapes(scale) or ():
        for shift in chart.shifts(shape.bounds, whole):
            painter.translate(shift, 0)
            shape.draw(painter)
            painter.translate(-shift, 0)
    painter.restore()

    for piece in spread.pieces:
        piece.face.draw(painter, QRectF(piece.box(pixels, growth * ratio).toRect()))
    painter.restore()


def render_board(board: Board, picture: Picture, width: int) -> QImage:
    chart = Chart(board)  # its own, because Qt's paths cache things as they are drawn
    # Type cannot be set a few pixels high, so a thumbnail is a larger picture reduced.
    far = chart.bands[0].scale
    drawn = width if width >= chart.width * far else round(chart.width * far * 2)
    image = QImage(drawn, round(drawn * chart.height / chart.width), QImage.Format.Format_RGB32)
    image.fill(QColor(palette.SEA))
    with QPainter(image) as painter:
        paint_board(painter, chart, picture, drawn, None if drawn == width else far)
    if drawn == width:
        return image
    height = round(width * chart.height / chart.width)
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
