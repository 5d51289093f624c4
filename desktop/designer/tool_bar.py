"""The designer's top bar: the tools, what the one in hand does, and the files."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QSizePolicy

from desktop import theme
from desktop.board.sprites import icon_pixmap
from desktop.designer.tools import ERASE, PAINT, SELECT, SHORTCUTS, STAMP, Kit
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    column,
    heading,
    label,
    note,
    pixel_ratio,
    row,
)
from desktop.table import ZOOM

HEIGHT = 54
GLYPHS = {SELECT: "select", STAMP: "plus", PAINT: "brush", ERASE: "eraser"}


class ToolBar(Frame):
    def __init__(self, kit: Kit, buttons: list[Button]) -> None:
        super().__init__("tools")
        self._kit, stack, view = kit, kit.draft.stack, kit.view
        self._name = label("", 17, weight=600, wrap=False)
        self._name.setFixedWidth(156)
        caption = heading("Editing the game" if kit.draft.game else "Set-up designer", theme.GOLD)
        self._tools: dict[str, Button] = {}
        for tool, glyph in GLYPHS.items():
            button = self._tools[tool] = Button(tool, partial(kit.take, tool), "segment", glyph)
            button.setCheckable(True)
            button.setMinimumWidth(76)
            button.setToolTip(f"{tool} ({SHORTCUTS[tool]})")
        self._undo = _glyph("Undo", stack.undo, "undo")
        self._redo = _glyph("Redo", stack.redo, "redo")
        zoom = [
            _glyph("Zoom out", partial(view.zoom_by, 1 / ZOOM), "minus"),
            _glyph("Zoom in", partial(view.zoom_by, ZOOM), "plus"),
            Button("World", view.fit_world, "quiet"),
        ]
        self._hint = note("")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        title = column(None, caption, self._name, None, gap=0)
        left: list[Part] = [10, title, 2, *self._tools.values(), 6, self._undo, self._redo, 8]
        self.setLayout(row(*left, self._hint, 6, *zoom, 10, *buttons, 8, gap=4, grow=len(left)))
        self.setFixedHeight(theme.px(HEIGHT))
        kit.draft.rested.connect(self._follow)

    def set_hint(self, hint: str) -> None:
        self._hint.setText(hint)
        self._hint.setToolTip(hint)
        for tool, button in self._tools.items():
            button.setChecked(tool == self._kit.tool)

    def _follow(self) -> None:
        draft, metrics = self._kit.draft, self._name.fontMetrics()
        mark = " •" * draft.unsaved
        room = self._name.width() - metrics.horizontalAdvance(mark)
        self._name.setText(metrics.elidedText(draft.name, Qt.TextElideMode.ElideRight, room) + mark)
        self._undo.setEnabled(draft.stack.canUndo())
        self._redo.setEnabled(draft.stack.canRedo())
        self._undo.setToolTip(f"Undo: {draft.stack.undoText()}".strip(": "))
        self._redo.setToolTip(f"Redo: {draft.stack.redoText()}".strip(": "))


def _glyph(name: str, pressed: Callable[[], object], glyph: str) -> Button:
    button = Button("", pressed, "quiet", glyph, repeats=True)
    icon = QIcon(icon_pixmap(glyph, theme.TEXT, 16, pixel_ratio()))
    icon.addPixmap(icon_pixmap(glyph, theme.LINE, 16, pixel_ratio()), QIcon.Mode.Disabled)
    button.setIcon(icon)
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.setFixedSize(30, 32)
    return button
