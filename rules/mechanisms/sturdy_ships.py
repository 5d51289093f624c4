"""Technologies that let a kind of ship survive a hit, and be repaired at a price."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.decisions import Step
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.factories import factories
from rules.engine.hooks import Offer, StepRunner
from rules.engine.position import Position
from rules.engine.state import PURCHASE, Unit
from rules.engine.table import Table, marked
from rules.engine.words import counted, describe

TRIED = "repair-tried"
REPAIRS = (
    "A ship is repaired in the purchase phase, in a zone beside one of its owner's factories, "
    "with one try a turn. A player who can't pay the price rolled pays nothing, and the damage "
    "stays."
)


class SturdyShips(TechnologyRule):
    ship: ClassVar[str]  # its options are SHIP_hits and SHIP_repair, the price before the die

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        sinks_at = self.option[f"{self.ship}_hits"]
        return max(hits, sinks_at) if self._improves(pos, unit, self.ship) else hits

    def offers(self, pos: Position) -> Iterable[Offer]:
        if pos.state.phase != PURCHASE:
            return
        fee = self.option[f"{self.ship}_repair"]
        for ship in pos.active_units():
            if self._repairable(pos, ship) and pos.cash(ship.owner) > fee:
                price = f"{fee + 1}-{fee + SIDES} IPCs"
                label = f"Repair {pos.kind(ship).name}: {price}\n{pos.name(ship.space)}"
                step = Step(f"repair-{self.ship}", units=(ship.id,))
                yield Offer("repair", label, step, ship.space, "anchor", detail=ship.id)

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        tried = [u for u in pos.forces(power) if TRIED in u.marks and pos.is_a(u, self.ship)]
        if tried:
            yield f"{describe(pos, tried)} too dear to repair this turn"

    def steps(self) -> Mapping[str, StepRunner]:
        return {f"repair-{self.ship}": self._repair}

    def _repairable(self, pos: Position, ship: Unit) -> bool:
        if not ship.damage or TRIED in ship.marks or not self._improves(pos, ship, self.ship):
            return False
        return any(site in factories(pos, ship.owner) for site in pos.spaces[ship.space].borders)

    def _repair(self, table: Table, step: Step) -> None:
        (ship,), (face,) = table.find(step.units), table.roll(1)
        power, price = ship.owner, self.option[f"{self.ship}_repair"] + face
        name, ipcs = table.power_name(power), counted(price, "IPC")
        what = f"the {table.kind(ship).name} in {table.name(ship.space)}"
        facts = {"space": ship.space, "dice": (Die(face),)}
        if price <= table.cash(power):
            table.update([replace(ship, damage=0)])
            table.earn(power, -price, "paid", f"{name} repairs {what} for {ipcs}", **facts)
        else:
            table.update([marked(ship, TRIED)])
            table.tell("note", f"{name} can't pay {ipcs} to repair {what}", power=power, **facts)
