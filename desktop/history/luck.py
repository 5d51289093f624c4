"""A power's luck meter: hits scored against hits expected."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.sprites import emblem_pixmap
from desktop.panels.strips import dice_strip
from desktop.panels.widgets import RIGHT, Part, column, heading, label, rounded, row, write
from rules.engine.dice import SIDES
from rules.engine.events import Die, Event
from rules.engine.ledger import Luck
from rules.engine.words import counted

REACH = 3  # standard deviations to each end of the meter
USUAL = 2  # and of its band
FEW = 12  # dice, below which the bell curve is a poor guide


def _score(luck: Luck) -> str:
    if not luck.dice:
        return "No shots fired"
    dice = counted(luck.dice, "die", "dice")
    return f"{counted(luck.hits, 'hit')} from {dice}, {luck.expected:.1f} expected"


def _verdict(luck: Luck) -> str:
    if luck.dice < FEW:
        return "too few to judge" if luck.dice else ""
    if abs(luck.deviations) < 1:
        return "about even"
    word = "lucky" if luck.deviations > 0 else "unlucky"
    return word if abs(luck.deviations) < USUAL else f"very {word}"


def faces_rolled(events: Iterable[Event]) -> list[Part]:
    """How often each face has come up, in shots and in every other roll."""
    counts = Counter(die.face for event in events for die in event.dice)
    if not counts:
        return []
    faces: list[Part] = []
    for face in range(1, SIDES + 1):
        times = label(str(counts[face]), 14, wrap=False)
        times.setAccessibleName(f"Rolled {face}: {counted(counts[face], 'time')}")
        faces.append(column(dice_strip([Die(face)], theme.px(18), SIDES + 1), times, gap=0))
    return [heading(f"Every die: {counts.total() / SIDES:.1f} of each expected"), row(*faces)]


class LuckMeter(QWidget):
    def __init__(self, power: str, name: str, luck: Luck) -> None:
        super().__init__()
        self._power, self._name, self._luck = power, name, luck
        self.setFixedHeight(theme.px(40) + 14)
        self.setAccessibleName(f"Luck of {name}: {_score(luck)}. {_verdict(luck)}".strip())
        if luck.dice >= FEW:
            share = min(max(luck.rank, 0.01), 0.99)
            self.setToolTip(f"Fair dice would score fewer hits in about {share:.0%} of games.")

    def paintEvent(self, event: QPaintEvent) -> None:
        luck, line = self._luck, QRectF(38, 0, self.width() - 38, theme.px(20))
        track = QRectF(line.left(), theme.px(40) + 1, line.width(), 8)
        scale, middle = track.width() / 2 / REACH, track.center().x()
        with QPainter(self) as painter:
            emblem = emblem_pixmap(self._power, 30, self.devicePixelRatioF())
            painter.drawPixmap(QPointF(0, 4), emblem)
            write(painter, line.adjusted(0, 0, -50, 0), self._name, theme.font(15, 600), theme.TEXT)
            below = line.translated(0, theme.px(18))
            width = write(painter, below, _score(luck), theme.font(13), theme.MUTED)
            below.setLeft(below.left() + width + 6)
            write(painter, below, _verdict(luck), theme.font(13), theme.MUTED, RIGHT)
            rounded(painter, track, 4, theme.CARD, theme.LINE)
            edge = (REACH - USUAL) * scale
            rounded(painter, track.adjusted(edge, 0, -edge, 0), 0, theme.DIE)
            if luck.dice:
                surplus = f"{round(luck.hits - luck.expected, 1) + 0:+.1f}".replace("-", "−")
                write(painter, line, surplus, theme.font(16, 700), theme.TEXT, RIGHT)
                reach = min(max(luck.deviations, -REACH), REACH) * scale
                bar = QRectF(middle, track.top(), reach, track.height()).normalized()
                painter.fillRect(bar, QColor(theme.power_ink(self._power)))
            painter.fillRect(QRectF(middle - 1, track.top() - 2, 2, 12), QColor(theme.TEXT))
