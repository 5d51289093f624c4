"""Naming the people at the table, and giving seats to the computer."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from desktop import theme
from desktop.computer.seat_box import SeatBox
from desktop.panels.widgets import Button, Part, box, column, emblem, label, row
from maps.topology import Board
from rules.computer.levels import LEVELS, STRONG

LONGEST_NAME = 40


def _segment(topic: str, name: str, pressed: Callable[[], None]) -> Button:
    button = Button(name, pressed, "segment")
    button.setAccessibleName(f"{topic}: {name}")
    button.setCheckable(True)
    button.setMinimumWidth(1)
    return button


def _led(text: str, buttons: Iterable[Button]) -> QHBoxLayout:
    lead = label(text, weight=500, wrap=False)
    lead.setFixedWidth(max(theme.px(104), lead.sizeHint().width()))
    return row(lead, *buttons, gap=4)


class PlayersForm(QWidget):
    """A power left blank goes to the player named above it on the same side."""

    def __init__(self, board: Board, players: dict[str, str], computers: dict[str, str]) -> None:
        super().__init__()
        self.board = board
        self._fields: dict[str, QLineEdit] = {}
        self._seats: dict[str, SeatBox] = {}
        sides = list(dict.fromkeys(power.side for power in board.powers.values()))
        each = {side.title(): {side} for side in sorted(sides)}  # in one place for all editions
        choices = {"Nobody": set(), **each, "All": set(sides)}
        self._choices = [
            (_segment("The computer plays", name, partial(self._give, given)), given)
            for name, given in choices.items()
        ]
        self._levels = {
            id: _segment("Level", level.name, partial(self._set_level, id))
            for id, level in LEVELS.items()
        }
        for id, button in self._levels.items():
            button.setToolTip(LEVELS[id].description)
        self._level_row = box(_led("Its level", self._levels.values()))
        rows: list[Part] = [_led("Computer plays", (button for button, _ in self._choices))]
        rows += [self._level_row, 4]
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

    def _set_level(self, level: str) -> None:
        for power in self.computers():
            self._seats[power].give_to(level)
        self._suggest()

    def _give(self, sides: set[str]) -> None:
        """At the level that has been chosen already, if one has."""
        usual = next(iter(self.computers().values()), STRONG.id)
        for power, seat in self._seats.items():
            seat.give_to((seat.level or usual) if self.board.powers[power].side in sides else None)
        self._suggest()

    def players(self) -> dict[str, str]:
        players, latest = {}, dict[str, str]()
        for power, field in self._fields.items():
            side = self.board.powers[power].side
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
            theirs = {power for power in self._seats if self.board.powers[power].side in sides}
            button.setChecked(seated == theirs)
        self._level_row.setHidden(not seated)
        for level, button in self._levels.items():
            button.setChecked({level} == set(self.computers().values()))
        for power, field in self._fields.items():
            side = self.board.powers[power].side.title()
            field.setPlaceholderText(players.get(power) or f"Name ({side})")
            seat = self._seats[power]
            field.setHidden(bool(seat.level))
            seat.setMaximumWidth(self.maximumWidth() if seat.level else seat.minimumWidth())
