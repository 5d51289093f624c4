"""The palette: a power to paint with, and its units to drag or stamp."""

from functools import partial
from textwrap import fill

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPixmap, QWheelEvent
from PySide6.QtWidgets import QApplication, QGridLayout

from desktop.board.picture import Counter
from desktop.board.pointer import Pointer
from desktop.board.sprites import counter_pixmap, counter_width, emblem_pixmap
from desktop.designer.tools import STAMP, Kit
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    Scroller,
    box,
    column,
    heading,
    pixel_ratio,
)

WIDTH = 176
ACROSS = 3  # powers in a row
LINE = 14  # letters of a name
COUNTER = QSize(48, 24)


def _icon(counter: Counter) -> QIcon:
    """Of one width for troops and ships, so that the names beside them line up."""
    ratio = pixel_ratio()
    pixmap = QPixmap(COUNTER * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        left = (COUNTER.width() - counter_width(counter, COUNTER.height())) // 2
        painter.drawPixmap(left, 0, counter_pixmap(counter, COUNTER.height(), ratio))
    return QIcon(pixmap)


class PaletteUnit(Button):
    """Drag it to the board, or click it and stamp."""

    def __init__(self, kit: Kit, kind: str) -> None:
        self._kit, self._stack = kit, (kit.power, kind)
        (counter,) = kit.ghost(self._stack, 0)
        super().__init__(counter.name, partial(kit.load, kind), "palette")
        facts = kit.draft.design.rules.kinds[kind]
        values = f"attack {facts.attack}, defence {facts.defense}, move {facts.move}"
        self.setToolTip(f"{counter.name}: costs {facts.cost}, {values}")
        self.setAccessibleName(f"Palette {counter.name}")
        self.setIcon(_icon(counter))
        self.setIconSize(COUNTER)
        self.setText(fill(self.text(), LINE, break_long_words=False))
        self.setCheckable(True)
        self.setMinimumWidth(1)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._pressed = QPointF()
        self._count = 0  # in hand

    def _carry(self, pos: QPointF) -> Pointer:
        view = self._kit.view
        at = view.pointer_at(view.viewport().mapFromGlobal(self.mapToGlobal(pos)))
        view.set_edge_scrolling(bool(self._count))
        view.track(at.pos)
        held = self._count and at.space
        view.set_hand(self._kit.ghost(self._stack, self._count) if held else (), at.pos)
        return at

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position() - self._pressed).manhattanLength()
        far = moved >= QApplication.startDragDistance()
        if event.buttons() & Qt.MouseButton.LeftButton and (far or self._count):
            self._count = self._count or 1
            self._carry(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(bool(self._count))
        if self._count:
            turn = event.angleDelta().y()
            self._count = max(self._count + (turn > 0) - (turn < 0), 1)
            self._carry(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        count, self._count = self._count, 0
        if count and (space := self._carry(event.position()).space):
            self._kit.commands.add(self._kit.draft.with_selection(space), self._stack, count)
        super().mouseReleaseEvent(event)


class Palette(Frame):
    def __init__(self, kit: Kit) -> None:
        super().__init__("start")
        self._kit = kit
        self._powers: dict[str | None, Button] = {}
        self._units: dict[str, PaletteUnit] = {}
        self._listed: object = None
        grid = QGridLayout()
        grid.setSpacing(3)
        powers = kit.draft.design.board.powers
        for index, (id, power) in enumerate(powers.items()):
            button = self._swatch(id, power.name)
            button.setIcon(QIcon(emblem_pixmap(id, 32, pixel_ratio())))
            button.setIconSize(QSize(32, 32))
            grid.addWidget(button, *divmod(index, ACROSS))
        grid.addWidget(self._swatch(None, "Neutral"), *divmod(len(powers), ACROSS))
        self._whose, self._list = heading(""), Scroller()
        self._whose.setMinimumWidth(1)
        head = box(column(heading("Power"), grid, 6, self._whose), across=10)
        self.setLayout(column(12, head, self._list))
        self.setFixedWidth(WIDTH)
        kit.changed.connect(self._follow)
        kit.draft.rested.connect(self._follow)
        self._follow()

    def _swatch(self, power: str | None, name: str) -> Button:
        button = Button("" if power else name, partial(self._kit.dip, power), "swatch")
        button.setAccessibleName(f"Palette {name}")
        button.setToolTip(name)
        button.setCheckable(True)
        button.setFixedSize(50, 42)
        self._powers[power] = button
        return button

    def _follow(self) -> None:
        kit, design = self._kit, self._kit.draft.design
        if self._listed != (kit.power, design.rules.kinds):
            self._listed = kit.power, design.rules.kinds
            self._units = {kind: PaletteUnit(kit, kind) for kind in kit.kinds()}
            parts: list[Part] = [*self._units.values(), None]
            self._list.put(box(column(*parts, gap=1), across=6), keep_place=True)
            self._whose.setText(f"{design.board.powers[kit.power].adjective} units".upper())
        for power, button in self._powers.items():
            button.setChecked(power == (None if kit.neutral else kit.power))
        for kind, unit in self._units.items():
            unit.setChecked(kit.tool == STAMP and kind == kit.stack[1])
