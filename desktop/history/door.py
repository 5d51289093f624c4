"""The table's way in to this folder. The rest is loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.panels.desk import Desk
from desktop.panels.widgets import Button, column
from rules.files.errors import FileProblem

if TYPE_CHECKING:
    from desktop.history.dice_card import DiceCard
    from desktop.history.panel import HistoryPanel


class History:
    def __init__(
        self, desk: Desk, side: QWidget, leave: Callable[[], None], resume: Callable[[], None]
    ) -> None:
        """`leave` and `resume` are called as the board leaves the present and comes back to it."""
        self._desk, self._side, self._leave, self._resume = desk, side, leave, resume
        self.over, self.beside = column(), column()  # the places for its bar and its panel
        self.button = Button("History", self._toggle, "quiet")
        self.button.setCheckable(True)
        self._open = self._just_opened = False
        desk.session.opened.connect(self._game_opened)
        desk.session.dice_wanted.connect(lambda wanted: self._dice.ask(wanted))

    @cached_property
    def panel(self) -> HistoryPanel:
        from desktop.history.panel import HistoryPanel

        panel = HistoryPanel(self._desk, self.close, self.show_charts)
        for place, part in ((self.over, panel.bar), (self.beside, panel)):
            place.addWidget(part)
            part.hide()
        panel.viewer.leaving.connect(self._leave)
        panel.viewer.returned.connect(self._resume)
        return panel

    @cached_property
    def _dice(self) -> DiceCard:
        from desktop.history.dice_card import DiceCard

        return DiceCard(self._desk.session, self._desk.sheets)

    def _toggle(self) -> None:
        if self._open:
            self.close()
        else:
            self.open()

    def open(self) -> None:
        self._desk.sheets.close()
        self._open = True
        self.button.setChecked(True)
        self._side.hide()
        self.fit()
        try:
            self.panel.begin()
        except FileProblem as problem:
            self.close()
            self._desk.sheets.tell("The history can't be shown", str(problem))

    def close(self) -> None:
        if self._open:
            self._open = False
            self.button.setChecked(False)
            self.panel.end()
            self._side.show()

    def fit(self) -> None:
        if self._open:
            self.panel.setFixedWidth(self._side.maximumWidth())

    def replay(self, moment: int) -> None:
        """Play from a moment to the present, and then get on with the game."""
        self.open()
        if self._open:
            self.panel.viewer.go(moment)
            self.panel.viewer.play(at_the_end=self._caught_up)

    def _caught_up(self) -> None:
        self.close()
        if self._desk.session.pos.state.victory:
            self._desk.session.changed.emit()  # so that the table shows the result

    def show_charts(self) -> None:
        from desktop.history.figures import show_figures

        if self._open:
            self.panel.viewer.go(self.panel.viewer.moment)  # playback pauses
        show_figures(self._desk)

    def _game_opened(self) -> None:
        self._just_opened = True

    def welcome(self) -> None:
        """The table is ready for play. If a save has just been opened, offer what is new in it."""
        session, fresh, self._just_opened = self._desk.session, self._just_opened, False
        if fresh and session.path and session.game.history:
            from desktop.history.catch_up import offer_replay

            offer_replay(self._desk.sheets, session, self.replay, self._caught_up)
