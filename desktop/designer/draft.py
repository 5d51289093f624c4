"""The design being worked on, with its undo stack and its selection."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from desktop.controller.errands import Errands
from maps.drawn import prepare
from rules.design import review
from rules.design.game_edits import edit_of, edit_problems
from rules.engine.actions import Refused
from rules.engine.edits import lay_on
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.table import Table
from rules.files.boards.folder import FACTS, SHAPES
from rules.files.setups import Design

Change = Callable[[Design], Design]

REST = 60  # milliseconds: the board shows an edit at once, and the panels follow


class _Step(QUndoCommand):
    def __init__(self, draft: "Draft", text: str, after: Design, run: Hashable) -> None:
        super().__init__(text)
        self._draft, self._before, self._after, self._run = draft, draft.design, after, run

    def id(self) -> int:
        return -1 if self._run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._run != self._run:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._draft.take(self._after)

    def undo(self) -> None:
        self._draft.take(self._before)


def _written(path: Path | None, board: Path | None) -> set[tuple[Path, int, int]]:
    """Each file that a save could replace, with when it was written, and how much."""
    stamps = set()
    for file in filter(None, (path, board and board / FACTS, board and board / SHAPES)):
        with suppress(OSError):
            stamps.add((file, (found := file.stat()).st_mtime_ns, found.st_size))
    return stamps


class Draft(QObject):
    changed = Signal()
    stepped = Signal()  # what can be undone, or is unsaved, has changed
    selected = Signal()
    rested = Signal()  # a moment after the last of those
    refused = Signal(str)
    done = Signal(str)  # news of an edit that is easy to miss
    redrawn = Signal(object)  # an edit of the board has ended; with the design before it, if made

    def __init__(self, design: Design, path: Path | None = None, game: Game | None = None) -> None:
        """With a `game`, this is an edit of it in progress."""
        super().__init__()
        self.design, self.path, self.game = design, path, game
        self.folder = design.folder  # where its own board is kept; undo never changes that
        self._written = _written(path, self.folder)
        self.errands = Errands(self)
        self.flaws: list[review.Problem] = []  # of the board's shapes
        self._redraws: list[tuple[str, Change]] = []
        self.stack = QUndoStack(self)
        self.selection: tuple[str, ...] = ()
        self._pos: Position | None = None
        self._in_play: Position | None = None
        self.rest = QTimer(self, singleShot=True, interval=REST)
        self.rest.timeout.connect(self.rested)
        self.stack.indexChanged.connect(self.stepped)

    @property
    def pos(self) -> Position:
        self._pos = self._pos or review.position(self.design)
        return self._pos

    @property
    def in_play(self) -> Position:
        """With what the rules remember: of the game so far, or as they begin one."""
        if not self._in_play:
            if self.game:
                table = Table(self.game.position)
                lay_on(table, edit_of(self.game, self.design))
            else:
                table = Table(self.pos)
                for rule in table.rules.answering[Rule.set_up]:
                    rule.set_up(table)
            self._in_play = Position(table.rules, table.state)
        return self._in_play

    @property
    def name(self) -> str:
        return self.design.title or (self.path.stem if self.path else "Untitled set-up")

    @property
    def unsaved(self) -> bool:
        return not self.stack.isClean()

    @property
    def changed_elsewhere(self) -> bool:
        """Its file or its board's, since it was opened or saved here."""
        return bool(self.path and _written(self.path, self.folder) - self._written)

    def problems(self) -> list[review.Problem]:
        if self.game:
            return edit_problems(self.game, self.design)
        spaces = {None, *self.design.board.spaces}
        flaws = (flaw for flaw in self.flaws if flaw.space in spaces)
        return [*review.problems(self.design, self.pos), *flaws]

    def change(self, text: str, edit: Change, run: Hashable = None) -> None:
        """One step to undo. Changes in a row with an equal `run` make one step together."""
        try:
            after = edit(self.design)
        except Refused as refusal:
            self.refused.emit(refusal.reason)
        else:
            if after != self.design:
                self.stack.push(_Step(self, text, after, run))
        self.rest.start()  # a field whose change came to nothing goes back too

    @property
    def redrawing(self) -> bool:
        return bool(self._redraws)

    def redraw(self, text: str, edit: Change) -> None:
        """A change of the board itself, worked out on another thread. Several keep their order."""
        self._redraws.append((text, edit))
        if not self._redraws[1:]:
            self._redraw_next()

    def _redraw_next(self) -> None:
        (text, edit), before = self._redraws[0], self.design

        def work() -> Design | Refused:
            try:
                after = edit(before)
            except Refused as refusal:
                return refusal
            prepare(after.rules.board)
            return after

        def done(after: Design | Refused) -> None:
            if self.design is before:  # or else it is worked out again, on the design as it is now
                del self._redraws[0]
                if isinstance(after, Refused):
                    self.refused.emit(after.reason)
                else:
                    self.change(text, lambda _: after)
                self.redrawn.emit(None if self.design is before else before)
                self.rest.start()
            if self._redraws:
                self._redraw_next()

        self.errands.run(work, done, self._redraws.clear)

    def take(self, design: Design) -> None:
        self.design, self._pos, self._in_play = design, None, None
        chosen, spaces = self.selection, design.board.spaces
        self.selection = tuple(space for space in chosen if space in spaces)
        self.changed.emit()
        if self.selection != chosen:
            self.selected.emit()
        self.rest.start()

    def hold_panels(self, held: bool) -> None:
        """A stroke has the frames to itself."""
        self.rest.blockSignals(held)
        self.rest.start()

    def saved_as(self, path: Path) -> None:
        """An edit of a game is at risk until it is applied, whatever copies are made of it."""
        self.path, self._written = path, _written(path, self.folder)
        if not self.game:
            self.stack.setClean()
        self.stepped.emit()
        self.rest.start()

    def select(self, spaces: Iterable[str]) -> None:
        self.selection = tuple(dict.fromkeys(spaces))
        self.selected.emit()
        self.rest.start()

    def with_selection(self, space: str) -> tuple[str, ...]:
        """What is done to one selected space is done to them all."""
        return self.selection if space in self.selection else (space,)
