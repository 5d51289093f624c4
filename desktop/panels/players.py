"""Naming the people at the table, and giving seats to the computer."""

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop import theme
from desktop.computer.seat_box import SeatBox
from desktop.panels.widgets import Part, column, emblem, label, row
from maps.topology import Board

LONGEST_NAME = 40


class PlayersForm(QWidget):
    """A power left blank goes to the player named above it on the same side."""

    def __init__(self, board: Board, players: dict[str, str], computers: dict[str, str]) -> None:
        super().__init__()
        self._board = board
        self._fields: dict[str, QLineEdit] = {}
        self._seats: dict[str, SeatBox] = {}
        rows: list[Part] = []
        sides = list(dict.fromkeys(power.side for power in board.powers.values()))
        for side in sides:
            before = ""
            for id, power in board.powers.items():
                if power.side == side and not power.plays_with:
                    player = players.get(id, "")
                    field = QLineEdit("" if player == before else player, maxLength=LONGEST_NAME)
                    field.setAccessibleName(f"Player of {power.name}")
                    field.setMinimumWidth(1)
                    field.textChanged.connect(self._suggest)
                    name = label(power.name, weight=500, wrap=False)
                    name.setFixedWidth(max(theme.px(124), name.sizeHint().width()))
                    seat = self._seats[id] = SeatBox(power.name, computers.get(id))
                    seat.currentIndexChanged.connect(self._suggest)
                    rows.append(row(emblem(id, 26), name, field, seat, gap=6))
                    self._fields[id], before = field, player
            rows.append(4)
        self.setLayout(column(*rows[:-1], gap=4))
        self._suggest()

    def players(self) -> dict[str, str]:
        players, latest = {}, dict[str, str]()
        for power, field in self._fields.items():
            side = self._board.powers[power].side
            if self._seats[power].level:
                continue
            if name := field.text().strip() or latest.get(side):
                players[power] = latest[side] = name
        return players

    def computers(self) -> dict[str, str]:
        return {power: level for power, seat in self._seats.items() if (level := seat.level)}

    def _suggest(self) -> None:
        players = self.players()
        for power, field in self._fields.items():
            side = self._board.powers[power].side.title()
            field.setPlaceholderText(players.get(power) or f"Name ({side})")
            seat = self._seats[power]
            field.setHidden(bool(seat.level))
            seat.setMaximumWidth(self.maximumWidth() if seat.level else seat.minimumWidth())
