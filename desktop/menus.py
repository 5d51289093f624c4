"""The menu bar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.panels.focus import go_to
from desktop.panels.game_cards import name_players, offer_to_concede, show_notes
from desktop.panels.help import show_about, show_controls
from desktop.table import ZOOM

if TYPE_CHECKING:
    from desktop.window import MainWindow

Key = QKeySequence.StandardKey


def _export(window: MainWindow) -> None:
    from desktop.export.dialog import show_snapshots  # kept off the start-up path

    show_snapshots(window, window.session.game, window.table.view, window.session.moment)


def _rulebook(window: MainWindow) -> None:
    """It opens at the rule behind a refusal that is on show."""
    from desktop.help.reader import show_rulebook

    show_rulebook(window.sheets, window.session.shown, window.table.toasts.cited)


def begin_guide(window: MainWindow) -> None:
    from desktop.help import guide

    guide.begin_guide(window)


def _settings(window: MainWindow) -> None:
    from desktop.help.settings import show_settings

    show_settings(window)


def _keys(window: MainWindow) -> None:
    from desktop.help.keys import show_keys

    show_keys(window.sheets, window.menuBar())


def _go_on(window: MainWindow) -> None:
    if not window.sheets.open:
        window.table.side.go_on()


def _cross_over(window: MainWindow) -> None:
    table = window.table
    if window.sheets.open:
        return
    if not table.view.hasFocus():
        go_to(table.view)
    elif table.side.isVisible():
        table.side.take_keyboard()
    else:
        go_to(table.history.panel.tree)


class MenuEntries:
    """Entries with their keys, each enabled only when it can be used."""

    def __init__(self) -> None:
        self._needs: dict[QAction, Callable[[], bool]] = {}

    def _add(
        self,
        menu: QMenu,
        text: str,
        deed: Callable[[], object],
        keys: list[Key | str],
        needs: Callable[[], bool] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.triggered.connect(lambda: deed())
        bindings = (
            QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)] for k in keys
        )
        # A shortcut that is listed twice is ambiguous, and then does nothing.
        action.setShortcuts(
            list({key.toString(): key for found in bindings for key in found}.values())
        )
        if needs:
            self._needs[action] = needs
        return action

    def _add_settings(self, menu: QMenu, window: MainWindow) -> None:
        action = self._add(menu, "&Settings…", partial(_settings, window), ["Ctrl+,"])
        action.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _add_keys(self, menu: QMenu, window: MainWindow) -> None:
        self._add(menu, "&Keys", partial(_keys, window), ["Ctrl+K"])

    def refresh(self) -> None:
        for action, needs in self._needs.items():
            action.setEnabled(needs())


class Menus(MenuEntries):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        bar, files, session, view = (
            window.menuBar(),
            window.documents,
            window.session,
            window.table.view,
        )

        def playing() -> bool:
            return window.playing

        def noted() -> bool:
            return window.playing and bool(session.game.notes)

        def undecided() -> bool:
            return window.playing and not session.pos.state.victory

        menu = bar.addMenu("&File")
        self._add(menu, "&New or Continue…", window.show_start, [Key.New])
        self._add(menu, "&Open…", files.choose_and_open, [Key.Open])
        self._add(menu, "&Design a Set-up…", window.offer_to_design, ["Ctrl+D"])
        self._add(menu, "&Balance Study…", lambda: window.studies.latest(), [])
        self._add(menu, "&Import a TripleA Map…", lambda: window.importer.offer(), [])
        menu.addSeparator()
        self._add(menu, "&Save", files.save, [Key.Save], playing)
        self._add(menu, "Save &As…", files.save_as, [Key.SaveAs, "Ctrl+Shift+S"], playing)
        self._add(menu, "&Export…", partial(_export, window), ["Ctrl+E"], playing)
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, [Key.Quit, "Ctrl+Q"]).setMenuRole(
            QAction.MenuRole.QuitRole
        )

        menu = bar.addMenu("&Edit")
        self._add(
            menu, "&Undo", session.undo, [Key.Undo], lambda: playing() and session.game.can_undo
        )
        redo: list[Key | str] = [Key.Redo, "Ctrl+Y"]
        self._add(menu, "&Redo", session.redo, redo, lambda: playing() and session.game.can_redo)

        menu = bar.addMenu("&View")
        self._add(menu, "Zoom &In", partial(view.zoom_by, ZOOM), [Key.ZoomIn, "Ctrl+="])
        self._add(menu, "Zoom &Out", partial(view.zoom_by, 1 / ZOOM), [Key.ZoomOut])
        self._add(menu, "&Whole World", view.fit_world, ["Ctrl+0"])
        menu.addSeparator()
        history, odds = window.table.history, window.table.odds
        self._add(menu, "What If: &Battle Odds", odds.what_if.click, ["Ctrl+B"], playing)
        self._add(menu, "&Threats", odds.threats.click, ["Ctrl+T"], playing)
        self._add(menu, "&History", history.button.click, ["Ctrl+L"], playing)
        self._add(menu, "&Charts and Luck", history.show_charts, ["Ctrl+G"], playing)
        self._add(menu, "Go to the &Map or Panel", partial(_cross_over, window), ["F6"], playing)
        self._add(menu, "&Full Screen", window.toggle_full_screen, [Key.FullScreen, "F11"])
        menu.addSeparator()
        self._add_settings(menu, window)

        menu = bar.addMenu("&Game")
        self._add(menu, "&Go On", partial(_go_on, window), ["Ctrl+Return", "Ctrl+Enter"], playing)
        self._add(menu, "&Rules in Force", window.table.show_rules, ["Ctrl+R"], playing)
        self._add(menu, "&Income", window.table.show_income, ["Ctrl+I"], playing)
        self._add(
            menu, "&Players…", partial(name_players, window.sheets, window.session), [], playing
        )
        computer = window.table.computer
        pause, suggest = computer.toggle_pause, computer.suggest
        self._add(
            menu,
            "Pause or Resume the Co&mputer",
            pause,
            ["Ctrl+P"],
            lambda: playing() and computer.due,
        )
        self._add(menu, "&Suggest", suggest, ["Ctrl+J"], lambda: playing() and computer.can_suggest)
        real = self._add(
            menu,
            "&Type In Real Dice",
            lambda: session.use_real_dice(real.isChecked()),
            [],
            undecided,
        )
        real.setCheckable(True)
        menu.aboutToShow.connect(lambda: real.setChecked(session.game.conduct.typed_dice))
        self._add(menu, "&Edit the Position", window.edit_game, [], undecided)
        self._add(menu, "&Notes", partial(show_notes, window.sheets, window.session), [], noted)
        self._add(
            menu,
            "&Concede…",
            partial(offer_to_concede, window.sheets, window.session),
            [],
            undecided,
        )

        menu = bar.addMenu("&Help")
        window.table.toasts.look_up = rules = partial(_rulebook, window)
        self._add(menu, "&Rules of the Game", rules, [Key.HelpContents, "F1"])
        self._add(menu, "&Guided First Turn", partial(begin_guide, window), [])
        self._add(menu, "&How to Play", partial(show_controls, window.sheets), [])
        self._add_keys(menu, window)
        about = self._add(menu, "&About Bridgehead", partial(show_about, window.sheets), [])
        about.setMenuRole(QAction.MenuRole.AboutRole)
