"""Moving units: pick up, see where they can go, and drop."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QMenu, QWidgetAction

from desktop import theme
from desktop.board.picture import Arrow, Counter, Light
from desktop.board.pointer import Pointer
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.board.tools.captions import borrowed_planes, choice_label, move_caption
from desktop.board.tools.looking import LookTool
from desktop.board.tools.recalls import recalls
from desktop.board.view import BoardView
from desktop.controller.counters import arrow_for
from desktop.controller.hand import Hand
from desktop.controller.session import Session
from rules.engine.actions import Refused, TakeBack
from rules.engine.movement.foresight import foresee
from rules.engine.movement.plans import Plan, destinations, meanings
from rules.engine.movement.routes import routes, shores
from rules.engine.movement.travel import halted
from rules.engine.state import Unit
from rules.engine.words import counted, describe

NOTE_WIDTH = 260

Choice = tuple[QPixmap, str, Callable[[], object]]
Preview = tuple[Arrow | None, str, bool, Plan | None]  # with its caption, and whether that is bad


class MoveTool(LookTool):
    def __init__(self, view: BoardView, session: Session, hand: Hand) -> None:
        super().__init__(view, session)
        self.hand = hand
        self.dragged: Counter | None = None
        self._clicked = False  # the group in the drag was picked before it began
        self._spent: Counter | None = None  # in a drag that can only take its move back
        self._recalls: dict[str, tuple[int, ...]] = {}
        self._last = Pointer(QPointF(), None)
        self.lights: dict[str, Light] = {}
        self._held: tuple[Counter, ...] = ()
        self._previews: dict[tuple[str, tuple[str, ...]], Preview] = {}
        self.aimed: Callable[[Plan | None, str], None] = lambda plan, target: None
        hand.changed.connect(self._show_hand)

    def refresh(self) -> None:
        self.dragged = None
        self._let_go_of_spent()
        self.hand.clear()
        super().refresh()

    def _show_hand(self) -> None:
        pos, units = self.session.pos, self.hand.units()
        self._previews, self._held = {}, self.hand.counters()
        self._recalls = recalls(self.session.game, units) if units else {}
        self.lights = {
            space: "attack" if self._hostile(units[0], space) else "move"
            for space in (destinations(pos, units, self.hand.via) if units else ())
        }
        self.view.set_lights(self.lights)
        self.view.set_picked({counter.key: counter.count for counter in self._held})
        self.aimed(None, "")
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
        self._spent, self._recalls = counter, found
        self.lights = dict.fromkeys(found, "move")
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
        return "\n".join(f"Take back: {t}" for t in self._orders(self._recalls.get(space, ())))

    def _orders(self, entries: Sequence[int]) -> list[str]:
        return [self.session.game.history[index].events[0].text for index in entries]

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
            key = (at.space, self._ships(at))
            if key not in self._previews:
                self._previews[key] = self._foresee(*key)
            arrow, text, bad, plan = self._previews[key]
        self.view.set_route(arrow, self.hand.via)
        self.aimed(plan, at.space or "")
        self.view.set_caption(text, at.pos, bad)

    def _foresee(self, target: str, ships: tuple[str, ...]) -> Preview:
        pos = self.session.pos
        try:
            plans = self._plans(target, ships)
        except Refused as refusal:
            if text := self._recall_caption(target):
                return None, text, False, None
            tried = routes(pos, self.hand.units()[0], self.hand.via).get(target)
            return Arrow(tried[0], "refused") if tried else None, refusal.reason, True, None
        return arrow_for(pos, plans[0].moves[0]), move_caption(pos, plans, target), False, plans[0]

    def _ships(self, at: Pointer) -> tuple[str, ...]:
        """Troops dropped on a ship's counter take that ship."""
        counters = self.session.picture.counters.get(at.space or "", ())
        ship = next((c for c in counters if at.counter in (c, *c.cargo)), None)
        return ship.units if ship and self.session.pos.spaces[ship.space].sea else ()

    def _plans(self, target: str, ships: tuple[str, ...]) -> list[Plan]:
        return meanings(self.session.pos, self.hand.units(target), target, self.hand.via, ships)

    # Putting down.

    def drop(self, at: Pointer) -> None:
        if counter := self._spent:
            entries = self._recalls.get(at.space or "")
            self._let_go_of_spent()
            if entries:
                self._take_back(at, entries)
            else:
                self._explain_stillness(counter)
            return
        origin, self.dragged = self.hand.space, None
        if not origin:
            return
        slipped = at.space == origin and not self.hand.via  # meant as a click: it stays picked
        if slipped or (at.space and self._go(at)):
            self.view.set_hand((), None)
        else:
            self.view.spring_back(origin)
            if not self._clicked:
                self.hand.clear()

    def _go(self, at: Pointer, ships: tuple[str, ...] = ()) -> bool:
        assert at.space
        entries = self._recalls.get(at.space)
        try:
            plans = self._plans(at.space, ships or self._ships(at))
        except Refused as refusal:
            if entries:
                self._take_back(at, entries)
            else:
                self.session.refused.emit(refusal)
            return bool(entries)
        pos = self.session.pos
        if ships:  # the player has chosen the sea
            first, *others = (each for each in plans if not each.overland)
            plans = [first, *(each for each in others if not each.passage)]

        def choice(each: Plan) -> Choice:
            ask_ship = each.ships and plans[0].overland
            then = partial(self._ask_ship if ask_ship else self._confirm, at, each)
            return self._choice(*choice_label(pos, each, plans), then)

        # Armor that blitzes out and back means to; a ship or a plane may mean either.
        walks = any(pos.kind(u).domain == "land" and not u.aboard for u in self.hand.units())
        back = []
        if entries and pos.attacking and not (walks or ships):
            take_back = partial(self._take_back, at, entries)
            back.append(self._choice("close", "Take the move back", take_back))
        if plans[0].ships:
            self._ask_ship(at, plans[0], [choice(each) for each in plans[1:] if each.passage])
        elif borrowed := borrowed_planes(pos, plans[0], self.hand.units(at.space)):
            stay = self._choice("close", "Stay here", self.hand.clear)
            self._ask(at, [*map(choice, plans), *back, stay], borrowed)
        elif len(plans) > 1 or back:
            self._ask(at, [*map(choice, plans), *back])
        else:
            self._confirm(at, plans[0])
        return True

    def _ask_ship(self, at: Pointer, plan: Plan, others: Sequence[Choice] = ()) -> None:
        ships = sorted(plan.ships, key=lambda ship: ship.owner not in self.session.pos.state.turn)
        self._ask(at, [*(self._ship_choice(at, ship) for ship in ships), *others])

    def _take_back(self, at: Pointer, entries: tuple[int, ...]) -> None:
        others = self.session.dependants(entries)
        cancel = partial(self.session.do, TakeBack((*entries, *others)))
        if others:
            too = self._choice("close", "Take them back too", cancel)
            keep = self._choice("arrow-right", "Keep the moves", self.hand.clear)
            self._ask(at, [too, keep], ["Other moves depend on it:", *self._orders(others)])
        else:
            cancel()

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
        return icon_pixmap(icon, theme.GOLD, 20, self.view.devicePixelRatioF()), text, chosen

    def _ask(self, at: Pointer, choices: list[Choice], notes: Sequence[str] = ()) -> None:
        self.view.set_caption("", None)
        menu = QMenu(self.view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text in notes:
            note = QLabel(text, wordWrap=True, margin=8)
            note.setStyleSheet(f"color: {theme.TEXT};")
            note.setMinimumWidth(NOTE_WIDTH)
            heading = QWidgetAction(menu)
            heading.setDefaultWidget(note)
            heading.setText(text)
            menu.addAction(heading)
        for pixmap, text, chosen in choices:
            action = menu.addAction(QIcon(pixmap), text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, chosen=chosen: chosen())
        if self.view.keyed:
            menu.setActiveAction(menu.actions()[len(notes)])
        menu.popup(self.view.viewport().mapToGlobal(at.pos.toPoint()))
