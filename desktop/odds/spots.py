"""Where a chip goes: near its arrow or its space, and hiding as little as it can."""

from collections.abc import Sequence
from math import cos, dist, inf, sin, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from desktop.board.tags import TagFace
from desktop.board.view import BoardView

# A sunflower's spiral, in chip heights.
_SPIRAL = [(0.3 * sqrt(n), cos(2.4 * n), sin(2.4 * n)) for n in range(70)]
# What is wrong with a spot, against 1 for each pixel of distance.
OUTSIDE = 45
COVERING = 0.45  # for each square pixel
PRECIOUS = 3  # an arrow's head, a tag or another chip counts this many times
STRAYED = 1.8  # chip heights from its arrow: it could be taken for another space's


class Spot(NamedTuple):
    """In board pixels."""

    centre: QPointF
    tie: QPointF | None  # the point of its space that a line leads to


# Boxes are on screen, from the board's corner.


def live_head(view: BoardView) -> list[QRectF]:
    return [box.translated(-view.camera.origin) for box in view.route.head[:1]]


def arrow_heads(view: BoardView, space: str) -> list[QRectF]:
    scale = view.camera.scale
    arrows = (arrow for arrow in view.picture.arrows if arrow.path[-1] == space)
    shapes = filter(None, (view.canvas.quiver.trial(arrow, scale) for arrow in arrows))
    return [QRectF(shape.head.topLeft() * scale, shape.head.size() * scale) for shape in shapes]


def clearest(
    view: BoardView,
    space: str,
    size: QSizeF,
    heads: Sequence[QRectF],
    chips: Sequence[QPointF],
    by_arrow: bool,
) -> Spot:
    chart, canvas, scale = view.chart, view.canvas, view.camera.scale
    anchor, wide, tall = chart.regions[space].anchor, size.width() / 2, size.height() / 2
    for head in heads:
        head.moveCenter(chart.near(head.center() / scale, anchor) * scale)
    home = heads[0].center() if heads and by_arrow else anchor * scale
    pieces, growth = canvas.spread.pieces, canvas.growth
    borders = (chart.board.spaces[each].borders for each in chart.board.spaces[space].borders)
    near = {space, *chart.board.spaces[space].borders}.union(*borders)  # from afar, chips are wide
    taken = [piece.box(scale, growth) for piece in pieces if piece.space in near]
    others = (QRectF(centre * scale - QPointF(wide, tall), size) for centre in chips)
    tags = (piece.box(scale, growth) for piece in pieces if isinstance(piece.face, TagFace))
    taken += [*heads, *others, *tags] * PRECIOUS
    reach = QRectF(home, home).adjusted(-12 * tall, -8 * tall, 12 * tall, 8 * tall)
    edges = [(b.left(), b.top(), b.right(), b.bottom()) for b in filter(reach.intersects, taken)]
    least, best, foot = inf, (home.x(), home.y()), chart.height * scale - tall
    for away, across, down in _SPIRAL:
        if (cost := away * 2 * tall) >= least:
            break
        x, y = home.x() + 1.4 * across * cost, min(max(home.y() + down * cost, tall), foot)
        left, top, right, bottom = x - wide, y - tall, x + wide, y + tall
        for west, north, east, south in edges:
            if west < right and east > left and north < bottom and south > top:
                shared = min(east, right) - max(west, left)
                cost += COVERING * shared * (min(south, bottom) - max(north, top))
        if cost < least:
            cost += OUTSIDE * (not chart.holds(space, x / scale, y / scale))
        if cost < least:
            least, best = cost, (x, y)
    centre = QPointF(*best) / scale
    by_arrow = by_arrow and dist(best, (home.x(), home.y())) <= STRAYED * size.height()
    if by_arrow or chart.holds(space, centre.x(), centre.y()):
        return Spot(centre, None)
    way = (centre + (anchor - centre) * step / 8 for step in range(5, 8))
    return Spot(centre, next((p for p in way if chart.holds(space, p.x(), p.y())), anchor))
