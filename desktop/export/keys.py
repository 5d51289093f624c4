"""The legend's keys for what a board marks on itself, and for the lines that rules draw."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from desktop.board.badges import BadgeFace
from desktop.board.barriers import barriers
from desktop.board.chart import Chart
from desktop.board.landmarks import Track, draw_track, link_style
from desktop.board.lines import LineShape
from desktop.board.picture import Picture
from desktop.export.page import Page
from maps.features import Badge, badges

Symbol = Callable[[float, float], object]  # adds itself, given its left and its middle

_BADGES: dict[Badge, str] = {
    "convoy": "Convoy, by controller",
    "air-base": "Air base",
    "naval-base": "Naval base",
    "kamikaze": "Kamikaze zone",
}
_LINES = {
    "plain-line": "Line, standing by",
    "good-line": "Line, in use",
    "bad-line": "Line, broken",
}


def board_keys(page: Page, chart: Chart, picture: Picture) -> Iterator[tuple[str, Symbol]]:
    """Only those that the picture needs."""

    def badge(face: BadgeFace, x: float, y: float) -> None:
        page.add(lambda painter: face.draw(painter, QRectF(x + 4, y - 10, 20, 20)))

    def track(style: str, cost: int, x: float, y: float) -> None:
        points = QPolygonF([QPointF(x + step, y) for step in (2, 22, 42)])
        page.add(lambda painter: draw_track(painter, Track(style, points, cost), 1.1))

    def line(style: str, x: float, y: float) -> None:
        page.add(LineShape(style, (complex(x + 5, y), complex(x + 42, y)), 15).draw)

    board = chart.board
    worn = {each for space in board.spaces for each in badges(board, space)}
    for each, name in _BADGES.items():
        if each in worn:
            yield name, partial(badge, BadgeFace(each))
    if "route" in worn:
        yield "Convoy route", partial(track, "route", 0)
        yield "Route in enemy hands", partial(badge, BadgeFace("route", cut=True))
    if chart.leaps:
        yield "Border over a gap", partial(track, "border", 0)
    if barriers(chart):
        yield "No border here", partial(track, "barrier", 0)
    if "burma-road" in board.groups:
        yield "Burma Road", partial(track, "road", 0)
    for style, cost in {link_style(link): link.cost for link in board.links}.items():
        yield f"{style.capitalize()}, its cost", partial(track, style, cost)
    for counter in [c for here in picture.counters.values() for c in here if c.disabled][:1]:
        yield "Disabled factory", partial(page.counter, counter=replace(counter, count=0))
    styles = {arrow.style for arrow in picture.arrows}
    yield from ((name, partial(line, style)) for style, name in _LINES.items() if style in styles)
