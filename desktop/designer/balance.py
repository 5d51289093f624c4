"""The live table of the sides: income, unit value, cash and units."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from assets import palette
from desktop import theme
from desktop.board.minimap import Minimap
from desktop.board.sprites import emblem_pixmap
from desktop.board.view import BoardView
from desktop.designer.draft import Draft
from desktop.panels.widgets import RIGHT, rounded, row, write
from rules.design.review import Totals, totals
from rules.files.setups import sides_of

HEAD, LINE = 26, 28
NAMES = 170
FIGURE = 44
BARS = {"income": "Income", "unit_value": "Unit value"}
FIGURES = {"units": "Units", "cash": "Cash"}


class Balance(QWidget):
    def __init__(self, draft: Draft, view: BoardView) -> None:
        super().__init__()
        minimap = Minimap(view)
        # It costs a third of a frame, so it follows a stroke only at its end.
        view.owners_changed.disconnect()
        draft.rested.connect(minimap.update)
        self._draft, self._minimap = draft, minimap
        self._sides: dict[str, dict[str, Totals]] = {}
        self.setFixedHeight(HEAD + LINE * len(sides_of(draft.design.board)) + 6)
        minimap.setFixedSize(137, 78)
        self.setLayout(row(None, minimap, 6))
        draft.rested.connect(self._follow)

    def _follow(self) -> None:
        pos = self._draft.pos
        sides = {
            side: {p: totals(pos, [p]) for p in pos.board.powers if pos.side(p) == side}
            for side in sides_of(pos.board)
        }
        if sides != self._sides:
            self._sides = sides
            lines = (f"{side.title()}: {_words(*each.values())}" for side, each in sides.items())
            self.setAccessibleName(f"Sides. {'. '.join(lines)}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._minimap.geometry().contains(event.rect()):
            return
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BAR))
            painter.fillRect(0, 0, self.width(), 1, QColor(theme.LINE))
            for index, (side, powers) in enumerate(self._sides.items()):
                line = QRectF(14, HEAD + index * LINE, 70, LINE)
                write(painter, line, side.title(), theme.font(17, 600), theme.TEXT)
                step = min(24, (NAMES - 100) / max(len(powers) - 1, 1))
                for place, power in enumerate(powers):
                    badge = emblem_pixmap(power, 22, self.devicePixelRatioF())
                    painter.drawPixmap(QPointF(72 + round(place * step), line.y() + 3), badge)
            wide = (self._minimap.x() - NAMES - 66 * len(FIGURES) - 14) / len(BARS)
            x: float = NAMES
            for field, title in (BARS | FIGURES).items():
                width = wide if field in BARS else 66
                self._paint_column(painter, QRectF(x, 0, width - 14, LINE), field, title)
                x += width

    def _paint_column(self, painter: QPainter, cell: QRectF, field: str, title: str) -> None:
        font, head = theme.font(12, 600, 1.4), cell.translated(0, 3)
        if field in BARS:
            write(painter, head.adjusted(FIGURE + 8, 0, 0, 0), title.upper(), font, theme.MUTED)
        else:
            write(painter, head, title.upper(), font, theme.MUTED, RIGHT)
        shares = [{p: getattr(t, field) for p, t in side.items()} for side in self._sides.values()]
        most = max((sum(side.values()) for side in shares), default=0)
        for index, side in enumerate(shares):
            line, total = cell.translated(0, HEAD + index * LINE), str(sum(side.values()))
            if field not in BARS:
                write(painter, line, total, theme.font(17, 500), theme.MUTED, RIGHT)
                continue
            figure = QRectF(line.x() - 14, line.y(), FIGURE + 14, LINE)
            write(painter, figure, total, theme.font(20, 700), theme.TEXT, RIGHT)
            track = line.adjusted(FIGURE + 8, 5, 0, -5)
            rounded(painter, track, 4, theme.CARD)
            whole = track.width()
            for power, share in side.items():
                if share > 0 and most > 0:
                    part = QRectF(track.x(), track.y(), whole * share / most, track.height())
                    colours = palette.colours(power)
                    rounded(painter, part, 4, colours.land)
                    if part.width() > 12 + 7 * len(str(share)):
                        words = part.adjusted(0, -1, -6, -1)
                        write(painter, words, str(share), theme.font(13, 600), colours.label, RIGHT)
                    track.setLeft(part.right())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            name = self._draft.pos.power_name
            lines = (f"{name(p)}: {_words(t)}" for s in self._sides.values() for p, t in s.items())
            QToolTip.showText(event.globalPos(), "\n".join(lines), self)
            return True
        return super().event(event)


def _words(*shares: Totals) -> str:
    titles = (BARS | FIGURES).items()
    return ", ".join(f"{t.lower()} {sum(getattr(s, f) for s in shares)}" for f, t in titles)
