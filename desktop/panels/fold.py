"""A link that unfolds more text, which is made only when it is first wanted."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.panels.widgets import Button, Part, box, column, row


def link(text: str, pressed: Callable[[], object], size: int = 14) -> Button:
    button = Button(text, pressed, "quiet", repeats=True)
    button.setFont(theme.font(size))
    return button


class Fold(QWidget):
    def __init__(
        self, title: str, parts: Callable[[], Sequence[Part]], *beside: Part, strong: bool = False
    ) -> None:
        super().__init__()
        self._title, self._parts = title.replace("&", "&&"), parts
        self._body: QWidget | None = None
        self.link = link(title, lambda: self.set_open(not self._open), 16 if strong else 14)
        ink = f"color: {theme.TEXT};" if strong else ""
        self.link.setStyleSheet(f"padding: 1px 2px; {ink}")
        self._layout = column(row(self.link, None, *beside), gap=2)
        self.setLayout(self._layout)
        self.set_open(False)

    def set_open(self, opened: bool) -> None:
        self._open = opened
        self.link.setText(f"{'−' if opened else '›'}  {self._title}")
        if opened and not self._body:
            self._body = box(column(*self._parts(), gap=3), across=14, down=2)
            self._layout.addWidget(self._body)
        if self._body:
            self._body.setVisible(opened)
