"""The units that the player has picked up, all from one space."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from desktop.board.picture import Counter
from desktop.controller.session import Session
from rules.engine.movement.plans import destinations
from rules.engine.state import Unit


class Hand(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.space: str | None = None
        self.via: tuple[str, ...] = ()
        self._counts: dict[str, int] = {}  # by counter key

    def __bool__(self) -> bool:
        return any(self._counts.values())

    def movable(self, space: str | None = None) -> Iterator[Counter]:
        """The counters in a space, cargo too, that have a unit left to move."""
        for counter in self._session.picture.counters.get(space or self.space or "", ()):
            yield from (c for c in (counter, *counter.cargo) if c.ready)

    def set(self, *picks: tuple[Counter, int]) -> None:
        for counter, count in picks:
            if counter.space != self.space:
                self.space, self.via, self._counts = counter.space, (), {}
            self._counts[counter.key] = max(0, min(count, counter.ready))
        if self:
            self.changed.emit()
        else:
            self.clear()

    def clear(self) -> None:
        if self.space:
            self.space, self.via, self._counts = None, (), {}
            self.changed.emit()

    def toggle_waypoint(self, space: str) -> None:
        self.via = self.via[: self.via.index(space)] if space in self.via else (*self.via, space)
        self.changed.emit()

    def units(self, target: str | None = None) -> list[Unit]:
        """Where a stack's units differ in range, those best suited to the target."""
        return self._units(self.space, self._counts, target)

    def with_all(self, counter: Counter) -> list[Unit]:
        """What it would hold if a whole stack were picked."""
        counts = self._counts if counter.space == self.space else {}
        return self._units(counter.space, counts | {counter.key: counter.ready}, None)

    def _units(self, space: str | None, counts: dict[str, int], target: str | None) -> list[Unit]:
        pos = self._session.pos
        picked: list[Unit] = []
        for counter in self.movable(space):
            ready = pos.find(counter.units[: counter.ready])
            on_deck = [u for u in ready if any(u.aboard == ship.id for ship in picked)]
            count = counts.get(counter.key)
            if count is None:  # planes fly along with their carrier unless told otherwise
                picked += [unit for unit in on_deck if pos.kind(unit).domain == "air"]
                continue
            if target and count < len(ready) and len({unit.spent for unit in ready}) > 1:
                ready.sort(key=lambda u: (target not in destinations(pos, [u], self.via), -u.spent))
            else:
                ready.sort(key=lambda unit: (unit not in on_deck, unit.spent))
            picked += ready[:count]
        return picked

    def counters(self) -> tuple[Counter, ...]:
        """What is in hand, as counters of the picked size."""
        ids = {unit.id for unit in self.units()}
        sizes = ((counter, len(ids.intersection(counter.units))) for counter in self.movable())
        return tuple(replace(c, count=n, ready=0, cargo=()) for c, n in sizes if n)

    def count(self, counter: Counter) -> int:
        return next((held.count for held in self.counters() if held.key == counter.key), 0)
