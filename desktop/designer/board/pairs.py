"""The tools that work on two spaces: click one and then the other, or drag between them."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from desktop.board.faces import AMBER
from desktop.board.pointer import Pointer
from desktop.designer.board.base import (
    ADDED,
    REMOVED,
    WATER,
    RedrawingTool,
    copies,
    stroke,
    through,
)
from desktop.designer.tools import RIGHT, SELECT, Kit
from maps.editing.facts import canal_between
from maps.topology import Board
from rules.design import redrawing
from rules.files.setups import Design


class PairTool(RedrawingTool):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._first: str | None = None
        self._end: QPointF | None = None  # of the line from it, on the board
        self._ink = AMBER
        self.draft.changed.connect(self._check_first)

    @property
    def board(self) -> Board:
        return self.draft.design.board

    def name(self, space: str) -> str:
        return self.board.spaces[space].name

    def offer(self, first: str, second: str) -> tuple[str, str | None]:
        """What would be done, and the colour of the line: None if it would be refused."""
        raise NotImplementedError

    def work(self, first: str, second: str) -> None:
        raise NotImplementedError

    def _check_first(self) -> None:
        if self._first and self._first not in self.board.spaces:
            self.forget()

    def _begin(self, space: str) -> None:
        self._first = space
        self.draft.select([space])

    def click(self, at: Pointer) -> None:
        if at.button == RIGHT:
            self.cancel()
        elif self._first:
            self.drop(at)
        elif at.space:
            self._begin(at.space)

    def double_click(self, at: Pointer) -> None:
        """The first click has done the work."""

    def start_drag(self, at: Pointer) -> bool:
        if at.space:
            self._begin(at.space)
        return bool(at.space)

    def drag(self, at: Pointer) -> None:
        self.hover(at)

    def hover(self, at: Pointer) -> None:
        if not self._first:
            return
        text, ink = "", AMBER
        if at.space and at.space != self._first:
            text, offered = self.offer(self._first, at.space)
            ink = offered or ""
        self._end = self.view.camera.to_board(at.pos) if at.space else None
        self._ink = ink or REMOVED
        self.view.set_caption(text, at.pos, bad=not ink)
        self.view.viewport().update()

    def drop(self, at: Pointer) -> None:
        first = self._first
        self.forget()
        if first and at.space and at.space != first:
            self.work(first, at.space)

    def cancel(self) -> None:
        self.forget() if self._first else self.kit.take(SELECT)

    def forget(self) -> None:
        self._first = self._end = None
        self.view.set_caption("", None)
        self.view.viewport().update()

    def draw(self, painter: QPainter) -> None:
        if self._first and self._end is not None:
            chart = self.view.chart
            line = through(chart.near(chart.regions[self._first].anchor, self._end), self._end)
            for _ in copies(painter, self.view, line.controlPointRect()):
                stroke(painter, line, self._ink, 3)


class MergeTool(PairTool):
    hint = "Click the space that keeps its name, then the one to join to it."

    def offer(self, first: str, second: str) -> tuple[str, str | None]:
        if self.board.spaces[first].sea != self.board.spaces[second].sea:
            return "Land merges with land, and sea with sea.", None
        kept, gone = redrawing.survivor(self.draft.design, first, second)
        return f"Merge {self.name(gone)} into {self.name(kept)}", AMBER

    def work(self, first: str, second: str) -> None:
        self.draft.select(redrawing.survivor(self.draft.design, first, second)[:1])
        self.draft.redraw("merge two spaces", lambda d: redrawing.merge(d, first, second))

    def finished(self, before: Design | None) -> None:
        old = before.board if before else self.board
        if old.spaces.keys() - self.board.spaces.keys():
            for id in old.canals.keys() - self.board.canals.keys():
                self.draft.done.emit(f"The {old.canals[id].name} has gone with that border.")


class BorderTool(PairTool):
    hint = "Click two spaces, or drag between them, to add their border or take it away."

    def offer(self, first: str, second: str) -> tuple[str, str | None]:
        both = f"{self.name(first)} and {self.name(second)}"
        if canal := canal_between(self.board, first, second):
            return f"Remove the border and the {self.board.canals[canal].name}", REMOVED
        if second in self.board.spaces[first].borders:
            return f"Remove the border between {both}", REMOVED
        return f"Add a border between {both}", ADDED

    def work(self, first: str, second: str) -> None:
        self.kit.commands.set_border(first, second, second not in self.board.spaces[first].borders)


class CanalTool(PairTool):
    hint = "Click the two sea zones that the canal joins. Then choose who controls it."

    def offer(self, first: str, second: str) -> tuple[str, str | None]:
        if not (self.board.spaces[first].sea and self.board.spaces[second].sea):
            return "A canal joins two sea zones.", None
        if canal := canal_between(self.board, first, second):
            return f"The {self.board.canals[canal].name} joins them already.", None
        return f"Add a canal from {self.name(first)} to {self.name(second)}", WATER

    def work(self, first: str, second: str) -> None:
        self.draft.redraw("add a canal", lambda d: redrawing.add_canal(d, first, second))
