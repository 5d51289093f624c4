"""A card in the board's corner about the space under the cursor."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.barriers import barred_from
from desktop.board.sprites import counter_pixmap
from desktop.board.view import BoardView
from desktop.controller.citations import thanks_to
from desktop.controller.counters import tally_counters
from desktop.controller.landmarks import landmark_facts
from desktop.controller.session import Session
from desktop.controller.signs import signs
from desktop.panels.factories import factory_facts
from desktop.panels.strips import flow
from desktop.panels.widgets import rounded, write
from rules.engine.hooks import Rule
from rules.engine.movement.bars import impassable
from rules.engine.position import Position
from rules.engine.words import describe, listed

WIDTH = 290
PAD = 12
REST = 60  # milliseconds over a space before a drag gets its card


def facts_about(pos: Position, space: str) -> list[str]:
    place, owner = pos.spaces[space], pos.state.owners.get(space)
    worth = f"{pos.worth(space)}{thanks_to(pos, pos.changed_by(Rule.worth, space))}"
    if place.sea:
        lines = ["Sea zone"]
    elif not owner and impassable(pos, space) is not None:
        lines = ["Impassable: no unit may enter or fly over it"]
    elif not owner:
        enter, overfly = (pos.entry_fee(pos.state.turn[0], space, by) for by in (True, False))
        fees = "enter or overfly" if enter == overfly else f"enter, {overfly} to overfly"
        lines = [f"Neutral · {enter} IPCs to {fees}" if enter else "Neutral · its fee is paid"]
    else:
        lines = [f"Held by {pos.power_name(owner)} · Income {worth}"]
        seats = [f"Capital of {p.name}" for p in pos.board.powers.values() if p.capital == space]
        lines += seats[:1]  # a force that a rule adds may share another's
        if place.owner and place.owner != owner:
            lines.append(f"Originally {pos.board.powers[place.owner].adjective}")
        lines += factory_facts(pos, owner, space)
    for canal in pos.board.canals.values():
        if space in canal.between + canal.controlled_by:
            lines.append(f"{canal.name} needs {listed(map(pos.name, canal.controlled_by))}")
    lines += landmark_facts(pos, space)
    if special := [unit for unit in pos.units(space) if pos.kind(unit).kind_of]:
        lines.append(f"With {describe(pos, special)}")  # their counters are less familiar
    return lines + [sign.detail for sign in signs(pos).get(space, ())]


class Details(QWidget):
    def __init__(self, session: Session, board: BoardView) -> None:
        super().__init__(board)
        self._session, self._board = session, board
        self._card = QPixmap()
        self.space: str | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        session.shown_changed.connect(lambda: self.show_space(self.space))
        self._rest = QTimer(self, singleShot=True, interval=REST)
        self._rest.timeout.connect(lambda: self.show_space(self.space))

    def follow(self, space: str | None) -> None:
        """A drag passes over many spaces, and has an arrow to draw for each."""
        if self._board.hand.held:
            self.space = space
            self._rest.start()
        else:
            self.show_space(space)

    def show_space(self, space: str | None) -> None:
        self.space = space
        if space:
            self._draw(space)
            size = self._card.deviceIndependentSize().toSize()
            corner = QRect(QPoint(10, self._board.height() - size.height() - 10), size)
            cursor = self._board.pointed_at
            if cursor is not None and corner.adjusted(0, -120, 120, 10).contains(cursor):
                corner.moveRight(self._board.width() - 10)
            self.setGeometry(corner)
            self.update()
        self.setVisible(bool(space))

    def _draw(self, space: str) -> None:
        """Once for each space, as the board under the card is repainted often."""
        pos, ratio = self._session.shown, self.devicePixelRatioF()
        lines, width, head = facts_about(pos, space), theme.px(WIDTH), theme.px(33)
        if barred := barred_from(self._board.chart, space):
            lines.append(f"No border with {listed(map(pos.name, barred))}")
        self.setAccessibleName(". ".join([pos.name(space), *lines]))
        counters = (replace(c, fixture=False) for c in tally_counters(pos, pos.units(space)))
        pixmaps = [counter_pixmap(counter, 24, ratio) for counter in counters]
        places, height = flow(pixmaps, width - 2 * PAD)
        text, wrapped = "\n".join(lines), Qt.TextFlag.TextWordWrap
        words = QFontMetrics(theme.font(14)).boundingRect(
            PAD, head, width - 2 * PAD, 0, wrapped, text
        )
        top = words.bottom() + 2 + 6 * bool(pixmaps)
        area = QRectF(0, 0, width, top + height + PAD - 2)
        self._card = QPixmap((area.size() * ratio).toSize())
        self._card.setDevicePixelRatio(ratio)
        self._card.fill(Qt.GlobalColor.transparent)
        with QPainter(self._card) as painter:
            rounded(painter, area, 8, theme.PANEL, theme.FAINT)
            line = QRectF(PAD, 7, width - 2 * PAD, head - 7)
            write(painter, line, pos.name(space), theme.font(19, 600), theme.TEXT)
            painter.setFont(theme.font(14))
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(QRect(PAD, head, width - 2 * PAD, top), wrapped, text)
            for place, pixmap in zip(places, pixmaps, strict=True):
                painter.drawPixmap(place + QPoint(PAD, top), pixmap)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._card)
