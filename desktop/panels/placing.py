"""The page for placing: a tray of bought units to drag from."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from desktop.board.pointer import Pointer
from desktop.board.tools.placing import PlaceTool
from desktop.controller.counters import sample_counter
from desktop.controller.placements import without_choice
from desktop.panels.desk import Desk, done_button, notice_card, offer_buttons, take_back_button
from desktop.panels.factories import factory_section
from desktop.panels.page import Clickable, Page, counter_icon, section
from desktop.panels.purses import purchases_by_purse
from desktop.panels.stepper import Stepper
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import ENTER, Button, Frame, Part, column, label, note, row
from rules.engine import turn
from rules.engine.events import Squad
from rules.engine.purchase import waiting


class TrayStack(Frame):
    """Bought units of one kind. Drag them to the board, or click here and then there."""

    def __init__(self, tool: PlaceTool, power: str, kind: str, count: int) -> None:
        counter = sample_counter(tool.session.pos, power, kind, count)
        super().__init__("card", f"Tray {counter.name}")
        self._tool, self._stack, self._count = tool, (power, kind), count
        self._pressed: QPoint | None = None
        self._dragging = False
        self._stepper = Stepper(f"Place {counter.name}", 0, count)
        self._stepper.picked.connect(partial(tool.pick, power, kind))
        name = label(counter.name, weight=500, wrap=False)
        layout = row(counter_icon(counter, 32), column(name, self._stepper, gap=2), grow=1)
        layout.setContentsMargins(10, 7, 10, 8)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tool.signals.picked.connect(self._show_held)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, here or in the stepper, takes the units to the first lit space."""
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()
            return
        if self._tool.held != self._stack:
            self._tool.pick(*self._stack, self._count)
        self._tool.view.setFocus()
        self._tool.view.keys.next_space()

    def _show_held(self) -> None:
        self._stepper.set_value(self._tool.count if self._tool.held == self._stack else 0)

    def _pointer(self, pos: QPointF) -> Pointer:
        view = self._tool.view
        return view.pointer_at(view.viewport().mapFromGlobal(self.mapToGlobal(pos)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position().toPoint()
            if self._tool.held != self._stack:
                self._tool.pick(*self._stack, self._count)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        moved = (event.position().toPoint() - self._pressed).manhattanLength()
        if self._dragging or moved >= QApplication.startDragDistance():
            self._dragging, at = True, self._pointer(event.position())
            self._tool.view.set_edge_scrolling(True)
            self._tool.view.track(at.pos)
            self._tool.hover(at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragging, self._dragging, self._pressed = self._dragging, False, None
        if dragging:
            self._tool.view.set_edge_scrolling(False)
            self._tool.drop(self._pointer(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps = (event.angleDelta().y() > 0) - (event.angleDelta().y() < 0)
        event.setAccepted(
            self._dragging and self._tool.wheel(self._pointer(event.position()), steps)
        )


def placing_page(desk: Desk, tool: PlaceTool) -> Page:
    pos, power = desk.session.pos, desk.session.spender.power
    title = pos.power_name(power) if len(pos.state.turn) > 1 else "Reinforcements"
    page = Page(turn.current_phase(pos).name, title)
    page.primary = done_button(desk, "Place your units first")
    page.body += [TrayStack(tool, power, kind, n) for kind, n in waiting(pos, power).items()]
    if power in pos.state.bought:
        hint = "Click a lit space to place all that can go there, or drag a stack to it."
        page.body.insert(0, note(hint))
    else:
        page.body.append(note("Every unit is placed."))
    if orders := without_choice(pos):
        page.body.append(
            Button("Place all that have no choice of site", partial(desk.session.do, *orders))
        )
    page.body += offer_buttons(desk, power=power)
    page.body += [notice_card(desk, notice, False) for notice in turn.warnings(pos)]
    page.body += purchases_by_purse(pos)
    page.body += factory_section(pos, power)
    page.body += section("Placed", [_placed_card(desk, i) for i in desk.session.game.orders()])
    return page


def _placed_card(desk: Desk, index: int) -> Part:
    pos, events = desk.session.pos, desk.session.game.history[index].events
    placed: dict[str, list[Squad]] = {}
    for event in events:
        for squad in event.units:
            placed.setdefault(event.space, []).append(squad)
    lines = [row(label(pos.name(s), 14), squad_strip(pos, units)) for s, units in placed.items()]
    shown = column(*lines) if lines else label(events[0].text, 14)  # a factory was switched
    parts = row(shown, take_back_button(desk, [index], events[0].text), grow=0)
    return Clickable(parts, events[0].text, partial(desk.view.reveal, [events[0].space]))
