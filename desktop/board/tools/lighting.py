"""Lighting a hand's destinations. Any that are slow to judge come between frames."""

from math import inf
from time import perf_counter

from PySide6.QtCore import QTimer

from desktop.board.picture import Light
from desktop.board.view import BoardView
from rules.engine.combat.opposition import left_in_peace
from rules.engine.movement.lights import one_by_one
from rules.engine.position import Position, remembered
from rules.engine.state import Unit

SLICE = 0.008  # seconds: half a frame, and enough for all but the hardest hands


class Search:
    def __init__(self, pos: Position, via: tuple[str, ...], *units: Unit) -> None:
        self._pos, self._units = pos, list(units)
        self._spaces = one_by_one(pos, units, via)
        self.lights: dict[str, Light] = {}

    def go_on(self, seconds: float = SLICE) -> bool:
        """Says whether it has finished."""
        deadline = perf_counter() + seconds
        for space in self._spaces:
            if space:
                self.lights[space] = "attack" if self._hostile(space) else "move"
            if perf_counter() > deadline:
                return False
        return True

    def _hostile(self, space: str) -> bool:
        pos, unit = self._pos, self._units[0]
        only_boards = pos.spaces[space].sea and pos.kind(unit).domain == "land"
        enemy = pos.attacking and not only_boards and not pos.friendly(unit.owner, space)
        return enemy and not left_in_peace(pos, self._units, space)


@remembered
def search(pos: Position, via: tuple[str, ...], *units: Unit) -> Search:
    return Search(pos, via, *units)


class Lighting:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._search: Search | None = None
        self._timer = QTimer(view, singleShot=True)
        self._timer.timeout.connect(lambda: self.show(self._search))

    def show(self, wanted: Search | None) -> None:
        self._search = wanted
        self._timer.stop()
        if wanted and not wanted.go_on():
            self._timer.start(0)
        self._view.set_lights(wanted.lights if wanted else {})

    @property
    def lights(self) -> dict[str, Light]:
        """All of them, however many are on show yet."""
        if not self._search:
            return {}
        self._search.go_on(inf)
        return self._search.lights
