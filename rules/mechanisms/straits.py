"""Narrow waters: a sea zone that is free only to the side which holds both its shores."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.actions import Refused
from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import listed

SHORES = "A shore counts for the side that held it when the turn began, as with a canal."
SHIPS_ONLY = "Aircraft are not affected, and land units can't cross from shore to shore."
NO_WAY_OUT = "A closed strait also bars retreats and submarine withdrawals."


class Strait(Rule):
    zone: ClassVar[str]
    shores: ClassVar[tuple[str, ...]]

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield self._sign(pos, pos.state.turn[0])

    def _sign(self, pos: Position, power: str) -> Sign:
        return Sign(self.zone, "Strait open", f"{self._ships(pos, power)} pass freely.", "good")

    def _shores(self, pos: Position, power: str) -> tuple[str, ...]:
        """Those that this power's side must hold."""
        return self.shores

    def _held(self, pos: Position, power: str) -> bool:
        return all(pos.was_friendly(power, shore) for shore in self._shores(pos, power))

    def _terms(self, pos: Position, power: str) -> str:
        return f"their side began the turn with {listed(map(pos.name, self._shores(pos, power)))}"

    def _ships(self, pos: Position, power: str) -> str:
        return f"{self.title}: {pos.board.powers[power].adjective} ships"


class Gate(Strait):
    """Other ships neither enter nor leave."""

    rulings: ClassVar[tuple[str, ...]] = (SHORES, NO_WAY_OUT, SHIPS_ONLY)

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if not self._crosses(pos, unit, origin, space):
            return None
        return self._bar(pos, unit.owner)

    def _crosses(self, pos: Position, unit: Unit, origin: str, space: str) -> bool:
        return self.zone in (origin, space) and pos.kind(unit).domain == "sea"

    def _bar(self, pos: Position, power: str) -> Refused | None:
        if self._held(pos, power):
            return None
        reason = f"Ships enter or leave {pos.name(self.zone)} only if {self._terms(pos, power)}."
        return Refused(reason, self.id)

    def _sign(self, pos: Position, power: str) -> Sign:
        if bar := self._bar(pos, power):
            return Sign(self.zone, "Strait closed", bar.reason, "bad")
        return super()._sign(pos, power)


class Narrows(Strait):
    """Other ships stop on entering."""

    rulings: ClassVar[tuple[str, ...]] = (
        SHORES,
        "Ships stop in both move phases. One that starts its turn in the zone leaves freely.",
        SHIPS_ONLY,
    )

    def must_stop(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        if space != self.zone or pos.kind(unit).domain != "sea":
            return None
        return self._stop(pos, unit.owner)

    def _stop(self, pos: Position, power: str) -> Refused | None:
        if self._held(pos, power):
            return None
        reason = f"Ships must stop in {pos.name(self.zone)} unless {self._terms(pos, power)}."
        return Refused(reason, self.id)

    def _sign(self, pos: Position, power: str) -> Sign:
        if stop := self._stop(pos, power):
            return Sign(self.zone, "Strait: stop", stop.reason, "bad")
        return super()._sign(pos, power)
