"""Naming the people at the table, and giving seats to the computer."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop import theme
from desktop.computer.seat_box import SeatBox
from desktop.panels.widgets import Button, Part, column, emblem, label, row
from maps.topology import Board
from rules.computer.levels import STRONG

LONGEST_NAME = 40


class PlayersForm(QWidget):
    """A power left blank goes to the player named above it on the same side."""

    def __init__(self, board: Board, players: dict[str, str], computers: dict[str, str]) -> None:
        super().__init__()
        self._board = board
        self._fields: dict[str, QLineEdit] = {}
        self._seats: dict[str, SeatBox] = {}
        sides = list(dict.fromkeys(power.side for power in board.powers.values()))
        choices = {"Nobody": set(), **{side.title(): {side} for side in sides}, "All": set(sides)}
        self._choices = [(self._choice(name, given), given) for name, given in choices.items()]
        lead = label("Computer plays", weight=500, wrap=False)
        lead.setFixedWidth(max(theme.px(104), lead.sizeHint().width()))
        rows: list[Part] = [row(lead, *(button for button, _ in self._choices), gap=4), 4]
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

    def _choice(self, name: str, sides: set[str]) -> Button:
        button = Button(name, partial(self._give, sides), "segment")
        button.setAccessibleName(f"The computer plays: {name}")
        button.setCheckable(True)
        button.setMinimumWidth(1)
        return button

    def _give(self, sides: set[str]) -> None:
        """At the level that has been chosen already, if one has."""
        usual = next(iter(self.computers().values()), STRONG.id)
        for power, seat in self._seats.items():
            seat.give_to((seat.level or usual) if self._board.powers[power].side in sides else None)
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
        players, seated = self.players(), set(self.computers())
        for button, sides in self._choices:
            theirs = {power for power in self._seats if self._board.powers[power].side in sides}
            button.setChecked(seated == theirs)
        for power, field in self._fields.items():
            side = self._board.powers[power].side.title()
            field.setPlaceholderText(players.get(power) or f"Name ({side})")
            seat = self._seats[power]
            field.setHidden(bool(seat.level))
            seat.setMaximumWidth(self.maximumWidth() if seat.level else seat.minimumWidth())
