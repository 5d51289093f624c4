"""Putting units down: what the drop means, and a menu where it could mean several things."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QMenu, QWidgetAction

from desktop import theme
from desktop.board.pointer import Pointer
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.board.tools.captions import borrowed_planes, choice_label
from desktop.board.tools.recalls import dependants
from desktop.board.view import BoardView
from desktop.controller.hand import Hand
from desktop.controller.session import Session
from rules.engine.actions import Refused, TakeBack
from rules.engine.movement.foresight import foresee
from rules.engine.movement.plans import Plan, meanings
from rules.engine.state import Unit
from rules.engine.words import counted, describe

NOTE_WIDTH = 260


Choice = tuple[QPixmap, str, Callable[[], object]]


class Drop:
    def __init__(self, view: BoardView, session: Session, hand: Hand) -> None:
        self.view, self.session, self.hand = view, session, hand
        self.recalls: dict[str, tuple[int, ...]] = {}  # the orders that a drop there takes back

    def orders(self, entries: Sequence[int]) -> list[str]:
        return [self.session.game.history[index].events[0].text for index in entries]

    def ships(self, at: Pointer) -> tuple[str, ...]:
        """Troops dropped on a ship's counter take that ship."""
        counters = self.session.picture.counters.get(at.space or "", ())
        ship = next((c for c in counters if at.counter in (c, *c.cargo)), None)
        return ship.units if ship and self.session.pos.spaces[ship.space].sea else ()

    def plans(self, target: str, ships: tuple[str, ...]) -> list[Plan]:
        return meanings(self.session.pos, self.hand.units(target), target, self.hand.via, ships)

    def go(self, at: Pointer, ships: tuple[str, ...] = ()) -> bool:
        assert at.space
        entries = self.recalls.get(at.space)
        try:
            plans = self.plans(at.space, ships or self.ships(at))
        except Refused as refusal:
            if entries:
                self.take_back(at, entries)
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
            take_back = partial(self.take_back, at, entries)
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

    def take_back(self, at: Pointer, entries: tuple[int, ...]) -> None:
        others = dependants(self.session.game, entries)
        cancel = partial(self.session.do, TakeBack((*entries, *others)))
        if others:
            too = self._choice("close", "Take them back too", cancel)
            keep = self._choice("arrow-right", "Keep the moves", self.hand.clear)
            self._ask(at, [too, keep], ["Other moves depend on it:", *self.orders(others)])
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
        return emblem, text, partial(self.go, at, alike)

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
