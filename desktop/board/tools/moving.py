"""Moving units: pick up, see where they can go, and drop."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QMenu, QWidgetAction

from assets import palette
from desktop.board.picture import Arrow, Counter, Light
from desktop.board.pointer import Pointer
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.board.tools.captions import choice_label, move_caption
from desktop.board.tools.looking import LookTool
from desktop.board.view import BoardView
from desktop.controller.counters import arrow_for
from desktop.controller.hand import Hand
from desktop.controller.session import Session
from rules.engine.actions import Refused
from rules.engine.movement.foresight import foresee
from rules.engine.movement.plans import Plan, destinations, meanings
from rules.engine.movement.routes import routes, shores
from rules.engine.movement.travel import halted
from rules.engine.state import Unit
from rules.engine.words import counted, describe

NOTE_WIDTH = 260

Choice = tuple[QPixmap, str, Callable[[], object]]


class MoveTool(LookTool):
    def __init__(self, view: BoardView, session: Session, hand: Hand) -> None:
        super().__init__(view, session)
        self.hand = hand
        self.dragged: Counter | None = None
        self._last = Pointer(QPointF(), None)
        self.lights: dict[str, Light] = {}
        self._held: tuple[Counter, ...] = ()
        self._previews: dict[tuple[str, tuple[str, ...]], tuple[Arrow | None, str, bool]] = {}
        hand.changed.connect(self._show_hand)

    def refresh(self) -> None:
        self.dragged = None
        self.hand.clear()
        super().refresh()

    def _show_hand(self) -> None:
        pos, units = self.session.pos, self.hand.units()
        self._previews, self._held = {}, self.hand.counters()
        self.lights = {
            space: "attack" if self._hostile(units[0], space) else "move"
            for space in (destinations(pos, units, self.hand.via) if units else ())
        }
        self.view.set_lights(self.lights)
        self.view.set_picked({counter.key: counter.count for counter in self._held})
        if not units:
            self.view.set_route(None)
            self.view.set_caption("", None)

    def _hostile(self, unit: Unit, space: str) -> bool:
        pos = self.session.pos
        only_boards = pos.spaces[space].sea and pos.kind(unit).domain == "land"
        return pos.attacking and not only_boards and not pos.friendly(unit.owner, space)

    # Picking up.

    def click(self, at: Pointer) -> None:
        counter, hand = at.counter, self.hand
        aside = at.button == Qt.MouseButton.RightButton or bool(
            at.modifiers & Qt.KeyboardModifier.ControlModifier
        )
        elsewhere = bool(hand) and (at.space != hand.space or bool(hand.via))
        if elsewhere and aside:
            self.aside(at)
        elif counter and counter.ready and not (elsewhere and at.space in self.lights):
            held = hand.count(counter)
            one_more = (held + 1) % (counter.ready + 1)
            hand.set((counter, one_more if aside else 0 if held else counter.ready))
        elif elsewhere and at.space:
            self._go(at)
        elif counter and not aside:
            self._explain_stillness(counter)
        else:
            hand.clear()
        self.hover(at)

    def double_click(self, at: Pointer) -> None:
        """Picks up everything in a space."""
        if at.button != Qt.MouseButton.LeftButton or at.modifiers:
            self.click(at)
        elif at.space and not self._just_arrived(at.space):
            fighting = [c for c in self.hand.movable(at.space) if not c.fixture]
            self.hand.set(*((counter, counter.ready) for counter in fighting))

    def _just_arrived(self, space: str) -> bool:
        """The first click of the two may have been a move to this space."""
        orders = list(self.session.game.orders().values())
        return bool(orders) and not self.hand and orders[-1].events[0].space == space

    def _explain_stillness(self, counter: Counter) -> None:
        pos = self.session.pos
        unit = pos.find(counter.units)[0]
        try:
            pos.on_turn(unit.owner)
            reason = Refused(f"The {pos.kind(unit).name} has nowhere to go in this phase.")
            raise (None if unit.aboard else halted(pos, unit)) or reason
        except Refused as refusal:
            self.session.refused.emit(refusal)

    def wheel(self, at: Pointer, steps: int) -> bool:
        counter = self.dragged or at.counter
        if not (counter and counter.ready and counter.space == self.hand.space):
            return False
        # A picked stack stops at one, so that a turn too many does not start to zoom.
        held = self.hand.count(counter)
        self.hand.set((counter, max(held + steps, min(held, 1))))
        self.drag(at) if self.dragged else self.hover(at)
        return True

    def start_drag(self, at: Pointer) -> bool:
        if not (at.counter and at.counter.ready):
            return False
        self.dragged = at.counter
        if not self.hand.count(at.counter):
            self.hand.set((at.counter, at.counter.ready))
        return True

    def cancel(self) -> None:
        if self.dragged and self.hand.space:
            self.view.spring_back(self.hand.space)
        self.dragged = None
        self.hand.clear()

    # On the way.

    def drag(self, at: Pointer) -> None:
        if self.dragged:
            self.view.set_hand(self._held, at.pos)
            self._preview(at)

    def hover(self, at: Pointer) -> None:
        if self.hand and (at.space != self.hand.space or self.hand.via):
            self._preview(at)
        else:
            self.view.set_route(None)
            super().hover(at)

    def aside(self, at: Pointer) -> None:
        """Adds a waypoint, or takes one away."""
        if not (at.space and self.hand):
            return
        pos, via = self.session.pos, self.hand.via
        if at.space in via or any(self._can_pass(unit, at.space) for unit in self.hand.units()):
            self.hand.toggle_waypoint(at.space)
            self._preview(at)
        else:
            self.session.refused.emit(Refused(f"They can't go by way of {pos.name(at.space)}."))

    def _can_pass(self, unit: Unit, space: str) -> bool:
        pos, via = self.session.pos, self.hand.via
        if pos.kind(unit).domain == "land" and pos.spaces[space].sea:
            return space in shores(pos, unit, via)
        return space in routes(pos, unit, via)

    def key(self, key: int) -> bool:
        if key != Qt.Key.Key_Space or not self.hand:
            return False
        self.aside(self._last)
        return True

    def _preview(self, at: Pointer) -> None:
        self._last = at
        arrow, text, bad = None, "", False
        if at.space and (at.space != self.hand.space or self.hand.via):
            key = (at.space, self._ships(at))
            if key not in self._previews:
                self._previews[key] = self._foresee(*key)
            arrow, text, bad = self._previews[key]
        self.view.set_route(arrow, self.hand.via)
        self.view.set_caption(text, at.pos, bad)

    def _foresee(self, target: str, ships: tuple[str, ...]) -> tuple[Arrow | None, str, bool]:
        pos = self.session.pos
        try:
            plans = self._plans(target, ships)
        except Refused as refusal:
            tried = routes(pos, self.hand.units()[0], self.hand.via).get(target)
            return Arrow(tried[0], "refused") if tried else None, refusal.reason, True
        return arrow_for(pos, plans[0].moves[0]), move_caption(pos, plans, target), False

    def _ships(self, at: Pointer) -> tuple[str, ...]:
        """Troops dropped on a ship's counter take that ship."""
        counters = self.session.picture.counters.get(at.space or "", ())
        ship = next((c for c in counters if at.counter in (c, *c.cargo)), None)
        return ship.units if ship and self.session.pos.spaces[ship.space].sea else ()

    def _plans(self, target: str, ships: tuple[str, ...]) -> list[Plan]:
        return meanings(self.session.pos, self.hand.units(target), target, self.hand.via, ships)

    # Putting down.

    def drop(self, at: Pointer) -> None:
        origin, self.dragged = self.hand.space, None
        if not origin:
            return
        slipped = at.space == origin and not self.hand.via  # meant as a click: it stays picked
        if slipped or (at.space and self._go(at)):
            self.view.set_hand((), None)
        else:
            self.view.spring_back(origin)
            self.hand.clear()

    def _go(self, at: Pointer, ships: tuple[str, ...] = ()) -> bool:
        assert at.space
        try:
            plans = self._plans(at.space, ships or self._ships(at))
        except Refused as refusal:
            self.session.refused.emit(refusal)
            return False
        pos, first = self.session.pos, plans[0]
        if ships:  # the player has chosen the sea
            plans = [each for each in plans if each is first or not each.passage]

        def choice(each: Plan) -> Choice:
            return self._choice(*choice_label(pos, each, plans), partial(self._confirm, at, each))

        if first.ships:
            passages = [choice(each) for each in plans[1:] if each.passage]
            self._ask(at, [self._ship_choice(at, ship) for ship in first.ships] + passages)
        elif len(plans) > 1:
            self._ask(at, [choice(each) for each in plans])
        else:
            self._confirm(at, first)
        return True

    def _confirm(self, at: Pointer, chosen: Plan) -> None:
        """A move that a rule cautions against is made only on a second word."""
        if cautions := foresee(self.session.pos, chosen.moves).cautions:
            go = self._choice("warning", "Go anyway", partial(self._make, chosen))
            stay = self._choice("close", "Stay here", self.hand.clear)
            self._ask(at, [go, stay], [notice.text for notice in cautions])
        else:
            self._make(chosen)

    def _make(self, chosen: Plan) -> None:
        pos = self.session.pos
        if self.session.do(*chosen.moves) and chosen.why:
            went = describe(pos, pos.find(id for move in chosen.moves for id in move.units))
            why = Refused(f"Only {went} could go. {chosen.why.reason}", chosen.why.rule)
            self.session.refused.emit(why)

    def _ship_choice(self, at: Pointer, ship: Unit) -> Choice:
        pos = self.session.pos
        load = f"carrying {describe(pos, cargo)}" if (cargo := pos.cargo(ship)) else "empty"
        name = f"{pos.board.powers[ship.owner].adjective} {pos.kind(ship).name}"
        text = f"{name} in {pos.name(ship.space)}, {load}"
        if ship.spent:
            text += f", {counted(pos.moves_left(ship), 'move')} left"
        alike = tuple(u.id for u in pos.units(ship.space) if pos.likeness(u) == pos.likeness(ship))
        emblem = emblem_pixmap(ship.owner, 20, self.view.devicePixelRatioF())
        return emblem, text, partial(self._go, at, alike)

    def _choice(self, icon: str, text: str, chosen: Callable[[], object]) -> Choice:
        return icon_pixmap(icon, palette.GOLD, 20, self.view.devicePixelRatioF()), text, chosen

    def _ask(self, at: Pointer, choices: list[Choice], notes: Sequence[str] = ()) -> None:
        self.view.set_caption("", None)
        menu = QMenu(self.view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text in notes:
            note = QLabel(text, wordWrap=True, margin=8)
            note.setMinimumWidth(NOTE_WIDTH)
            heading = QWidgetAction(menu)
            heading.setDefaultWidget(note)
            heading.setText(text)
            menu.addAction(heading)
        for pixmap, text, chosen in choices:
            action = menu.addAction(QIcon(pixmap), text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, chosen=chosen: chosen())
        menu.popup(self.view.viewport().mapToGlobal(at.pos.toPoint()))
