"""Actions tried out on a copy of the position, before any is played."""

from rules.engine.actions import Action, Refused
from rules.engine.events import Event
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.table import Table

Entry = tuple[Action, ...]  # what goes into the history as one step


class Draft:
    """It takes no action after a roll, so nothing in it can depend on how the dice fall."""

    def __init__(self, pos: Position) -> None:
        self.pos = self._start = pos
        self.entries: list[Entry] = []
        self.events: list[list[Event]] = []

    @property
    def rolled(self) -> bool:
        return self.pos.state.dice.rolled != self._start.state.dice.rolled

    @property
    def stopped(self) -> bool:
        """The phase can't go on until somebody has looked at the position again."""
        return bool(self.rolled or self.pos.state.decision or self.pos.state.victory)

    def do(self, *actions: Action) -> bool:
        if self.rolled:
            return False
        table = Table(self.pos)
        try:
            for action in actions:
                perform(table, action)
        except Refused:
            return False
        self.pos = table
        self.entries.append(actions)
        self.events.append(table.events)
        return True

    def mark(self) -> tuple[int, Position]:
        return len(self.entries), self.pos

    def back_to(self, mark: tuple[int, Position]) -> None:
        del self.entries[mark[0] :], self.events[mark[0] :]
        self.pos = mark[1]

    def start_again(self) -> None:
        self.back_to((0, self._start))
