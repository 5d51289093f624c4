"""The main window: which of the lobby, the table and a designer is shown, and leaving them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from desktop import theme
from desktop.controller.autosave import Autosave
from desktop.controller.folders import autosave_folder
from desktop.controller.session import Session
from desktop.documents import Documents
from desktop.lobby import Lobby
from desktop.menus import Menus
from desktop.panels.focus import tab_round
from desktop.panels.game_cards import name_players, show_notes
from desktop.panels.sheet import Answer, Sheets, titled
from desktop.panels.widgets import Button, label
from desktop.table import GameTable
from rules.engine.game import Game
from rules.files.journal import recent
from rules.files.sources import open_source

if TYPE_CHECKING:
    from desktop.balance.studies import Studies
    from desktop.designer.designer import Designer
    from desktop.designer.studio import Studio
    from desktop.importing.cards import Importer


class MainWindow(QMainWindow):
    def __init__(
        self, game: Game | None = None, path: Path | None = None, edition: str = "classic"
    ) -> None:
        """With no game, it opens on the start screen for `edition`."""
        super().__init__()
        self.setStyleSheet(theme.style_sheet())
        self.setMinimumSize(1270, 620)
        self.playing = False
        self.has_game = False
        self.session = Session(game or open_source(edition), self)
        self.autosave = Autosave(self.session)
        centre = self._centre = QWidget()
        self.sheets = Sheets(centre)
        self.documents = Documents(self, self.session, self.sheets)
        self.session.opened.connect(self._follow_board)
        self.table = GameTable(self.session, self.sheets, self.show_start)
        self._studio: Studio | None = None
        self.designer: Designer | None = None  # the one on screen
        self.lobby = Lobby(self)
        self._to_design = Button("Back to the design", self._back_to_design, "gold", "pencil")
        self._to_design.setParent(self.table.view)
        self._to_design.move(10, 10)
        centre.setLayout(self.lobby.row)
        centre.setFocusProxy(self.table.view)
        self.setCentralWidget(centre)
        self._menus = Menus(self)
        self._game_menus = self.menuBar().actions()
        self.table.computer.seats_wanted.connect(partial(name_players, self.sheets, self.session))
        self.table.computer.redraw.connect(self._menus.refresh)
        self.session.branched.connect(self.play)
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

    def _follow_board(self) -> None:
        self.table.view.set_board(self.session.pos.board)

    def show_start(self) -> None:
        others = [game for game in recent(autosave_folder()) if game.path != self.autosave.path]
        backs = {"Back to the open game": self.back_to_game} if self.has_game else {}
        backs |= {"Back to the design": self._back_to_design} if self._has_design else {}
        self.lobby.start.fill(others, backs)
        self._set_playing(False)

    def back_to_game(self) -> None:
        self._set_playing(True)

    @cached_property
    def studies(self) -> Studies:
        from desktop.balance.studies import Studies  # kept off the start-up path

        return Studies(self)

    @cached_property
    def importer(self) -> Importer:
        from desktop.importing.cards import Importer  # kept off the start-up path

        return Importer(self)

    # The designer.

    @property
    def studio(self) -> Studio:
        from desktop.designer.studio import Studio  # kept off the start-up path

        self._studio = self._studio or Studio(self)
        return self._studio

    @property
    def _has_design(self) -> bool:
        return bool(self._studio and self._studio.setup)

    def offer_to_design(self) -> None:
        self.studio.offer_starts()

    def edit_game(self) -> None:
        self.studio.edit_game()

    def _back_to_design(self) -> None:
        if self.studio.setup:
            self.studio.show(self.studio.setup)

    def show_designer(self, designer: Designer, menus: Sequence[QMenu]) -> None:
        self._set_playing(False, preview=False)
        self.lobby.hide_with_table()
        if self.lobby.row.indexOf(designer) < 0:
            self.lobby.row.addWidget(designer, 1)
        self._take_screen(designer, [menu.menuAction() for menu in menus])
        designer.show()
        self.lobby.row.activate()
        designer.setFocus()
        self.retitle()

    def _take_screen(self, designer: Designer | None, menus: Sequence[QAction]) -> None:
        if designer is not self.designer:
            if self.designer:
                self.designer.hide()
            self.designer = designer
            self._centre.setFocusProxy(designer or self.table.view)
            self.menuBar().clear()
            self.menuBar().addActions(menus)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_round(self._centre, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or self.designer:
            return
        if self.lobby.picking:
            self.lobby.show_picker(False)
        elif self.has_game and not self.playing:
            self._set_playing(True)

    def play(self, game: Game, path: Path | None = None) -> None:
        if self._may_leave(partial(self.play, game, path)):
            self.has_game = True
            self.table.show()
            if self.playing:
                self.table.set_playing(False)
            self.session.open(game, path)
            self._set_playing(True)
            if self.isVisible():
                self.move_in()
            if game.notes and not game.history:
                show_notes(self.sheets, self.session)

    def move_in(self) -> None:
        """On the power to play, unless it is in view and can be read."""
        pos = self.session.pos
        capital = pos.board.powers[pos.state.turn[0]].capital
        view = self.table.view
        if view.camera.scale == view.camera.farthest:
            view.fit_world()  # the last game may have left the view's edge across Europe
        view.make_legible(capital)
        view.reveal([capital], animate=False)

    def _resume(self, game: Game, journal: Path) -> None:
        self.play(game)
        if self.session.game is game:
            self.autosave.take_over(journal)

    def _set_playing(self, playing: bool, preview: bool = True) -> None:
        self.playing = playing
        self._take_screen(None, self._game_menus)
        trial = self._studio and self._studio.trial
        self._to_design.setVisible(playing and trial is self.session.game)
        self.lobby.show_beside_table(not playing, preview)
        (self.table.view if playing else self.lobby.start).setFocus()
        self.table.set_playing(playing)
        self._game_changed()

    def _game_changed(self) -> None:
        self._menus.refresh()
        self.retitle()

    def retitle(self) -> None:
        name = self.session.path.stem if self.session.path else self.session.game.title
        if self.designer:
            name = self.designer.draft.name + " •" * self.designer.draft.unsaved
        shown = name and (self.playing or self.designer)
        self.setWindowTitle(f"{name} – Bridgehead" if shown else "Bridgehead")

    def _announce(self, text: str) -> None:
        self.table.toasts.show(text, bad=False)
        self._game_changed()

    def _warn(self, text: str) -> None:
        self.table.toasts.show(text)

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

    def _close_regardless(self) -> None:
        self.studio.drop_all()
        self.show_start()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._studio and self._studio.unsaved():
            event.ignore()
            self._studio.leaving(self._close_regardless)
            return
        event.setAccepted(self._may_leave(partial(self.close)))
        if event.isAccepted():
            self.lobby.shelf.finish()
            if self._studio:
                self._studio.drop_all()
            self.table.closed.emit()
            self.documents.close()
            self.autosave.close()
