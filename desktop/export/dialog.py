"""The export dialog: a preview beside its controls. It takes any game, a design's too."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import cast
from weakref import WeakKeyDictionary

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from desktop import theme
from desktop.background import Background
from desktop.board.view import BoardView
from desktop.export import moments
from desktop.export.form import Form
from desktop.export.options import Area, Options
from desktop.export.preview import KEYS, Preview
from desktop.export.sizes import MAX_HEIGHT, SUFFIXES
from desktop.export.snapshot import draw_for, image_of
from desktop.file_chooser import FileChooser
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Button, Scroller, column, label, note, row
from rules.engine.game import Game
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.writing import write_atomically

LARGEST = QSize(1640, 940)
CONTROLS = 340  # their width
FAILED = "The picture was not exported"


def show_snapshots(
    parent: QWidget, game: Game, view: BoardView | None = None, moment: int | None = None
) -> "SnapshotDialog":
    """`moment` is the one of the game's timeline to begin with, if not the present."""
    seen = cast(Area, view.camera.window.getRect()) if view else None
    dialog = SnapshotDialog(parent, game, seen, moment)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


@dataclass
class _Last:
    """What a window's last export chose, since players export turn after turn."""

    options: Options | None = None
    folder: Path = field(default_factory=Path)


_lasts: WeakKeyDictionary[QWidget, _Last] = WeakKeyDictionary()


class SnapshotDialog(QDialog):
    def __init__(self, parent: QWidget, game: Game, view: Area | None, moment: int | None) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Export")
        self.resize((parent.window().size() - QSize(60, 50)).boundedTo(LARGEST))
        self._game = game.copy()
        self._sheets, self._chooser = Sheets(self), FileChooser(self)
        self._background = Background(self, self._sheets)
        self._last = _lasts.setdefault(parent.window(), _Last())
        self.form = Form(self._game, view, moment, self._last.options)
        self.preview = Preview(self._game)
        self._index = 0
        self._hint, self._facts = note(""), note("", wrap=False)
        self._status = label("", 15, theme.GOLD, 600)
        self._back = Button("Back", partial(self._turn, -1), repeats=True)
        self._next = Button("Next", partial(self._turn, 1), repeats=True)
        for button, name in ((self._back, "Previous page"), (self._next, "Next page")):
            button.setAccessibleName(name)
            button.setFixedSize(theme.px(58), 34)
        self._copy = Button("Copy", self._copy_picture)
        self._copy.setToolTip("Copy the picture to the clipboard")
        self._save = Button("Export…", self._choose_file, "primary")
        close = Button("Close", self.reject)
        for button in (close, self._copy, self._save):
            button.setMinimumHeight(44)
        for button in self.findChildren(Button):
            button.setAutoDefault(False)
        controls = Scroller()
        controls.put(self.form)
        controls.setFixedWidth(theme.px(CONTROLS))
        below = row(self._hint, self._status, self._back, self._facts, self._next, grow=0)
        self._status.setWordWrap(False)
        self._hint.setMinimumHeight(44)
        buttons = row(close, self._copy, self._save)
        for index, share in enumerate((1, 1, 2)):
            buttons.setStretch(index, share)
        side = column(titled("Export", "picture"), controls, buttons, gap=12)
        self.setLayout(layout := row(column(self.preview, below, gap=12), side, gap=20, grow=0))
        layout.setContentsMargins(16, 16, 20, 16)
        self.form.changed.connect(self._refresh)
        self.preview.drawn.connect(self._describe)
        self.preview.dragged.connect(self.form.set_region)
        self._save.setFocus()  # on the first segment, the ring would pass for a choice

    @property
    def busy(self) -> bool:
        return self.preview.busy or self._background.busy

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def done(self, result: int) -> None:
        self.preview.stop()
        self._background.close()
        super().done(result)

    def _turn(self, step: int) -> None:
        self._index += step
        self._refresh()

    def _refresh(self) -> None:
        options, proof = self.form.options, self.preview.proof
        if proof and proof.request.options.subject != options.subject:
            self._index = 0
        self._status.clear()
        self._copy.setEnabled(not options.is_book)
        self.preview.show_page(options, self._index)
        self._describe()

    def _describe(self) -> None:
        if not (proof := self.preview.proof):
            return
        options, page = proof.request.options, proof.page
        self._index = min(self._index, proof.pages - 1)
        for button, enabled in (
            (self._back, self._index),
            (self._next, proof.pages - 1 - self._index),
        ):
            button.setVisible(proof.pages > 1)
            button.setEnabled(bool(enabled))
        printed = options.format == "PDF" and options.paper
        size = f"{options.width} × {page.height_at(options.width)} pixels"
        if proof.pages > 1:
            size = f"Page {self._index + 1} of {proof.pages}"
        elif printed:
            size = f"One page, {options.paper}"
        self._facts.setText(size)
        hint = "Drag on the map to choose a region."
        if not printed and options.width > page.widest():
            hint = f"The limit is {MAX_HEIGHT} pixels high: choose a width up to {page.widest()}."
        elif not page.still:
            hint = "Print a sheet for each player, to lay out a physical board."
        elif self.form.wants_region:
            hint = f"Now drag across the part that you want. {KEYS}"
        elif options.area and options.area == self.form.region:
            hint = "Drag again to go closer, or press Region to start over."
        self._hint.setText(hint)

    def _copy_picture(self) -> None:
        def copy(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._last.options = self.form.options
            self._status.setText("Copied to the clipboard")

        draw = partial(image_of, self._game, self.form.options)
        self._background.run("Drawing", "The picture was not copied", draw, copy)

    def _choose_file(self) -> None:
        options = self.form.options
        suffixes = [suffix for suffix, name in SUFFIXES.items() if name == options.format]
        kind = f"{options.format} files ({' '.join(f'*{suffix}' for suffix in suffixes)})"
        name = self._last.folder / (self._file_name(options) + suffixes[0])
        self._chooser.ask("Export", [kind], self.export, str(name))

    def _file_name(self, options: Options) -> str:
        """It begins with the title, so that one game's pictures don't replace another's."""
        _, turn = moments.place(Timeline(self._game), options.moment)
        what = {
            "game": "whole-game",
            "sheets": f"set-up-{options.power or 'sheets'}",
            "board": f"round-{turn.round}-{'-'.join(turn.powers)}",
        }[options.subject]
        return "-".join([*re.findall(r"\w+", options.title.lower()[:50]), what])

    def export(self, path: Path) -> None:
        """A name that ends as another format's does gets that format."""

        def write(data: bytes) -> None:
            write_atomically(path, data)
            self._last.options, self._last.folder = options, path.parent
            self._status.setText(f"Exported {path.name[:50]}")

        try:
            options = self.form.options.for_file(path)
        except FileProblem as problem:
            self._sheets.tell(FAILED, str(problem))
        else:
            draw = partial(draw_for, path, self._game, options, self._background.report)
            self._background.run(f"Drawing the {options.format} file", FAILED, draw, write)
