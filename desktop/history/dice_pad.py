"""The places for one roll's dice, in rows of like shots, and the keys that fill them."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.sprites import counter_pixmap
from desktop.controller.counters import sample_counter
from desktop.panels.strips import die_pixmap
from desktop.panels.widgets import rounded, write
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.position import Position
from rules.engine.real_dice import Roll
from rules.engine.words import counted

WIDTH, CAPTION = 560, 230
Key = Qt.Key


def _hits_on(die: Die) -> str:
    return "hits on 1" if die.needs == 1 else f"hits on {die.needs} or less"


class DicePad(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, pos: Position, roll: Roll, faces: list[int]) -> None:
        """`faces` has a 0 for each die still to come, and is filled in where it is."""
        super().__init__()
        self._pos, self._roll, self.faces = pos, roll, faces
        self._at = faces.index(0) if 0 in faces else len(faces)
        self._size = size = theme.px(38 if len(faces) <= 32 else 26)
        across, top = theme.px(WIDTH - CAPTION) // size, 0
        self.places: list[QRectF] = []
        self._groups: list[tuple[int, Die, int]] = []  # top, what is rolled, and how many
        for die, same in groupby(roll.dice):
            count = len(list(same))
            self._groups.append((top, die, count))
            for line, place in (divmod(index, across) for index in range(count)):
                corner = QPointF(theme.px(CAPTION) + place * size, top + line * size + 2)
                self.places.append(QRectF(corner.x(), corner.y(), size - 4, size - 4))
            top += max(-(-count // across) * size, theme.px(38)) + 4
        self.setFixedSize(theme.px(WIDTH), top)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        groups = ("{}, {}".format(*self._caption(die, n)) for _, die, n in self._groups)
        self.setAccessibleName(f"Dice to type in: {'; '.join(groups)}")

    @property
    def complete(self) -> bool:
        return all(self.faces)

    @property
    def hits(self) -> int:
        return sum(
            0 < face <= die.needs for face, die in zip(self.faces, self._roll.dice, strict=True)
        )

    def put(self, face: int) -> None:
        if self._at < len(self.faces):
            self.faces[self._at] = face
            order = [*range(self._at, len(self.faces)), *range(self._at)]
            self._go(next((index for index in order if not self.faces[index]), len(self.faces)))

    def erase(self) -> None:
        held = self._at < len(self.faces) and self.faces[self._at]
        index = self._at if held else max(self._at - 1, 0)
        self.faces[index] = 0
        self._go(index)

    def _go(self, index: int) -> None:
        self._at = min(max(index, 0), len(self.faces))
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Key.Key_1 <= event.key() < Key.Key_1 + SIDES:
            self.put(event.key() - Key.Key_0)
        elif event.key() in (Key.Key_Backspace, Key.Key_Delete):
            self.erase()
        elif event.key() in (Key.Key_Left, Key.Key_Right):
            self._go(self._at + (1 if event.key() == Key.Key_Right else -1))
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            self.entered.emit()
        elif event.key() != Key.Key_Space:  # people part their numbers with it
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, place in enumerate(self.places):
            if place.contains(event.position()):
                self._go(index)

    def _caption(self, die: Die, count: int) -> tuple[str, str]:
        dice = counted(count, "die", "dice")
        if die.kind:
            kind = self._pos.rules.kinds[die.kind]
            dice += f" for {kind.name if count == 1 else kind.plural or kind.name + 's'}"
        return dice, _hits_on(die) if die.needs else self._roll.hint

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            for top, die, count in self._groups:
                line = QRectF(0, top, theme.px(CAPTION) - 6, theme.px(20))
                if die.kind:
                    counter = sample_counter(self._pos, die.owner, die.kind, 0)
                    painter.drawPixmap(0, top + 7, counter_pixmap(counter, 24, ratio))
                    line.setLeft(58)
                what, hits = self._caption(die, count)
                write(painter, line, what, theme.font(15, 600), theme.TEXT)
                write(painter, line.translated(0, theme.px(18)), hits, theme.font(14), theme.GOLD)
            for index, (place, face) in enumerate(zip(self.places, self.faces, strict=True)):
                if index == self._at:
                    rounded(painter, place.adjusted(-2, -2, 2, 2), 8, theme.TEXT)
                rounded(painter, place, 6, theme.BAR, theme.FAINT)
                if face:
                    hit = face <= self._roll.dice[index].needs
                    painter.drawPixmap(
                        place.topLeft(), die_pixmap(face, hit, self._size - 4, ratio)
                    )
