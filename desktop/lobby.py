"""Before a game: the start screen, the rule picker, the shelf of set-ups and a board to look at."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from desktop import theme
from desktop.board.view import BoardView
from desktop.controller.counters import picture_of
from desktop.controller.rule_choice import RuleChoice
from desktop.documents import drawn
from desktop.menus import begin_guide
from desktop.panels.shelf import Shelf
from desktop.panels.start import StartScreen, Ways
from desktop.panels.widgets import box, column, discard, row
from rules.engine.game import Game
from rules.files.errors import FileProblem
from rules.files.sources import open_source

if TYPE_CHECKING:
    from desktop.panels.picker.picker import RulePicker
    from desktop.window import MainWindow

PICKER_ROOM = 1250  # in a narrower window, or with larger text, the picker takes it all


class Lobby:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self.rule_choice = RuleChoice(window)
        self.rule_choice.edition = window.session.game.rules.edition
        ways = Ways(
            self.new_game,
            self._show_edition,
            self.toggle_picker,
            window.offer_to_design,
            partial(begin_guide, window),
            lambda stray: window.studio.recover(stray),
        )
        self.start = StartScreen(ways, window.documents, self.rule_choice, window.sheets)
        self.shelf = Shelf(
            self.play_setup,
            lambda path: window.studio.open(path),
            lambda: window.importer.offer(),
            window.sheets,
        )
        self._picker: RulePicker | None = None
        self._preview: BoardView | None = None
        self._boards = column(window.table, self.shelf, gap=0)
        self._stage = box(self._boards)
        self.row = row(self.start, self._stage, gap=0, grow=1)

    def show_beside_table(self, shown: bool, preview: bool) -> None:
        self.start.setVisible(shown)
        self.shelf.setVisible(shown)
        self.show_picker(False)
        self._show_preview(shown and preview)

    def hide_with_table(self) -> None:
        self.start.hide()
        self._stage.hide()

    def new_game(self) -> None:
        if self._picker and self._picker.writing:
            lines = ["The rule that you are writing is not in the game until you save it."]
            self._window.sheets.confirm("Start without it?", lines, "Start anyway", self._new_game)
        else:
            self._new_game()

    def _new_game(self) -> None:
        window = self._window
        try:
            rules, shown = self.rule_choice.rules(), window.session.game
            ready = not (rules or window.has_game or shown.history)  # and need not be read again
            self.begin(shown if ready else open_source(self.start.edition, rules))
        except FileProblem as problem:
            window.sheets.tell("That can't be played", str(problem))

    def play_setup(self, path: Path) -> None:
        def read() -> Game:
            return drawn(open_source(path))

        self._window.documents.background.run("Opening", "That can't be played", read, self.begin)

    def begin(self, game: Game) -> None:
        """A new game, with the start screen's players and dice."""
        self.start.apply(game)
        self._window.play(game)

    def _show_edition(self) -> None:
        """A game that is open keeps the table, and the edition gets a board of its own."""
        if not self._window.has_game:
            self._window.session.open(open_source(self.start.edition))
        picking = self.picking
        self._window.show_start()
        self.show_picker(picking)

    def _show_preview(self, seen: bool) -> None:
        window = self._window
        edition, table = self.start.edition, window.session.game.rules.board
        wanted = seen and window.has_game and bool(table.own or edition != table.id)
        if self._preview:
            discard(self._preview, window)
        self._preview = None
        window.table.setHidden(wanted)
        if wanted:
            pos = open_source(edition).position
            self._preview = BoardView(pos.board)
            self._preview.show_picture(picture_of(pos))
            self._boards.insertWidget(0, self._preview, 1)

    @property
    def picking(self) -> bool:
        return bool(self._picker and self._picker.isVisible())

    def toggle_picker(self) -> None:
        """The picker takes the board's place beside the start screen."""
        if not self._picker:
            from desktop.panels.picker.picker import RulePicker  # it loads every rule

            window = self._window
            self._picker = RulePicker(
                self.rule_choice,
                window.sheets,
                self.toggle_picker,
                lambda: window.studies.of_rules(),
            )
            self._picker.hide()
            self.row.addWidget(self._picker, 1)
        self.show_picker(self._picker.isHidden())

    def show_picker(self, shown: bool) -> None:
        window = self._window
        if self._picker and not (window.playing or window.designer):
            self.start.setHidden(shown and window.width() < theme.px(PICKER_ROOM))
        self._stage.setHidden(shown)
        if self._picker:
            self._picker.setVisible(shown)
            if shown:
                self._picker.setFocus()
