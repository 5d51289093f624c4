"""The design being worked on, with its undo stack and its selection."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from rules.design import review
from rules.design.game_edits import edit_of, edit_problems
from rules.engine.actions import Refused
from rules.engine.edits import lay_on
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.table import Table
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


class Draft(QObject):
    changed = Signal()
    stepped = Signal()  # what can be undone, or is unsaved, has changed
    selected = Signal()
    rested = Signal()  # a moment after the last of those
    refused = Signal(str)
    done = Signal(str)  # news of an edit that is easy to miss

    def __init__(self, design: Design, path: Path | None = None, game: Game | None = None) -> None:
        """With a `game`, this is an edit of it in progress."""
        super().__init__()
        self.design, self.path, self.game = design, path, game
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

    def problems(self) -> list[review.Problem]:
        if self.game:
            return edit_problems(self.game, self.design)
        return review.problems(self.design, self.pos)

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

    def take(self, design: Design) -> None:
        self.design, self._pos, self._in_play = design, None, None
        self.changed.emit()
        self.rest.start()

    def hold_panels(self, held: bool) -> None:
        """A stroke has the frames to itself."""
        self.rest.blockSignals(held)
        self.rest.start()

    def saved_as(self, path: Path) -> None:
        """An edit of a game is at risk until it is applied, whatever copies are made of it."""
        self.path = path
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
