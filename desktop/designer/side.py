"""The designer's side panel: tabs, a page, the problems, and the main button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout

from desktop.designer.pages.base import Page
from desktop.designer.pages.board import BoardPage
from desktop.designer.pages.house_rules import RulesPage
from desktop.designer.pages.moment import MomentPage
from desktop.designer.pages.notes import NotesPage
from desktop.designer.pages.powers import PowersPage
from desktop.designer.pages.spaces import SpacesPage
from desktop.designer.pages.technologies import TechnologiesPage
from desktop.designer.pages.values import ValuesPage
from desktop.designer.pages.victory import VictoryPage
from desktop.designer.problems import ProblemList
from desktop.designer.tools import BOARD_TOOLS, SELECT, Kit
from desktop.panels.widgets import Button, Frame, box, column, divider

ACROSS = 5
MARGIN = 14


class Side(Frame):
    def __init__(self, kit: Kit, main: Button, pick_rules: Callable[[], None]) -> None:
        super().__init__("side")
        self._kit, self._draft = kit, kit.draft
        self._board = BoardPage(kit)
        self._spaces, self._victory, rules = SpacesPage(kit), VictoryPage(kit), RulesPage(kit)
        rules.picker_wanted.connect(pick_rules)
        pages = [self._spaces, PowersPage(kit), TechnologiesPage(kit), MomentPage(kit)]
        pages += [ValuesPage(kit), self._victory, rules, NotesPage(kit), self._board]
        grid = QGridLayout()
        grid.setSpacing(4)
        self._tabs: dict[Page, Button] = {}
        for index, page in enumerate(p for p in pages if p.in_play or not kit.draft.game):
            tab = self._tabs[page] = Button(page.title, partial(self._open, page), "segment")
            tab.setCheckable(True)
            grid.addWidget(tab, *divmod(index, ACROSS), 1, 1 + (page is self._board))
        self.problems = ProblemList(kit)
        foot = box(column(self.problems, main), across=MARGIN)
        layout = column(10, box(grid, across=MARGIN), 2, *self._tabs, divider(), foot, 4)
        for page in self._tabs:
            layout.setStretchFactor(page, 1)
        self.setLayout(layout)
        self._open(self._spaces)
        kit.draft.rested.connect(self._follow)
        kit.draft.selected.connect(self._show_selection)
        kit.changed.connect(self._show_tool)

    def _open(self, page: Page) -> None:
        self._page = page
        for each, tab in self._tabs.items():
            tab.setChecked(each is page)
            each.setVisible(each is page)
        page.follow()
        self._board.layer.show(page is self._board)
        if page is not self._board and self._kit.tool in BOARD_TOOLS:
            self._kit.take(SELECT)

    def _show_tool(self) -> None:
        if self._kit.tool in BOARD_TOOLS and self._page is not self._board:
            self._open(self._board)

    def _follow(self) -> None:
        self._page.follow()

    def _show_selection(self) -> None:
        """Two other pages have their own use for a selection."""
        if self._draft.selection and self._page not in (self._spaces, self._victory, self._board):
            self._open(self._spaces)
