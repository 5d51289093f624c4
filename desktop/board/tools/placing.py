"""Placing bought units: they are picked up in the tray and put down on the board."""

from PySide6.QtCore import QObject, Qt, Signal

from desktop.board.pointer import Pointer
from desktop.board.tools.looking import LookTool
from desktop.board.view import BoardView
from desktop.controller.counters import sample_counter
from desktop.controller.placements import all_that_fit
from desktop.controller.session import Session
from rules.engine.actions import Place, Refused
from rules.engine.placement import room_for, sites_for
from rules.engine.purchase import waiting
from rules.engine.referee import perform
from rules.engine.table import Table
from rules.engine.words import tally


class Signals(QObject):
    picked = Signal()


class PlaceTool(LookTool):
    def __init__(self, view: BoardView, session: Session) -> None:
        super().__init__(view, session)
        self.signals = Signals(view)
        self.held: tuple[str, str] | None = None  # power and kind
        self.count = 0

    def refresh(self) -> None:
        super().refresh()
        self.held, self.count = None, 0
        self._light()

    def _light(self) -> None:
        """With nothing picked up, a click on a site places all that can go there."""
        pos, power = self.session.pos, self.session.spender.power
        stacks = [self.held] if self.held else [(power, kind) for kind in waiting(pos, power)]
        self.view.set_lights({site: "place" for each in stacks for site in sites_for(pos, *each)})

    def _whole_tray(self, at: Pointer) -> list[Place]:
        reading = self.view.tray and self.view.tray.holds(at.pos)  # the counters behind a chip
        if reading or not at.space or at.space not in self.view.lights:
            return []
        return all_that_fit(self.session.pos, self.session.spender.power, at.space)

    def pick(self, power: str, kind: str, count: int) -> None:
        pos = self.session.pos
        self.count = min(count, waiting(pos, power)[kind])
        self.held = (power, kind) if self.count > 0 else None
        self._light()
        self.signals.picked.emit()

    def cancel(self) -> None:
        self.view.set_hand((), None)
        self.refresh()
        self.signals.picked.emit()

    def wheel(self, at: Pointer, steps: int) -> bool:
        if not self.held or not at.space or at.space not in sites_for(self.session.pos, *self.held):
            return False
        self.pick(*self.held, max(1, self.count + steps))
        self.hover(at)
        return True

    def _order(self, space: str) -> Place:
        """As many of the held units as fit there. Refused if none does."""
        assert self.held
        (power, kind), pos = self.held, self.session.pos
        order = Place(space, {kind: room_for(pos, power, kind, space, self.count) or 1}, power)
        perform(Table(pos), order)
        return order

    def hover(self, at: Pointer) -> None:
        pos, text, bad = self.session.pos, "", False
        if not self.held:
            if orders := self._whole_tray(at):
                units = tally(pos, {kind: n for each in orders for kind, n in each.units.items()})
                self.view.set_caption(f"Place {units} in {pos.name(orders[0].space)}", at.pos)
            else:
                super().hover(at)
            return
        if at.space:
            try:
                order = self._order(at.space)
                text = f"Place {tally(pos, order.units)} in {pos.name(at.space)}"
                if sum(order.units.values()) < self.count:
                    text += "\nThere is no room for more here."
            except Refused as refusal:
                text, bad = refusal.reason, True
        ghost = sample_counter(pos, *self.held, self.count)
        self.view.set_hand((ghost,) if at.space else (), at.pos)
        self.view.set_caption(text, at.pos, bad)

    def click(self, at: Pointer) -> None:
        if at.button == Qt.MouseButton.RightButton:
            self.cancel()
        elif self.held:
            self.drop(at)
        elif at.button == Qt.MouseButton.LeftButton and (orders := self._whole_tray(at)):
            self.session.do(*orders)

    def double_click(self, at: Pointer) -> None:
        """The first click has placed what was meant: the rest of the tray stays."""

    def drop(self, at: Pointer) -> None:
        self.view.set_hand((), None)
        self.view.set_caption("", None)
        if self.held and at.space:
            try:
                (power, kind), wanted = self.held, self.count
                self.session.do(order := self._order(at.space))
                if order.units[kind] < wanted:  # the referee says why the rest stay
                    perform(Table(self.session.pos), Place(at.space, {kind: 1}, power))
            except Refused as refusal:
                self.session.refused.emit(refusal)
