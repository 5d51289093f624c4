"""One power's sheet for laying out a physical board: what to take from the box, and where to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from assets import palette
from desktop.board import picture
from desktop.board.chart import Chart
from desktop.board.faces import CounterFace
from desktop.board.sprites import counter_width
from desktop.controller.counters import sample_counter, title_of
from desktop.export.notes import holdings, rule_names
from desktop.export.page import CENTRE, RIGHT, Page, wrapped
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import describe, listed, tally

WIDTH, MARGIN = 800, 20
ROOM = WIDTH - 2 * MARGIN
ROW, LINE = 29, 18
NAMES = 250  # the least width of the column of names
MAP_WIDTH = 470
ICON = 22


def setup_sheets(
    chart: Chart, pos: Position, power: str, lines: Sequence[str], shape: float | None
) -> list[Page]:
    """`shape` is a page's height over its width. With None there is one page, as tall as needed."""
    sheet = _Sheet(chart, pos, power, [line for line in lines if line], shape)
    sheet.summary()
    sheet.table()
    sheet.remarks()
    for page in sheet.pages:
        page.height = WIDTH * shape if shape else page.height + MARGIN
    return sheet.pages


def _in_order(space: str) -> str:
    """Zone 5 comes before zone 11."""
    return re.sub(r"\d+", lambda number: number[0].zfill(3), space)


def _draw_tick_box(box: QRectF, colour: str, painter: QPainter) -> None:
    painter.setPen(QColor(colour))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 2, 2)


def _draw_counter(
    counter: picture.Counter, middle: QPointF, room: float, painter: QPainter
) -> None:
    """Smaller than usual where its column is narrow."""
    width = counter_width(counter, ICON)
    box = QRectF(QPointF(), QSizeF(width, ICON) * min(1, room / width))
    box.moveCenter(middle)
    CounterFace.of(counter).draw(painter, box)


class _Sheet:
    def __init__(
        self, chart: Chart, pos: Position, power: str, lines: list[str], shape: float | None
    ) -> None:
        self._chart, self._pos, self._power = chart, pos, power
        self._lines, self._shape = lines, shape
        self._units: dict[str, list[Unit]] = {}
        for unit in pos.forces(power):
            self._units.setdefault(unit.space, []).append(unit)
        self._land = [space for space, owner in pos.land().items() if owner == power]
        self._totals = Counter(unit.kind for unit in pos.forces(power))
        kinds = [kind for kind in pos.rules.kinds if kind in self._totals]
        self._step = min((ROOM - NAMES - 20) / max(len(kinds), 1), 52)
        first = WIDTH - MARGIN - 20 - self._step * (len(kinds) - 0.5)
        self._columns = {kind: first + index * self._step for index, kind in enumerate(kinds)}
        self._names = first - self._step / 2 - MARGIN - 26
        self.pages: list[Page] = []
        self._new_page()

    def _new_page(self) -> None:
        self._page = page = Page(WIDTH, self._chart.theme)
        name = self._pos.power_name(self._power)
        page.emblem(MARGIN, 46, 56, self._power)
        page.text(MARGIN + 70, 36, name, 32, 700, room=340)
        side = "continued" if self.pages else self._pos.side(self._power).title()
        page.text(MARGIN + 70, 64, f"Set-up sheet · {side}", 15, 500, page.inks.muted, room=340)
        for index, line in enumerate(reversed(self._lines)):
            colour, weight = (page.inks.text, 600) if index else (page.inks.muted, 500)
            page.text(WIDTH - MARGIN, 64 - 24 * index, line, 15, weight, colour, RIGHT, 340)
        page.fill(QRectF(MARGIN, 86, ROOM, 4), palette.colours(self._power).land)
        page.height = 104
        self.pages.append(page)

    def _turned(self, needed: float) -> bool:
        """Begin another page if this one has no room, and say so."""
        full = bool(self._shape and self._page.height + needed > WIDTH * self._shape - MARGIN)
        if full:
            self._new_page()
        return full

    def summary(self) -> None:
        page, pos, top = self._page, self._pos, self._page.height
        scale = min(MAP_WIDTH / self._chart.width, 270 / self._chart.height)
        box = QRectF(0, top, self._chart.width * scale, self._chart.height * scale)
        box.moveRight(WIDTH - MARGIN)
        page.add(partial(self._draw_map, box))
        capital = pos.name(pos.board.powers[self._power].capital)
        facts = {"Capital": capital, **holdings(pos, self._power)}
        for index, (title, figure) in enumerate(facts.items()):
            y, right = top + 22 + 44 * index, WIDTH - MARGIN - MAP_WIDTH - 30
            page.text(MARGIN, y, title, 16, 500, page.inks.muted)
            page.text(right, y, str(figure), 22 if index else 19, 700, align=RIGHT, room=190)
            page.rule(MARGIN, y + 21, right - MARGIN)
        page.height = top + 280

    def _draw_map(self, box: QRectF, painter: QPainter) -> None:
        chart, colours = self._chart, palette.colours(self._power)
        scale, whole = box.width() / chart.width, QRectF(0, 0, chart.width, chart.height)
        painter.save()
        painter.fillRect(box, QColor(chart.theme.sea))
        painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        painter.translate(box.topLeft())
        painter.scale(scale, scale)
        painter.setPen(QPen(QColor("white"), 0.4 / scale))
        for region in filter(lambda region: region.dry, chart.regions.values()):
            painter.setBrush(QColor(colours.land if region.id in self._land else "#D5DAE0"))
            for shift in chart.shifts(region.bounds, whole):
                painter.drawPath(region.path.translated(shift, 0))
        painter.setPen(QPen(QColor(palette.INK), 1 / scale))
        painter.setBrush(QColor(colours.counter))
        for space in self._units:
            spot = chart.near(chart.regions[space].anchor, whole.center())
            painter.drawEllipse(QPointF(spot), 3 / scale, 3 / scale)
        painter.restore()

    def table(self) -> None:
        pos, capital = self._pos, self._pos.board.powers[self._power].capital
        if not self._units:
            return
        self._head_columns()
        self._row("Take from the box", self._totals, [], total=True)
        for space in sorted(
            self._units, key=lambda s: (pos.spaces[s].sea, s != capital, _in_order(s))
        ):
            units = self._units[space]
            told = wrapped(" ".join(self._details(space, units)), ROOM - 30, 12)
            if self._turned(ROW + len(told) * 15):
                self._head_columns()
            self._row(pos.name(space), Counter(unit.kind for unit in units), told)
        self._page.height += 12

    def _details(self, space: str, units: list[Unit]) -> Iterator[str]:
        pos = self._pos
        loads = Counter(
            f"{describe(pos, cargo)} aboard "
            + ("" if ship.owner == self._power else f"{pos.board.powers[ship.owner].adjective} ")
            + pos.kind(ship).name
            for ship in pos.units(space)
            if (cargo := [unit for unit in pos.cargo(ship) if unit.owner == self._power])
        )
        yield from (load + (f" (× {n})." if n > 1 else ".") for load, n in loads.items())
        if damaged := [unit for unit in units if unit.damage]:
            yield f"Damaged: {describe(pos, damaged)}."

    def _head_columns(self) -> None:
        page = self._page
        y = page.height + 84
        for kind, x in self._columns.items():
            page.text(x - 4, y - 19, title_of(self._pos, kind), 13, 500, room=92, slant=50)
            counter = sample_counter(self._pos, self._power, kind, 0)
            page.add(partial(_draw_counter, counter, QPointF(x, y), self._step - 3))
        page.height = y + 16

    def _row(self, name: str, counts: Counter[str], told: list[str], total: bool = False) -> None:
        page, top = self._page, self._page.height
        y, height, weight = top + ROW / 2, ROW + len(told) * 15, 700 if total else 500
        if total:
            page.fill(QRectF(MARGIN, top, ROOM, ROW), page.inks.stripe)
        page.add(partial(_draw_tick_box, QRectF(MARGIN + 5, y - 6, 12, 12), page.inks.muted))
        page.text(MARGIN + 26, y, name, 15, weight, room=self._names)
        for kind, x in self._columns.items():
            if counts[kind]:
                page.text(x, y, str(counts[kind]), 17, 700, align=CENTRE)
            else:
                page.text(x, y, "·", 15, 400, page.inks.line, CENTRE)
        for index, line in enumerate(told, 1):
            page.text(MARGIN + 26, y + 1 + index * 15, line, 12, 400, page.inks.muted)
        page.rule(MARGIN, top + height, ROOM)
        page.height += height + 1

    def remarks(self) -> None:
        pos, power = self._pos, self._power
        taken = [space for space in self._land if pos.spaces[space].owner != power]
        empty = [space for space in self._land if space not in self._units and space not in taken]
        known = [pos.rules.technologies[id].name for id in pos.state.technologies.get(power, ())]
        bought = pos.state.bought.get(power)
        for title, items in (
            ("Put a control marker on", sorted(map(pos.name, taken))),
            ("Also holds, with no units", sorted(map(pos.name, empty))),
            ("Bought, and waiting to be placed", [tally(pos, bought)] if bought else []),
            ("Technologies", known),
            ("House rules", rule_names(pos)),
        ):
            if items:
                self._turned(2 * LINE + 14)
                self._page.heading(MARGIN, self._page.height + 16, title)
                self._page.height += 26
                for line in wrapped(listed(items), ROOM, 14):
                    self._turned(LINE)
                    self._page.text(MARGIN, self._page.height + LINE / 2, line, 14, room=ROOM)
                    self._page.height += LINE
