"""The main window: the start screen, the table or a designer, and a game's comings and goings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from desktop import theme
from desktop.board.view import BoardView
from desktop.controller.autosave import Autosave
from desktop.controller.counters import picture_of
from desktop.controller.folders import autosave_folder
from desktop.controller.rule_choice import RuleChoice
from desktop.controller.session import Session
from desktop.documents import Documents, drawn
from desktop.menus import Menus, begin_guide
from desktop.panels.focus import tab_round
from desktop.panels.game_cards import name_players, show_notes
from desktop.panels.sheet import Answer, Sheets, titled
from desktop.panels.shelf import Shelf
from desktop.panels.start import StartScreen, Ways
from desktop.panels.widgets import Button, box, column, discard, label, row
from desktop.table import GameTable
from rules.engine.game import Game
from rules.files.errors import FileProblem
from rules.files.journal import recent
from rules.files.sources import open_source

if TYPE_CHECKING:
    from desktop.balance.studies import Studies
    from desktop.designer.designer import Designer
    from desktop.designer.studio import Studio
    from desktop.importing.cards import Importer
    from desktop.panels.picker.picker import RulePicker

PICKER_ROOM = 1250  # in a narrower window, or with larger text, the picker takes it all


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
        self.rule_choice = RuleChoice(self)
        self.rule_choice.edition = self.session.game.rules.edition
        self._picker: RulePicker | None = None
        self._studio: Studio | None = None
        self.designer: Designer | None = None  # the one on screen
        ways = Ways(
            self.new_game,
            self._show_edition,
            self._toggle_picker,
            self.offer_to_design,
            partial(begin_guide, self),
            lambda stray: self.studio.recover(stray),
        )
        self.start = StartScreen(ways, self.documents, self.rule_choice, self.sheets)
        self.shelf = Shelf(
            self.play_setup,
            lambda path: self.studio.open(path),
            lambda: self.importer.offer(),
            self.sheets,
        )
        self._to_design = Button("Back to the design", self._back_to_design, "gold", "pencil")
        self._to_design.setParent(self.table.view)
        self._to_design.move(10, 10)
        self._preview: BoardView | None = None
        self._boards = column(self.table, self.shelf, gap=0)
        self._stage = box(self._boards)
        self._row = row(self.start, self._stage, gap=0, grow=1)
        centre.setLayout(self._row)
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
        self.start.fill(others, backs)
        self._set_playing(False)

    def back_to_game(self) -> None:
        self._set_playing(True)

    def new_game(self) -> None:
        if self._picker and self._picker.writing:
            lines = ["The rule that you are writing is not in the game until you save it."]
            self.sheets.confirm("Start without it?", lines, "Start anyway", self._new_game)
        else:
            self._new_game()

    def _new_game(self) -> None:
        try:
            rules, shown = self.rule_choice.rules(), self.session.game
            ready = not (rules or self.has_game or shown.history)  # and need not be read again
            self.begin(shown if ready else open_source(self.start.edition, rules))
        except FileProblem as problem:
            self.sheets.tell("That can't be played", str(problem))

    def _show_edition(self) -> None:
        """A game that is open keeps the table, and the edition gets a board of its own."""
        if not self.has_game:
            self.session.open(open_source(self.start.edition))
        picking = bool(self._picker and self._picker.isVisible())
        self.show_start()
        self._show_picker(picking)

    def _show_preview(self, seen: bool) -> None:
        edition, table = self.start.edition, self.session.game.rules.board
        wanted = seen and self.has_game and bool(table.own or edition != table.id)
        if self._preview:
            discard(self._preview, self)
        self._preview = None
        self.table.setHidden(wanted)
        if wanted:
            pos = open_source(edition).position
            self._preview = BoardView(pos.board)
            self._preview.show_picture(picture_of(pos))
            self._boards.insertWidget(0, self._preview, 1)

    def play_setup(self, path: Path) -> None:
        def read() -> Game:
            return drawn(open_source(path))

        self.documents.background.run("Opening", "That can't be played", read, self.begin)

    def begin(self, game: Game) -> None:
        """A new game, with the start screen's players and dice."""
        self.start.apply(game)
        self.play(game)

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
        self.start.hide()
        self._stage.hide()
        if self._row.indexOf(designer) < 0:
            self._row.addWidget(designer, 1)
        self._take_screen(designer, [menu.menuAction() for menu in menus])
        designer.show()
        self._row.activate()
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

    def _toggle_picker(self) -> None:
        """The picker takes the board's place beside the start screen."""
        if not self._picker:
            from desktop.panels.picker.picker import RulePicker  # it loads every rule

            self._picker = RulePicker(
                self.rule_choice, self.sheets, self._toggle_picker, lambda: self.studies.of_rules()
            )
            self._picker.hide()
            self._row.addWidget(self._picker, 1)
        self._show_picker(self._picker.isHidden())

    def _show_picker(self, shown: bool) -> None:
        if self._picker and not (self.playing or self.designer):
            self.start.setHidden(shown and self.width() < theme.px(PICKER_ROOM))
        self._stage.setHidden(shown)
        if self._picker:
            self._picker.setVisible(shown)
            if shown:
                self._picker.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_round(self._centre, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or self.designer:
            return
        if self._picker and self._picker.isVisible():
            self._show_picker(False)
        elif self.has_game and not self.playing:
            self._set_playing(True)

    def play(self, game: Game, path: Path | None = None) -> None:
        if self._may_leave(partial(self.play, game, path)):
            if not self.playing:  # the view changes size, and two sets of tiles are dear
                self.table.view.canvas.forget_ground()
            self.has_game = True
            self.table.show()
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
        self.table.view.make_legible(capital)
        self.table.view.reveal([capital], animate=False)  # the last game may have looked elsewhere

    def _resume(self, game: Game, journal: Path) -> None:
        self.play(game)
        if self.session.game is game:
            self.autosave.take_over(journal)

    def _set_playing(self, playing: bool, preview: bool = True) -> None:
        self.playing = playing
        self._take_screen(None, self._game_menus)
        self.start.setVisible(not playing)
        self.shelf.setVisible(not playing)
        self._to_design.setVisible(playing and self._has_design)
        self._show_picker(False)
        self._show_preview(preview and not playing)
        (self.table.view if playing else self.start).setFocus()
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
            self.shelf.finish()
            if self._studio:
                self._studio.drop_all()
            self.table.closed.emit()
            self.documents.close()
            self.autosave.close()
