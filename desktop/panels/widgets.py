"""Labels, buttons and boxes in the house style."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent, QMouseEvent, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from assets import palette
from desktop import theme
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.panels.focus import keeping_focus

Part = QWidget | QLayout | int | None  # a number is a gap, and None stretches
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)  # large text may be taller than its line
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def pixel_ratio() -> float:
    return max(screen.devicePixelRatio() for screen in QApplication.screens())


def label(
    text: str, size: int = 15, colour: str = "", weight: int = 400, wrap: bool = True
) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setFont(theme.font(size, weight))
    colours = made.palette()
    colours.setColor(QPalette.ColorRole.WindowText, QColor(colour or theme.TEXT))
    made.setPalette(colours)
    return made


def note(text: str, wrap: bool = True) -> QLabel:
    return label(text, 14, theme.MUTED, wrap=wrap)


def heading(text: str, colour: str = "") -> QLabel:
    made = label(text.upper(), colour=colour or theme.MUTED, wrap=False)
    made.setFont(theme.font(12, 600, 1.4))
    return made


def picture(pixmap: QPixmap) -> QLabel:
    made = QLabel(pixmap=pixmap)
    made.setFixedSize(pixmap.deviceIndependentSize().toSize())
    return made


class Icon(QLabel):
    def __init__(self, name: str, colour: str, size: int) -> None:
        super().__init__()
        self._name, self._size = name, size
        self.setFixedSize(size, size)
        self.tint(colour)

    def tint(self, colour: str) -> None:
        self.colour = colour
        self.setPixmap(icon_pixmap(self._name, colour, self._size, pixel_ratio()))


def icon(name: str, colour: str = "", size: int = 18) -> QLabel:
    return Icon(name, colour or theme.GOLD, size)


def emblem(power: str, size: int) -> QLabel:
    return picture(emblem_pixmap(power, size, pixel_ratio()))


class Frame(QFrame):
    """Its look comes from the style sheet, by name."""

    def __init__(self, look: str, name: str = "") -> None:
        super().__init__()
        self.setObjectName(look)
        self.setAccessibleName(name)


def divider() -> QFrame:
    line = Frame("rule")
    line.setFixedHeight(1)
    return line


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        pressed: Callable[[], object],
        look: str = "",
        glyph: str = "",
        repeats: bool = False,
    ) -> None:
        super().__init__((" " if text and glyph else "") + text.replace("&", "&&"))
        self._repeats, self._glyph = repeats, glyph
        self.setProperty("look", look)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the board keeps the keyboard
        self.setAccessibleName(text or glyph)
        self.draw_glyph()
        self.clicked.connect(lambda: pressed())

    def draw_glyph(self) -> None:
        if self._glyph:
            inks = {"primary": palette.INK, "gold": theme.GOLD}
            colour = inks.get(self.property("look"), theme.MUTED)
            self.setIcon(QIcon(icon_pixmap(self._glyph, colour, 16, pixel_ratio())))
            self.setIconSize(QSize(16, 16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click must not also press whichever button takes this one's place."""
        if self._repeats:
            super().mouseDoubleClickEvent(event)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    add_parts(layout, parts)


def add_parts(layout: QBoxLayout, parts: Iterable[Part]) -> None:
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: Part, gap: int = 8, grow: int | None = None) -> QHBoxLayout:
    """`grow` is the index of the part that takes the spare width."""
    layout = QHBoxLayout()
    _filled(layout, parts, gap)
    if grow is not None:
        layout.setStretch(grow, 1)
    return layout


def column(*parts: Part, gap: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout()
    _filled(layout, parts, gap)
    return layout


def box(layout: QLayout, name: str = "", across: int = 0, down: int = 0) -> QFrame:
    frame = Frame(name)
    layout.setContentsMargins(across, down, across, down)
    frame.setLayout(layout)
    return frame


def card(*parts: Part, gap: int = 6) -> QFrame:
    return box(column(*parts, gap=gap), "card", 10, 8)


class Scroller(QScrollArea):
    """Shows one widget at a time, and scrolls it if it is too tall."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setObjectName("scrolled")

    def put(self, widget: QWidget, keep_place: bool = False) -> None:
        with keeping_focus(self):
            place = self.verticalScrollBar().value() if keep_place else 0
            if old := self.takeWidget():
                discard(old, self)
            widget.setObjectName("scrolled")
            self.setWidget(widget)
            self.verticalScrollBar().setValue(place)


def discard(widget: QWidget, keeper: QWidget) -> None:
    """Get rid of a widget that may be in the middle of handling a click."""
    widget.hide()
    if not keeper.isAncestorOf(widget):  # a new parent styles all its children afresh
        widget.setParent(keeper)
    widget.deleteLater()


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """Draw one line, shortened to fit. Returns its width."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    metrics = painter.fontMetrics()
    if (width := metrics.horizontalAdvance(text)) >= int(area.width()):
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
        width = metrics.horizontalAdvance(text)
    painter.drawText(area, int(align) | _UNCLIPPED, text)
    return width


def rounded(painter: QPainter, area: QRectF, radius: float, fill: str, edge: str = "") -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(edge) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
