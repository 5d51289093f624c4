"""The side panel: it shows one page, with the main button always in the same place."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.controller.session import Session
from desktop.panels.body import Body
from desktop.panels.focus import announce, go_to, keeping_focus, stops
from desktop.panels.page import Page
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    Scroller,
    box,
    column,
    discard,
    heading,
    label,
    row,
)
from rules.engine.state import COMBAT

MARGIN = 14
GAPS = 36  # between the head, the body and the foot, and around them
LEAST_BODY = 4
INSET = 2 * MARGIN + 36  # from the panel's width to that of a list in a card


def _height(widget: QWidget | None, width: int) -> int:
    if not widget:
        return 0
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )


class LongList(Scroller):
    """A pinned list. It scrolls in `least` pixels, or in as many more as the page leaves free."""

    def __init__(self, parts: list[Part], least: int) -> None:
        super().__init__()
        self.least = least
        self.put(box(column(*parts, None, gap=5)))
        self.setFixedHeight(least)


class SidePanel(Frame):
    left = Signal()  # by the keyboard

    def __init__(self, session: Session) -> None:
        super().__init__("side", "Side panel")
        self.primary: Button | None = None
        self._session = session
        self._caption, self._title = heading(""), label("", 25, weight=500)
        self._caption.setMinimumWidth(1)
        self._aside = label("", 12, theme.FAINT, wrap=False)
        self._body, self._foot = Body(MARGIN), QWidget()
        self.kept = self._body.kept
        self._body.setMinimumHeight(LEAST_BODY)
        self._tabs = QWidget()
        self._heading = column(
            self._tabs, self._caption, row(self._title, self._aside, grow=0), gap=0
        )
        self._head = head = box(self._heading, across=MARGIN)
        self._layout = column(12, head, self._body, self._foot, 4, gap=6)
        self._layout.setStretch(2, 1)
        self.setLayout(self._layout)

    def show_page(self, page: Page) -> None:
        before = self._caption.text()
        with keeping_focus(self, self._lost_focus):
            self.primary = page.primary
            self._fill(page)
        if self._caption.text() != before:
            announce(self, f"{page.caption}. {page.title}")

    def _usual(self) -> Button | None:
        """The answer that most players give to the open question, or else the way on."""
        usual = (b for b in self._foot.findChildren(Button) if b.property("usual"))
        return next(usual, self.primary)

    def _lost_focus(self) -> None:
        """The control that had the keyboard is gone: battles go on here, the rest on the map."""
        state = self._session.pos.state
        if (state.decision or state.phase == COMBAT) and (usual := self._usual()):
            usual.setFocus()
        else:
            self.left.emit()

    def take_keyboard(self) -> None:
        asking = self._session.pos.state.decision
        if controls := stops(self._foot if asking else self._body) or stops(self):
            go_to(controls[0])

    def go_on(self) -> None:
        if self.isVisible() and (usual := self._usual()):
            usual.click()

    def _fill(self, page: Page) -> None:
        same = self._caption.text() == page.caption.upper()
        self._caption.setText(page.caption.upper())
        self._title.setText(page.title)
        self._aside.setText(page.aside)
        self._aside.setHidden(not page.aside)
        tabs = box(column(*page.tabs, 8, gap=0))
        self._heading.replaceWidget(self._tabs, tabs)
        discard(self._tabs, self)
        self._tabs = tabs
        tabs.setVisible(bool(page.tabs))
        self._body.lay(page.body, keep_place=same)
        buttons = page.buttons or [*self._undo_buttons(), *page.aids]
        parts: list[Part] = [*page.pinned, row(*buttons, gap=6)]
        foot = box(column(*parts, *filter(None, [page.primary])), across=MARGIN, down=2)
        self._layout.replaceWidget(self._foot, foot)
        discard(self._foot, self)
        self._foot = foot
        foot.show()
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        if not (lists := self._foot.findChildren(LongList)):
            return
        width = self.width()
        body = min(_height(self._body.widget(), width), self.height() // 2)
        foot = _height(self._foot, width) - sum(each.height() - each.least for each in lists)
        free = self.height() - _height(self._head, width) - max(body, LEAST_BODY) - foot - GAPS
        for each in lists:
            wanted = _height(each.widget(), width - INSET) + 2
            height = min(wanted, each.least + max(free, 0))
            free -= height - each.least
            each.setFixedHeight(height)

    def scroll_to_top(self) -> None:
        self._body.verticalScrollBar().setValue(0)

    def _undo_buttons(self) -> list[Button]:
        session = self._session
        undo, redo = (
            Button("Undo", session.undo, "", "undo", repeats=True),
            Button("Redo", session.redo, "", "redo", repeats=True),
        )
        undo.setEnabled(session.game.can_undo)
        redo.setEnabled(session.game.can_redo)
        if session.game.history and not session.game.can_undo:
            undo.setToolTip("A roll of the dice can't be undone.")
        return [undo, redo]
