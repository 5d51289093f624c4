"""The menus that take the game's place while designing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from desktop.designer.designer import Designer
from desktop.designer.tools import BORDERS, CANAL, MERGE, SHORTCUTS, SPLIT
from desktop.menus import Key, MenuEntries
from desktop.panels.help import show_about
from desktop.table import ZOOM

if TYPE_CHECKING:
    from desktop.designer.studio import Studio

BOARD_ENTRIES = {
    SPLIT: "&Split a Space",
    MERGE: "&Merge Two Spaces",
    BORDERS: "Add or Remove &Borders",
    CANAL: "Add a Ca&nal",
}


class DesignMenus(MenuEntries):
    def __init__(self, studio: Studio, designer: Designer) -> None:
        super().__init__()
        window, draft, view = studio.window, designer.draft, designer.view
        stack, commands, self._view = draft.stack, designer.kit.commands, view
        self.menus = [QMenu(title, designer) for title in ("&File", "&Edit", "&View", "&Help")]
        files, edit, look, help = self.menus

        def selected() -> bool:
            return bool(draft.selection)

        self._add(files, "&New Set-up…", studio.offer_starts, [Key.New])
        self._add(files, "&Open in the Designer…", studio.choose_and_open, [Key.Open])
        files.addSeparator()
        self._add(files, "&Save", partial(studio.save, designer), [Key.Save])
        save_as = partial(studio.save_as, designer)
        self._add(files, "Save &As…", save_as, [Key.SaveAs, "Ctrl+Shift+S"])
        self._add(files, "&Export a Snapshot…", designer.snapshot, ["Ctrl+E"])
        self._add(files, "&Balance Study…", designer.study, [])
        files.addSeparator()
        finish = "A&pply to the Game" if draft.game else "&Play from Here"
        self._add(files, finish, designer.finish, ["F5"])
        self._add(files, "&Close the Designer", designer.close_wanted.emit, [Key.Close])
        quit = self._add(files, "&Quit", window.close, [Key.Quit, "Ctrl+Q"])
        quit.setMenuRole(QAction.MenuRole.QuitRole)

        self._add(edit, "&Undo", stack.undo, [Key.Undo], stack.canUndo)
        self._add(edit, "&Redo", stack.redo, [Key.Redo, "Ctrl+Y"], stack.canRedo)
        edit.addSeparator()
        self._popup = QMenu(designer)
        self._popup.addActions(
            [
                self._add(edit, "Cu&t", commands.cut, [Key.Cut], selected),
                self._add(edit, "&Copy", commands.copy, [Key.Copy], selected),
                self._add(edit, "&Paste", designer.paste, [Key.Paste]),
                # The key is the board's own, so that it does nothing under a card.
                self._add(edit, "&Delete\tDel", commands.delete, [], selected),
            ]
        )
        self._add(
            edit, "Select &All", lambda: draft.select(draft.design.board.spaces), [Key.SelectAll]
        )
        if not draft.game:
            edit.addSeparator()
            for tool, text in BOARD_ENTRIES.items():
                self._add(edit, f"{text}\t{SHORTCUTS[tool]}", partial(designer.kit.take, tool), [])
        edit.addSeparator()
        self._add(edit, "Paste a &List…", designer.paste_list, [])
        self._add(edit, "Copy as a L&ist", designer.copy_list, ["Ctrl+Shift+C"])

        self._add(look, "Zoom &In", partial(view.zoom_by, ZOOM), [Key.ZoomIn, "Ctrl+="])
        self._add(look, "Zoom &Out", partial(view.zoom_by, 1 / ZOOM), [Key.ZoomOut])
        self._add(look, "&Whole World", view.fit_world, ["Ctrl+0"])
        self._add(look, "&Full Screen", window.toggle_full_screen, [Key.FullScreen, "F11"])
        self._add_settings(look, window)
        self._add_keys(help, window)
        about = self._add(help, "&About Bridgehead", partial(show_about, window.sheets), [])
        about.setMenuRole(QAction.MenuRole.AboutRole)

        draft.stepped.connect(self.refresh)
        draft.selected.connect(self.refresh)
        designer.kit.menu_wanted.connect(self._pop_up)
        self.refresh()

    def _pop_up(self, pos: QPointF) -> None:
        self._popup.popup(self._view.viewport().mapToGlobal(pos.toPoint()))
