"""The table's way in to this folder. The rest is loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from desktop.board.picture import Picture
from desktop.controller.pace import pace
from desktop.controller.phases import ADVISED
from desktop.controller.reports import Recap, last_turn
from desktop.panels.desk import Desk
from desktop.panels.page import Page
from desktop.panels.widgets import Button
from rules.engine.purchase import waiting
from rules.engine.state import PLACE
from rules.engine.turn import turns

if TYPE_CHECKING:
    from desktop.computer.adviser import Adviser
    from desktop.computer.driver import Driver
    from desktop.controller.worker import Worker


class ComputerDoor(QObject):
    redraw = Signal()  # the board and the page
    seats_wanted = Signal()

    def __init__(
        self, desk: Desk, worker: Callable[[], Worker], looking_back: Callable[[], bool]
    ) -> None:
        super().__init__(desk.view)
        self._desk, self._session = desk, desk.session
        self._worker, self._looking_back = worker, looking_back
        self._driver: Driver | None = None
        self._adviser: Adviser | None = None
        self._recaps: list[Recap] = []  # of the turns that no person has been told about
        self._game, self._steps = desk.session.game, 0
        self._playing = False

    def follow_game(self, playing: bool) -> None:
        game, self._playing = self._session.game, playing
        if game is not self._game or len(game.history) < self._steps:
            self._recaps = []
        self._game, self._steps = game, len(game.history)
        if self._adviser:
            self._adviser.drop()
        if game.conduct.computers and not self._driver:
            from desktop.computer.driver import Driver

            self._driver = Driver(self._session, self._desk.view, self._worker(), self._busy)
            self._driver.redraw.connect(self._redraw)
        if self._driver:
            self._driver.follow(playing)
        self._keep_promise()

    def _keep_promise(self) -> None:
        if self._adviser and self._playing and self.can_suggest:
            self._adviser.keep_promise()

    def _redraw(self) -> None:
        if not self._session.past:
            self._keep_promise()  # an ally may just have played its part
            self.redraw.emit()

    def _busy(self) -> bool:
        """A move would close a card, or take a button from under the mouse."""
        if self._desk.sheets.open or self._desk.odds.calculating or self._looking_back():
            return True
        held = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        covered = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return held or bool(covered) or not self._playing

    def let_go(self) -> None:
        if self._driver:
            self._driver.let_go()
        if self._adviser:
            self._adviser.drop()

    def close(self) -> None:
        if self._driver:
            self._driver.stop()

    @property
    def due(self) -> bool:
        return bool(self._driver and self._driver.due)

    @property
    def has_table(self) -> bool:
        """People can only look on."""
        return self.due or bool(self._adviser and self._adviser.open)

    def toggle_pause(self) -> None:
        if self._driver and self.due:
            self._driver.set_paused(not self._driver.paused)

    def halt(self) -> None:
        if self._driver and self.due:
            self._driver.stop()
            self._driver.set_paused(True)

    @property
    def can_suggest(self) -> bool:
        state = self._session.pos.state
        return state.phase in ADVISED and not (state.decision or state.victory or self.due)

    def suggest(self) -> None:
        from desktop.computer.adviser import Adviser

        if self.can_suggest and not (self._looking_back() or self._desk.sheets.open):
            self._desk.odds.make_way(True)
            self._desk.view.tool.cancel()
            self._adviser = self._adviser or Adviser(self._desk, self._worker(), self._redraw)
            self._adviser.ask()
            self._redraw()

    def aids(self) -> list[Button]:
        pos = self._session.pos
        placed = pos.state.phase == PLACE and not any(waiting(pos, p) for p in pos.state.turn)
        if placed or self.has_table or self._desk.odds.calculating or not self.can_suggest:
            return []
        button = Button("Suggest", self.suggest)
        button.setToolTip("See what the computer would buy, move and place")
        return [button]

    def picture(self) -> Picture:
        adviser = self._adviser
        return adviser.picture() if adviser and adviser.open else self._session.picture

    def page(self) -> Page:
        """While it has the table. It lights the spaces that the page is about."""
        from desktop.computer.pages import battle_in_view, computer_page

        view = self._desk.view
        if self._adviser and self._adviser.open:
            view.set_lights(self._adviser.lights())
            return self._adviser.page()
        assert self._driver
        if (report := battle_in_view(self._session)) and report.space:
            view.set_lights({report.space: "focus"})
            view.reveal([report.space], animate=pace() > 0)
        return computer_page(self._session, self._driver, self.seats_wanted.emit)

    def replay(self, recaps: list[Recap], show: Callable[[int], None]) -> None:
        """Show these turns, the latest, from the moment at which they began."""
        entries = enumerate(self._session.game.history, 1)
        starts = [at for at, entry in entries if any(e.kind == "turn" for e in entry.events)]
        show([0, *starts][-len(recaps) - 1 :][0])

    def recaps(self) -> list[Recap]:
        """A turn has passed: what to tell the next player. The computer's are saved up."""
        game = self._session.game
        recap = last_turn(game)
        if recap and not game.by_computer(recap.powers) and game.by_computer(game.state.turn):
            recap = None  # whoever played it has seen it
        self._recaps = [*self._recaps, *filter(None, [recap])][-len(turns(game.position)) :]
        if game.by_computer(game.state.turn):
            return []
        found, self._recaps = self._recaps, []
        return found
