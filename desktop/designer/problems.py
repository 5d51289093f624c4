"""The live list of a design's problems. A click goes to the space."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.designer.tools import Kit
from desktop.panels.page import Clickable
from desktop.panels.widgets import (
    Scroller,
    box,
    column,
    discard,
    heading,
    icon,
    label,
    note,
    row,
)
from rules.design.review import Problem
from rules.engine.words import counted

MOST_SHOWN = 20
TALLEST = 132


class ProblemList(QWidget):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self._kit = kit
        self._found: list[Problem] | None = None
        self._head, self._list = heading(""), Scroller()
        self._cards: dict[Problem, QWidget] = {}
        self._more = note("")
        self._stack = column(self._more, None, gap=4)
        self._list.put(box(self._stack))
        self.setLayout(column(self._head, self._list))
        kit.draft.rested.connect(self._follow)

    def _follow(self) -> None:
        found = self._kit.draft.problems()
        if found == self._found:
            return
        self._found = found
        self._kit.sketch.warn_of(problem.space for problem in found if problem.space)
        blocking = sum(problem.blocks for problem in found)
        counts = ((blocking, "problem"), (len(found) - blocking, "warning"))
        self._head.setText(
            (", ".join(counted(*each) for each in counts if each[0]) or "No problems").upper()
        )
        self._head.setPalette(heading("", theme.DANGER if blocking else theme.MUTED).palette())
        self._show_cards(found[:MOST_SHOWN])
        self._more.setText(f"And {len(found) - MOST_SHOWN} more.")
        self._more.setVisible(len(found) > MOST_SHOWN)
        self._fit()
        self._list.setVisible(bool(found))

    def _fit(self) -> None:
        self._list.setFixedHeight(min(self._stack.heightForWidth(self.width()) + 2, TALLEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A design may open with problems, before the list has its width."""
        self._fit()

    def _show_cards(self, problems: list[Problem]) -> None:
        """Cards are slow to make, and an edit changes few of them."""
        for gone in self._cards.keys() - problems:
            self._stack.removeWidget(card := self._cards.pop(gone))
            discard(card, self)
        for index, problem in enumerate(dict.fromkeys(problems)):
            if problem not in self._cards:
                self._cards[problem] = self._card(problem)
            if self._stack.indexOf(card := self._cards[problem]) != index:
                self._stack.removeWidget(card)
                self._stack.insertWidget(index, card)
                card.show()

    def _card(self, problem: Problem) -> QWidget:
        sign = icon("warning", theme.DANGER if problem.blocks else theme.GOLD)
        parts = row(sign, label(problem.text, 14), grow=1)
        return Clickable(parts, f"Problem: {problem.text}", partial(self.go_to, problem))

    def go_to(self, problem: Problem) -> None:
        if problem.at:
            self._kit.draft.select([problem.space] if problem.space else [])
            self._kit.view.point_out(QPointF(*problem.at))
        elif problem.space:
            board = self._kit.draft.design.board
            self._kit.draft.select([problem.space])
            self._kit.view.zoom_to([problem.space, *board.spaces[problem.space].borders])
            self._kit.view.reveal([problem.space], animate=False)
