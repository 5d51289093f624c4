"""The board with its bars and side panel, and which tool and page each phase gets."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from desktop import theme
from desktop.board.minimap import Minimap
from desktop.board.picture import Light
from desktop.board.tools.choosing import ChooseTool
from desktop.board.tools.looking import LookTool
from desktop.board.tools.moving import MoveTool
from desktop.board.tools.placing import PlaceTool
from desktop.board.view import BoardView
from desktop.computer.door import ComputerDoor
from desktop.controller.citations import cite
from desktop.controller.hand import Hand
from desktop.controller.pace import pace
from desktop.controller.phases import SHOPPING
from desktop.controller.session import Session
from desktop.controller.settings import SIDE
from desktop.history.door import History
from desktop.odds.door import OddsDoor
from desktop.panels.combat import CombatPages
from desktop.panels.decision import DecisionCard
from desktop.panels.desk import Desk, done_button, notices, offer_buttons
from desktop.panels.details import Details
from desktop.panels.income import show_income
from desktop.panels.moves import moves_page
from desktop.panels.page import Page
from desktop.panels.placing import placing_page
from desktop.panels.power_tabs import power_tabs
from desktop.panels.powers_bar import PowersBar
from desktop.panels.purchase import purchase_page
from desktop.panels.recap import show_recap
from desktop.panels.sheet import Sheets
from desktop.panels.side import SidePanel
from desktop.panels.toast import Toasts
from desktop.panels.top_bar import TopBar
from desktop.panels.victory import Looks, show_victory, victory_page
from desktop.panels.widgets import Button, Part, column, row
from rules.engine import turn
from rules.engine.actions import Refused
from rules.engine.factories import factories
from rules.engine.hooks import Gauge
from rules.engine.purchase import waiting
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE

if TYPE_CHECKING:
    from desktop.controller.worker import Worker

HAND_DELAY = 25  # milliseconds: the board lights up first, and the panel follows
ZOOM = 1.5


class GameTable(QWidget):
    closed = Signal()  # with the window

    def __init__(self, session: Session, sheets: Sheets, new_game: Callable[[], None]) -> None:
        super().__init__()
        self.session, self._sheets, self._new_game = session, sheets, new_game
        self.view = BoardView(session.pos.board)
        self.hand = Hand(session)
        self.toasts = Toasts(self.view)
        self.details = Details(session, self.view)
        self.side = SidePanel(session)
        self.odds = OddsDoor(session, self.view, lambda: self.worker)
        self._desk = Desk(session, self.view, sheets, self.odds)
        self._combat = CombatPages(self._desk, self._show_page)
        self._look, self._choose = LookTool(self.view, session), ChooseTool(self.view, session)
        self._move, self._place = (
            MoveTool(self.view, session, self.hand),
            PlaceTool(self.view, session),
        )
        self.history = History(self._desk, self.side, self._let_go, self._resume)
        self.computer = ComputerDoor(self._desk, lambda: self.worker, self.history.button.isChecked)
        self.computer.redraw.connect(self._resume)
        self.closed.connect(self.computer.close)
        rules = Button("Rules", self.show_rules, "quiet")
        rules.setToolTip("Rules in force")
        income = Button("Income", self.show_income, "quiet")
        income.setToolTip("How each power's income is made up")
        aids = [self.odds.what_if, self.odds.threats, income, rules, self.history.button]
        self._top, self._powers = (
            TopBar(session, [*self._zoom_buttons(), *aids]),
            PowersBar(session, Minimap(self.view)),
        )
        board = column(self.history.over, self.view, self._powers, gap=0)
        self._below = below = row(board, self.side, self.history.beside, gap=0, grow=0)
        self.setLayout(column(self._top, below, gap=0))
        self._seat_panel()
        self.side.left.connect(self.view.setFocus)
        self._playing = self._hand_shown = False
        self._revealed: str | None = None
        self._tray: str | None = None
        self.hand_timer = QTimer(self, singleShot=True, interval=HAND_DELAY)
        self.hand_timer.timeout.connect(self._show_page)
        self.hand.changed.connect(self._hand_changed)
        self._move.aimed = self.odds.aim
        self.history.button.toggled.connect(self.odds.make_way)
        self.odds.redraw.connect(self._show_page)
        self.odds.switched.connect(self._switch_tool)
        self.view.hovered.connect(self.details.follow)
        self._powers.clicked.connect(self._visit)
        session.changed.connect(self._game_changed)
        self._powers.gauge_clicked.connect(self._show_track)
        session.spender_changed.connect(self._spender_changed)
        session.turn_passed.connect(self._turn_passed)
        session.refused.connect(self._refused)

    @cached_property
    def worker(self) -> "Worker":
        from desktop.controller.worker import Worker  # kept off the start-up path

        worker = Worker(self)
        self.closed.connect(worker.close)
        return worker

    def _switch_tool(self) -> None:
        if self.odds.calculating:
            self._sheets.close()
            self.history.close()
        self.view.abandon_drag()
        self._resume()
        self.view.setFocus()

    def _seat_panel(self) -> None:
        ways = QBoxLayout.Direction
        self._below.setDirection(ways.RightToLeft if SIDE.value() else ways.LeftToRight)

    def follow_settings(self) -> None:
        self._seat_panel()
        self._show_page()

    def _zoom_buttons(self) -> list[Button]:
        out = Button("", partial(self.view.zoom_by, 1 / ZOOM), "quiet", "minus", repeats=True)
        closer = Button("", partial(self.view.zoom_by, ZOOM), "quiet", "plus", repeats=True)
        world = Button("World", self.view.fit_world, "quiet")
        for button, tip in ((out, "Zoom out"), (closer, "Zoom in"), (world, "See the whole world")):
            button.setToolTip(tip)
            button.setAccessibleName(tip)
        return [out, closer, world]

    def show_rules(self) -> None:
        from desktop.panels.in_force import show_rules_in_force  # kept off the start-up path

        show_rules_in_force(self._sheets, self.session.pos, self.session.game.notes)

    def show_income(self) -> None:
        show_income(self._sheets, self.session.shown)

    def _show_track(self, gauge: Gauge) -> None:
        from desktop.panels.track import show_track  # kept off the start-up path

        show_track(self._sheets, gauge)

    def _spender_changed(self) -> None:
        self.view.tool.cancel()
        self._show_page()
        self.side.scroll_to_top()
        self._follow_tray()

    def _follow_tray(self) -> None:
        """The powers of a shared turn place half a world apart: go to the one whose tray is up."""
        pos, power = self.session.pos, self.session.spender.power
        tray = power if self.view.tool is self._place and pos.state.turn[1:] else None
        if tray and tray != self._tray and waiting(pos, tray):
            sites, capital = list(factories(pos, tray)), pos.board.powers[tray].capital
            seen = self.view.viewport().rect()
            if sites and not any(seen.contains(self.view.name_box(s).toRect()) for s in sites):
                self.view.reveal([capital if capital in sites else sites[0]], animate=pace() > 0)
        self._tray = tray

    def _tabs(self) -> list[Part]:
        """While moving, the lit tab is that of the units in hand."""
        session = self.session
        if self.view.tool is not self._move:
            return power_tabs(session, session.spender.power, session.turn_to)
        return power_tabs(session, next((u.owner for u in self.hand.units()), None), self._visit)

    def _visit(self, power: str) -> None:
        pos = self.session.pos
        capital = pos.board.powers[power].capital
        self.view.zoom_to([capital, *pos.spaces[capital].borders])

    def set_playing(self, playing: bool) -> None:
        """Beside the start screen, the table is only a board to look at."""
        self._playing = playing
        self.history.close()
        for part in (self._top, self._powers, self.side):
            part.setVisible(playing)
        self._game_changed()
        if playing:
            self.history.welcome()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.setFixedWidth(theme.px(330 if self.width() >= 1600 else 304))
        self.history.fit()
        self.odds.set_roomy(self.width() >= theme.px(1700))
        self._powers.set_roomy(self.height() >= 900)

    def _refused(self, refusal: Refused) -> None:
        self.toasts.show(refusal.reason, cite(self.session.pos, refusal.rule))

    def _hand_changed(self) -> None:
        if self.hand:
            self.history.close()
        # A plain drag of one stack leaves the panel alone, and so costs it nothing.
        if not self._move.dragged or self._hand_shown:
            self.hand_timer.start()

    def _game_changed(self) -> None:
        self._sheets.close()
        self.toasts.clear()
        self.history.close()  # play goes on, and needs the panel
        self.odds.leave_game()
        self.computer.follow_game(self._playing)
        self._show_board()
        if self._playing:
            self._combat.follow_game()
            self._show_page()
            self._follow_tray()
            self._show_victory()

    def _let_go(self) -> None:
        """Put down whatever the player holds, and put out the present's lights."""
        self.view.tool.cancel()
        self.hand.clear()
        self.hand_timer.stop()
        self.computer.let_go()
        self._look.refresh()

    def _resume(self) -> None:
        self._show_board()
        self._show_page()

    def _show_board(self) -> None:
        self.view.canvas.in_use = self._playing
        self.view.set_hand((), None)
        self.view.show_picture(self.computer.picture())
        tool = self.view.tool = self._tool()
        self.hand.clear()
        tool.refresh()
        self.odds.follow_game(self._playing)
        if self.view.keyed:
            self.view.keys.point_again()

    def _tool(self) -> LookTool:
        state = self.session.pos.state
        if self.odds.calculating:
            return self.odds.calculating
        if state.victory or not self._playing or self.computer.has_table:
            return self._look
        if state.decision or state.phase == COMBAT:
            return self._choose
        if state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE):
            return self._move
        return self._place if state.phase == PLACE else self._look

    def _page(self) -> Page:
        pos = self.session.pos
        if self.odds.calculating:
            return self.odds.calculating.page()
        if pos.state.victory:
            return victory_page(pos.state.victory, self._looks_back(), self._show_victory)
        if self.computer.has_table:
            return self.computer.page()
        if pos.state.phase == COMBAT or pos.state.decision:
            return self._combat.page()
        name = turn.current_phase(pos).name
        if pos.state.phase in SHOPPING:
            return purchase_page(self._desk, self.side.kept)
        if self.view.tool is self._move:
            return moves_page(self._desk, self.hand, self.side.kept)
        if self.view.tool is self._place:
            return placing_page(self._desk, self._place)
        body = offer_buttons(self._desk) + notices(self._desk)
        return Page("Phase", name, body, primary=done_button(self._desk))

    def _show_page(self) -> None:
        self.hand_timer.stop()
        if not self._playing:
            return
        page, self._hand_shown = self._page(), bool(self.hand)
        page.tabs = [] if self.odds.calculating or self.computer.has_table else self._tabs()
        page.aids = self.computer.aids()
        if self.view.tool is self._choose:
            self._offer_choices(page)
        page.body += self.odds.threat_list()
        game = self.session.game
        if page.buttons and game.conduct.undo_rolls and game.can_undo:  # even in mid-battle
            undo = Button("Undo", self.session.undo, "", "undo", repeats=True)
            if len(page.buttons) > 1:
                undo.setText("")
                undo.setFixedWidth(34)
            page.buttons.insert(0, undo)
        if any(field.hasFocus() for field in self.side.findChildren(QLineEdit)):
            self.view.setFocus()  # or the keyboard would fall to whichever button is next
        self.side.show_page(page)
        if self.hand or (turn.unfinished(self.session.pos) and self.view.tool is self._move):
            self.side.scroll_to_top()

    def _offer_choices(self, page: Page) -> None:
        """Light the battle in view and the spaces that answer the open question."""
        decision, battlefield = self.session.pos.state.decision, self._combat.space
        spots = self._combat.spots()
        lights: dict[str, Light] = {battlefield: "focus"} if battlefield else {}
        if not decision:
            lights |= {offer.space or "": "attack" for offer in self._combat.aimed()}
        else:
            decision = replace(decision, default=self.session.planned_answers()[0])
            card = self._combat.card = DecisionCard(self.session, decision, self.odds.in_battle())
            page.pinned.append(card)
            spots = {
                o.space: [(o.label, partial(card.answer, o))] for o in decision.options if o.space
            }
            lights |= dict.fromkeys(spots, "move")
        self._choose.offer(spots, lights)
        if battlefield and battlefield != self._revealed:
            self.view.reveal([battlefield], animate=pace() > 0)
        self._revealed = battlefield

    def _turn_passed(self) -> None:
        pos = self.session.pos
        if recaps := self.computer.recaps():
            replay = partial(self.computer.replay, recaps, self.history.replay)
            show_recap(self._sheets, self.session, recaps, replay)
        self.view.reveal([pos.board.powers[pos.state.turn[0]].capital], animate=pace() > 0)

    def _looks_back(self) -> Looks:
        return {
            "Charts and luck": self.history.show_charts,
            "Watch it again": partial(self.history.replay, 0),
        }

    def _show_victory(self) -> None:
        if victory := self.session.pos.state.victory:
            show_victory(self._sheets, self.session, victory, self._looks_back(), self._new_game)
