"""Moving units: pick up, see where they can go, and drop."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt

from desktop.board.picture import Arrow, Counter, Light
from desktop.board.pointer import Pointer
from desktop.board.tools.captions import move_caption
from desktop.board.tools.dropping import Drop
from desktop.board.tools.lighting import Lighting, search
from desktop.board.tools.looking import LookTool
from desktop.board.tools.recalls import recalls
from desktop.board.view import BoardView
from desktop.controller.counters import arrow_for
from desktop.controller.hand import Hand
from desktop.controller.session import Session
from rules.engine.actions import Refused
from rules.engine.movement.bars import halted
from rules.engine.movement.plans import Plan
from rules.engine.movement.routes import routes, shores
from rules.engine.state import Unit

Preview = tuple[Arrow | None, str, bool, Plan | None]  # with its caption, and whether that is bad


class MoveTool(LookTool):
    def __init__(self, view: BoardView, session: Session, hand: Hand) -> None:
        super().__init__(view, session)
        self.hand = hand
        self.dragged: Counter | None = None
        self._clicked = False  # the group in the drag was picked before it began
        self._spent: Counter | None = None  # in a drag that can only take its move back
        self._drop = Drop(view, session, hand)
        self._last = Pointer(QPointF(), None)
        self._lighting = Lighting(view)
        self._held: tuple[Counter, ...] = ()
        self._previews: dict[tuple[str, tuple[str, ...]], Preview] = {}
        self.aimed: Callable[[Plan | None, str], None] = lambda plan, target: None
        hand.changed.connect(self._show_hand)

    @property
    def lights(self) -> dict[str, Light]:
        return dict.fromkeys(self._drop.recalls, "move") if self._spent else self._lighting.lights

    def refresh(self) -> None:
        self.dragged = None
        self._let_go_of_spent()
        self.hand.clear()
        super().refresh()

    def _show_hand(self) -> None:
        pos, units = self.session.pos, self.hand.units()
        self._previews, self._held = {}, self.hand.counters()
        self._drop.recalls = recalls(self.session.game, units) if units else {}
        self._lighting.show(search(pos, self.hand.via, *units) if units else None)
        self.view.set_picked({counter.key: counter.count for counter in self._held})
        self.aimed(None, "")
        if not units:
            self.view.set_route(None)
            self.view.set_caption("", None)

    # Picking up.

    def expect(self, at: Pointer) -> None:
        """Finds the stack's destinations while the button is still down."""
        counter, hand = at.counter, self.hand
        whole = at.button == Qt.MouseButton.LeftButton and not at.modifiers and not hand.via
        picks = whole and (at.space == hand.space or at.space not in self.lights)
        if picks and counter and counter.ready and not hand.count(counter):
            search(self.session.pos, (), *hand.with_all(counter)).go_on()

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
            self._drop.go(at)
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
        if not (counter := at.counter):
            return False
        if not counter.ready:
            return counter.spent and self._lift_spent(counter)
        self.dragged, self._clicked = counter, self.hand.space == counter.space
        if not self.hand.count(counter):
            self.hand.set((counter, counter.ready))
        return True

    def _lift_spent(self, counter: Counter) -> bool:
        if not (found := recalls(self.session.game, self.session.pos.find(counter.units))):
            self._explain_stillness(counter)
            return False
        self.hand.clear()
        self._spent, self._drop.recalls = counter, found
        self.view.set_lights(self.lights)
        return True

    def _let_go_of_spent(self) -> None:
        if self._spent:
            self._spent = None
            self.view.set_hand((), None)
            self._show_hand()

    def cancel(self) -> None:
        if counter := self.dragged or self._spent:
            self.view.spring_back(counter.space)
        self.dragged = None
        self._let_go_of_spent()
        self.hand.clear()

    # On the way.

    def drag(self, at: Pointer) -> None:
        if self.dragged:
            self.view.set_hand(self._held, at.pos)
            self._preview(at)
        elif self._spent:
            self.view.set_hand((self._spent,), at.pos)
            text = self._recall_caption(at.space or "") or "Drag back to take the move back"
            self.view.set_caption(text, at.pos)

    def _recall_caption(self, space: str) -> str:
        return "\n".join(
            f"Take back: {t}" for t in self._drop.orders(self._drop.recalls.get(space, ()))
        )

    def hover(self, at: Pointer) -> None:
        if self.hand and (at.space != self.hand.space or self.hand.via):
            self._preview(at)
        else:
            self.view.set_route(None)
            self.aimed(None, "")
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
        arrow, text, bad, plan = None, "", False, None
        if at.space and (at.space != self.hand.space or self.hand.via):
            key = (at.space, self._drop.ships(at))
            if key not in self._previews:
                self._previews[key] = self._foresee(*key)
            arrow, text, bad, plan = self._previews[key]
        self.view.set_route(arrow, self.hand.via)
        self.aimed(plan, at.space or "")
        self.view.set_caption(text, at.pos, bad)

    def _foresee(self, target: str, ships: tuple[str, ...]) -> Preview:
        pos = self.session.pos
        try:
            plans = self._drop.plans(target, ships)
        except Refused as refusal:
            if text := self._recall_caption(target):
                return None, text, False, None
            tried = routes(pos, self.hand.units()[0], self.hand.via).get(target)
            return Arrow(tried[0], "refused") if tried else None, refusal.reason, True, None
        return arrow_for(pos, plans[0].moves[0]), move_caption(pos, plans, target), False, plans[0]

    # Putting down.

    def drop(self, at: Pointer) -> None:
        if counter := self._spent:
            entries = self._drop.recalls.get(at.space or "")
            self._let_go_of_spent()
            if entries:
                self._drop.take_back(at, entries)
            else:
                self._explain_stillness(counter)
            return
        origin, self.dragged = self.hand.space, None
        if not origin:
            return
        slipped = at.space == origin and not self.hand.via  # meant as a click: it stays picked
        if slipped or (at.space and self._drop.go(at)):
            self.view.set_hand((), None)
        else:
            self.view.spring_back(origin)
            if not self._clicked:
                self.hand.clear()
