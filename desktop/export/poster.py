"""The board with a heading above it, and its tables and legend below."""

from math import sqrt

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from desktop.board.chart import Chart
from desktop.board.themes import DARK, LIGHT
from desktop.controller.counters import picture_of
from desktop.export import moments, notes
from desktop.export.options import Area, Options
from desktop.export.page import RIGHT, Page, width_of
from desktop.export.sizes import MIN_REGION
from desktop.export.still import Still
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem

MARGIN = 28
HEADING = 68
GUTTER = 44
INCOME_WIDTH = 520


def poster(timeline: Timeline, when: int | None, options: Options) -> Page:
    moment, turn = moments.place(timeline, when)
    pos = timeline.position_at(moment)
    # A chart of its own, because Qt's paths cache things as they are drawn.
    chart = Chart(pos.board, LIGHT if options.light else DARK)
    arrows = moments.arrows(timeline, when) if options.arrows else ()
    picture = picture_of(pos)
    # A rule's own lines stay, whether or not the moves are shown.
    lines = tuple(arrow for arrow in picture.arrows if arrow.style not in notes.ARROWS)
    picture = replace(picture, arrows=lines + arrows)
    area = _on_board(chart, options.area)
    # Words keep in proportion to the board's area, whatever its shape.
    page = Page(min(max(1200 * sqrt(area.width() / area.height()), 800), 1600), chart.theme)
    if options.title or options.round:
        caption = moments.caption(timeline, when) if options.round else ""
        _head(page, options.title, caption, turn.powers)
    page.add_board(still := Still(chart, picture, area, options.width))

    left, room = MARGIN, page.width - 2 * MARGIN
    top = bottom = page.height + MARGIN
    if options.income:
        beside = room > 2.1 * INCOME_WIDTH and (options.legend or options.rules)
        bottom = notes.income(page, pos, left, top, INCOME_WIDTH if beside else room)
        if beside:
            left, room = left + INCOME_WIDTH + GUTTER, room - INCOME_WIDTH - GUTTER
        else:
            top = bottom + MARGIN
    if options.legend:
        top = notes.legend(page, chart, pos, picture, turn.powers[0], left, top, room) + MARGIN
        if crowded := still.crowded():
            top = notes.crowds(page, pos, crowded, left, top, room) + MARGIN
    if options.rules:
        top = notes.rules(page, pos, left, top, room) + MARGIN
    if options.income or options.legend or options.rules:
        page.rule(0, page.height, page.width)
        page.height = max(top, bottom + MARGIN) - 8
    return page


def _on_board(chart: Chart, area: Area | None) -> QRectF:
    """The part of an area that is on the board. It may cross the seam, but goes round only once."""
    board = QRectF(0, 0, chart.width, chart.height)
    box = QRectF(*area) if area else board
    if chart.wrap and box.width() < chart.width:
        board.moveLeft(box.left())
    elif chart.wrap:
        board.moveLeft(box.center().x() - chart.width / 2)
    part = box & board
    if min(part.width(), part.height()) < MIN_REGION / 2:
        raise FileProblem(f"That region is off the board, which is {chart.width} × {chart.height}.")
    return part


def _head(page: Page, title: str, caption: str, powers: tuple[str, ...]) -> None:
    middle, right = HEADING / 2, page.width - MARGIN
    if caption:
        right -= page.text(right, middle, caption, 19, 500, align=RIGHT, room=page.width * 0.6) + 4
        for power in reversed(powers):
            right -= 38
            page.emblem(right, middle, 30, power)
        right -= MARGIN
    room = right - MARGIN
    size = next((size for size in range(30, 17, -2) if width_of(title, size, 700) <= room), 16)
    page.text(MARGIN, middle, title, size, 700, room=room)
    page.fill(QRectF(0, HEADING - 2, page.width, 2), page.inks.accent)
    page.height = HEADING
