"""The main window: the start screen beside the table, and the game's comings and goings."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop import theme
from desktop.controller.autosave import Autosave
from desktop.controller.folders import autosave_folder
from desktop.controller.rule_choice import RuleChoice
from desktop.controller.session import Session
from desktop.documents import Documents
from desktop.menus import Menus
from desktop.panels.players import PlayersForm
from desktop.panels.sheet import Answer, Sheets, titled
from desktop.panels.start import StartScreen
from desktop.panels.widgets import label, row
from desktop.table import GameTable
from rules.engine.actions import Concede
from rules.engine.game import Game
from rules.engine.words import side_name
from rules.files.journal import recent
from rules.files.presets import as_arguments
from rules.files.sources import open_source

NEW_GAME = "classic"


class MainWindow(QMainWindow):
    def __init__(self, game: Game | None = None, path: Path | None = None) -> None:
        super().__init__()
        self.setStyleSheet(theme.style_sheet())
        self.setMinimumSize(1270, 620)
        self.playing = False
        self._has_game = False
        self.session = Session(game or open_source(NEW_GAME), self)
        self.autosave = Autosave(self.session)
        centre = QWidget()
        self.sheets = Sheets(centre)
        self.documents = Documents(self, self.session, self.sheets)
        self.table = GameTable(self.session, self.sheets, self.show_start)
        self.rule_choice = RuleChoice(self)
        self._picker: QWidget | None = None
        self.start = StartScreen(
            self.new_game,
            self.documents,
            self.rule_choice,
            self._toggle_picker,
        )
        self._row = row(self.start, self.table, gap=0, grow=1)
        centre.setLayout(self._row)
        centre.setFocusProxy(self.table.view)
        self.setCentralWidget(centre)
        self._menus = Menus(self)
        self.session.changed.connect(self._game_changed)
        self.documents.opened.connect(self.play)
        self.documents.resumed.connect(self._resume)
        self.documents.done.connect(self._announce)
        self.documents.saved.connect(self.autosave.saved_elsewhere)
        self.autosave.failed.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        if game:
            self.play(game, path)
        else:
            self.show_start()

    def show_start(self) -> None:
        others = [game for game in recent(autosave_folder()) if game.path != self.autosave.path]
        back = partial(self._set_playing, True) if self._has_game else None
        self.start.fill(self.session.pos.board, others, back)
        self._set_playing(False)

    def new_game(self, players: dict[str, str]) -> None:
        game = open_source(NEW_GAME, as_arguments(self.rule_choice.choices))
        game.players = players
        self.play(game)

    def _toggle_picker(self) -> None:
        """The picker takes the board's place beside the start screen."""
        if not self._picker:
            from desktop.panels.picker.picker import RulePicker  # it loads every rule

            self._picker = RulePicker(self.rule_choice, self.sheets, self._toggle_picker)
            self._picker.hide()
            self._row.addWidget(self._picker, 1)
        self._show_picker(self._picker.isHidden())

    def _show_picker(self, shown: bool) -> None:
        self.table.setHidden(shown)
        if self._picker:
            self._picker.setVisible(shown)
            if shown:
                self._picker.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._picker and self._picker.isVisible():
            self._show_picker(False)
        elif event.key() == Qt.Key.Key_Escape and self._has_game and not self.playing:
            self._set_playing(True)

    def play(self, game: Game, path: Path | None = None) -> None:
        if self._may_leave(partial(self.play, game, path)):
            self._has_game = True
            self.table.set_playing(False)
            self.session.open(game, path)
            self._set_playing(True)

    def _resume(self, game: Game, journal: Path) -> None:
        self.play(game)
        if self.session.game is game:
            self.autosave.take_over(journal)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.start.setVisible(not playing)
        self._show_picker(False)
        (self.table.view if playing else self.start).setFocus()
        self.table.set_playing(playing)
        self._game_changed()

    def _game_changed(self) -> None:
        self._menus.refresh()
        name = self.session.path.stem if self.session.path else self.session.game.title
        self.setWindowTitle(f"{name} – Bridgehead" if self.playing and name else "Bridgehead")

    def _announce(self, text: str) -> None:
        self.table.toasts.show(text, bad=False)
        self._game_changed()

    def _warn(self, text: str) -> None:
        self.table.toasts.show(text)

    def name_players(self) -> None:
        form = PlayersForm(self.session.pos.board, self.session.game.players)
        answers: list[Answer] = [
            ("Cancel", None),
            ("OK", lambda: self.session.name_players(form.players())),
        ]
        self.sheets.show([titled("Players", "flag"), form], answers)

    def offer_to_concede(self) -> None:
        sides = dict.fromkeys(power.side for power in self.session.pos.board.powers.values())
        answers: list[Answer] = [
            (f"Concede for {side_name(side)}", partial(self.session.do, Concede(side)))
            for side in sides
        ]
        body = [titled("Concede the game?", "flag"), label("The other side wins at once.")]
        self.sheets.show(body, [*answers, ("Play on", None)], 560)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _may_leave(self, then: partial[None] | partial[bool]) -> bool:
        """The autosave makes leaving a game safe. If it has failed, ask first."""
        if self.autosave.safe:
            return True

        def leave() -> None:
            self.autosave.close()
            then()

        body = [titled("This game is not saved", "warning"), label("Autosave could not write it.")]
        answers: list[Answer] = [
            ("Leave it", leave),
            ("Cancel", None),
            ("Save…", self.documents.save_as),
        ]
        self.sheets.show(body, answers)
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_leave(partial(self.close)))
        if event.isAccepted():
            self.documents.close()
            self.autosave.close()
