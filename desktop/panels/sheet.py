"""Cards laid over the whole window: questions, messages and the victory screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QApplication, QLabel, QWidget

from desktop import theme
from desktop.panels.focus import tab_round
from desktop.panels.widgets import Button, Part, Scroller, box, column, icon, label, row

AROUND = 150  # the height of a card's buttons and margins
SCROLL: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: QAbstractSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Down: QAbstractSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class Sheet(QWidget):
    def __init__(self, parent: QWidget, body: Sequence[Part], buttons: list[Part], width: int):
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._body, self._scroller = box(column(*body, gap=10), across=26), Scroller()
        self._scroller.put(self._body)
        self._width = width = min(theme.px(width), parent.width() - 24)
        card = box(column(self._scroller, box(row(*buttons), across=26), gap=20), "sheet", 0, 22)
        card.setFixedWidth(width)
        self.setLayout(column(None, row(None, card, None), None))
        self._host = parent
        titles = (each.text() for each in self._body.findChildren(QLabel))
        self.setAccessibleName(next(filter(None, titles), "Card"))
        parent.installEventFilter(self)
        self._body.installEventFilter(self)
        self._cover(parent)
        self.show()
        self.setFocus()

    def _cover(self, parent: QWidget) -> None:
        self.setGeometry(parent.rect())
        wanted = max(
            self._body.heightForWidth(self._width - 2), self._body.minimumSizeHint().height()
        )
        self._scroller.setFixedHeight(min(wanted + 2, parent.height() - AROUND))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The card follows the window's size, and grows when its text unfolds."""
        change = QEvent.Type.LayoutRequest if watched is self._body else QEvent.Type.Resize
        if event.type() == change:
            self._cover(self._host)
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays on the card: what lies under it is out of reach."""
        return tab_round(self, forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.VEIL))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            focused = QApplication.focusWidget()
            (focused if isinstance(focused, Button) else self.findChildren(Button)[-1]).click()
        elif event.key() in SCROLL:
            self._scroller.verticalScrollBar().triggerAction(SCROLL[event.key()])

    def dismiss(self) -> None:
        if not self.isHidden() and (host := self.parentWidget()):
            self.hide()
            host.setFocus()
            self.deleteLater()


Answer = tuple[str, Callable[[], object] | None]  # a button's text, and what it does


class Sheets:
    """Shows one sheet at a time."""

    def __init__(self, host: QWidget) -> None:
        self._host = host

    def _shown(self) -> list[Sheet]:
        sheets = self._host.findChildren(Sheet, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [sheet for sheet in sheets if not sheet.isHidden()]

    @property
    def open(self) -> bool:
        return bool(self._shown())

    def room(self) -> int:
        """The tallest that a card's body can be without scrolling."""
        return self._host.height() - AROUND - 2

    def showing(self, part: QWidget | None) -> bool:
        """Whether this widget is on the open sheet."""
        return any(part in sheet.findChildren(QWidget) for sheet in self._shown())

    def close(self) -> None:
        for sheet in self._shown():
            sheet.dismiss()

    def show(self, body: Sequence[Part], answers: Sequence[Answer], width: int = 470) -> None:
        """The last answer is the main one."""
        self.close()
        buttons = []
        for answer in answers:
            look = "primary" if answer is answers[-1] else ""
            buttons.append(Button(answer[0], self._closing(answer[1]), look))
        self.lay_over(body, buttons, width)

    def lay_over(self, body: Sequence[Part], buttons: Sequence[Button], width: int) -> Sheet:
        """Any card that is open stays under it."""
        for button in buttons:
            button.setMinimumSize(110, 44)
        return Sheet(self._host, body, [None, *buttons], width)

    def _closing(self, deed: Callable[[], object] | None) -> Callable[[], None]:
        def answer() -> None:
            self.close()
            if deed:
                deed()

        return answer

    def tell(self, title: str, text: str) -> None:
        self.show([titled(title, "warning", theme.DANGER), label(text)], [("OK", None)])

    def confirm(
        self, title: str, lines: Sequence[str], verb: str, deed: Callable[[], object]
    ) -> None:
        body = [titled(title, "warning"), *map(label, lines)]
        self.show(body, [(verb, deed), ("Go back", None)])


def titled(title: str, glyph: str, colour: str = "") -> Part:
    return row(icon(glyph, colour, 26), label(title, 24, weight=600), gap=12, grow=1)
