from rules.engine.actions import Refused
from rules.engine.events import Event
from rules.engine.hooks import Setting, Sign
from rules.engine.hooks.movement import Charge
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.straits import Gate

TURKEY = "turkey"


class TurkishStraits(Gate):
    id = "tmi.turkish-straits"
    title = "Turkish straits"
    description = (
        "Ships enter or leave the Black Sea only if their side holds Eastern Europe and Turkey. "
        "While Turkey is neutral, a toll of 3 IPCs takes the place of holding it."
    )
    assumes = ("open-neutrals", "black-sea-sz", "eastern-europe")
    rulings = (
        *Gate.rulings,
        "One toll covers all of a power's ships for that turn, and Turkey stays neutral.",
        "The toll is paid only with a move, so ships in battle pass only if it is paid already.",
    )
    options = (Setting("toll", "Toll in IPCs", 3),)
    zone = "black-sea-sz"
    shores = ("eastern-europe", TURKEY)

    def toll(self, pos: Position, unit: Unit, origin: str, space: str) -> Charge | None:
        if self._crosses(pos, unit, origin, space) and (price := self._due(pos, unit.owner)):
            return Charge(price, "to pass the Turkish straits", self.zone, self.id)
        return None

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "paid" and event.rule == self.id:
            table.remember(self, [*self._paid(table), event.power])
        elif event.kind == "turn" and self._paid(table):
            table.remember(self, [])

    def _paid(self, pos: Position) -> list[str]:
        """The powers that have paid in this turn."""
        return list(pos.state.memory.get(self.id, ()))

    def _due(self, pos: Position, power: str) -> int:
        free = TURKEY in pos.state.held or power in self._paid(pos)
        return 0 if free else self.option["toll"]

    def _shores(self, pos: Position, power: str) -> tuple[str, ...]:
        return self.shores if TURKEY in pos.state.held else self.shores[:1]

    def _bar(self, pos: Position, power: str) -> Refused | None:
        if (bar := super()._bar(pos, power)) or not (price := self._due(pos, power)):
            return bar
        toll = f"The toll for the Turkish straits is {counted(price, 'IPC')}"
        if pos.state.phase == COMBAT:
            return Refused(f"{toll}, and can't be paid during a battle.", self.id)
        if pos.cash(power) < price:
            return Refused(f"{toll}, and {pos.power_name(power)} has {pos.cash(power)}.", self.id)
        return None

    def _sign(self, pos: Position, power: str) -> Sign:
        if not (self._held(pos, power) and (price := self._due(pos, power))):
            return super()._sign(pos, power)
        detail = f"{self._ships(pos, power)} pass for {counted(price, 'IPC')} a turn."
        poor = pos.cash(power) < price
        return Sign(self.zone, f"Toll {price}", detail, "bad" if poor else "plain")
