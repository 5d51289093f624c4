"""One of the turn's rockets, fired at units in place of a factory."""

from rules.editions.classic.rockets import RANGE, ROCKET, launchers, may_move_to_fire
from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, marked
from rules.mechanisms.distant_fire import DistantFire

HITS_ON = Setting("rocket_hits_on", "A rocket hits a unit on", 1, 1, 6)
REACH = Setting("rocket_reach", "Spaces that a rocket at units flies", RANGE, 1, 12)
_AT_UNITS = "fired-at-units"  # only one rocket a turn may be, however many there are


class RocketFire(DistantFire):
    options = (HITS_ON, REACH)
    shot = icon = ROCKET
    label = "Fire a rocket at units"
    needs_to_hit = HITS_ON

    def _guns(self, pos: Position, power: str) -> list[Unit]:
        guns = launchers(pos, power)
        return [] if guns and any(_AT_UNITS in u.marks for u in pos.forces(power)) else guns

    def _reach(self) -> int:
        return self.option[REACH.id]

    def _spend(self, table: Table, gun: Unit) -> None:
        table.update([marked(gun, _AT_UNITS)])

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        return may_move_to_fire(pos, unit) and bool(self._targets(pos, unit))
