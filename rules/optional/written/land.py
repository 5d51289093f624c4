"""Written rules on straits, the worth of territories, and income."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from maps.topology import Board
from rules.engine.actions import Refused
from rules.engine.hooks import Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted
from rules.mechanisms.straits import Gate, Narrows, Strait
from rules.optional.written.base import WrittenRule, held
from rules.optional.written.data import Bonus
from rules.optional.written.prose import Prose


class _Straits(WrittenRule):
    @cached_property
    def _straits(self) -> list[Strait]:
        return [
            type(
                "WrittenStrait",
                (Gate if s.effect == "closed" else Narrows,),
                {"id": self.id, "title": s.name or self.title, "zone": s.zone, "shores": s.shores},
            )()
            for s in self.data.straits
        ]

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield from super().signs(pos)
        for strait in self._straits:
            yield from strait.signs(pos)


class Gates(_Straits):
    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        bars = (strait.closed_border(pos, unit, origin, space) for strait in self._straits)
        return next(filter(None, bars), None)


class Stops(_Straits):
    def must_stop(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        return next(filter(None, (s.must_stop(pos, unit, space) for s in self._straits)), None)


class TerritoryValues(WrittenRule):
    def board(self, board: Board) -> Board:
        values = self.data.territory_values.items()
        changed = {id: replace(board.spaces[id], value=self._number(n)) for id, n in values}
        return replace(board, spaces=board.spaces | changed)


class Bonuses(WrittenRule):
    def _earned(self, pos: Position, power: str) -> list[Bonus]:
        return [
            bonus
            for bonus in self.data.income
            if bonus.power == power and pos.has_capital(power)
            if len(held(pos, power, bonus.hold)) >= self._number(bonus.at_least, len(bonus.hold))
        ]

    def income(self, pos: Position, power: str, income: int) -> int:
        return max(0, income + sum(self._number(bonus.ipcs) for bonus in self._earned(pos, power)))

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if ipcs := sum(self._number(bonus.ipcs) for bonus in self._earned(pos, power)):
            more = "more" if ipcs > 0 else "less"
            yield f"{counted(abs(ipcs), 'IPC')} {more} a turn ({self.title})"

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield from super().signs(pos)
        for bonus in self.data.income:
            for space in bonus.hold:
                yield Sign(space, f"{self._number(bonus.ipcs):+} IPCs", Prose(self).bonus(bonus))
