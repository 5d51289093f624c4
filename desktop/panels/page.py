"""What the side panel shows in one phase, and the plain pieces of such a page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.board.sprites import counter_pixmap
from desktop.panels.widgets import (
    ENTER,
    Button,
    Frame,
    Part,
    heading,
    picture,
    pixel_ratio,
)

COUNTER_COLUMN = 62
BUTTON_TEXT = 222


@dataclass
class Page:
    caption: str
    title: str
    body: list[Part] = field(default_factory=list)  # scrolls
    pinned: list[Part] = field(default_factory=list)  # always in view, under the body
    buttons: list[Button] = field(default_factory=list)  # in place of Undo and Redo
    primary: Button | None = None
    aside: str = ""  # small print beside the title
    tabs: list[Part] = field(default_factory=list)  # always in view, over the body
    aids: list[Button] = field(default_factory=list)  # beside Undo and Redo


class Clickable(Frame):
    def __init__(self, layout: QLayout, name: str, pressed: Callable[[], object]) -> None:
        super().__init__("card", name)
        layout.setContentsMargins(10, 7, 6, 7)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pressed = pressed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self._pressed()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed()


def counter_icon(counter: Counter, height: int = 24) -> QWidget:
    """In a column of one width, so that the names beside them line up."""
    made = picture(counter_pixmap(counter, height, pixel_ratio()))
    made.setFixedWidth(max(made.width(), COUNTER_COLUMN if counter.count else 50))
    return made


def _on_lines(text: str) -> str:
    """A button's text, broken so that the narrowest panel shows it all."""
    metrics, lines = QFontMetrics(theme.font(15, 600)), list[str]()
    for word in text.split():
        if lines and metrics.horizontalAdvance(f"{lines[-1]} {word}") <= theme.px(BUTTON_TEXT):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)


def long_button(text: str, pressed: Callable[[], object], look: str, glyph: str = "") -> Button:
    """For words that a rule supplies, which may be many."""
    button = Button(_on_lines(text), pressed, look, glyph)
    button.setAccessibleName(text)
    button.setMinimumWidth(1)
    return button


def section(title: str, parts: Sequence[Part]) -> list[Part]:
    return [6, heading(title), *parts] if parts else []
