from msgspec.structs import replace

from rules.engine.hooks import Setting
from rules.engine.hooks.gun import Aim
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import UnitKind
from rules.optional.max.night_bombers import NIGHT_RAID
from rules.optional.written.data import RuleData, UnitData
from rules.optional.written.units import NewUnits, PurchaseLimits

NIGHT_FIGHTER = "night_fighter"
_UNIT = UnitData(name="night fighter", kind_of="fighter", cost="price", only=("germany",))


class NightFighters(NewUnits, PurchaseLimits):
    id = "max.night-fighters"
    title = "Night fighters"
    description = (
        "Germany may buy night fighters for 14 IPCs: fighters that can also intercept night "
        "raids. Each night bomber fires back with two dice, and hits on 2 or 3."
    )
    rulings = (
        "They intercept by day too, and hit on the same number by night as by day.",
        "A bomber's two dice are added up, and are rolled under Low Luck too.",
        "In every other way they are fighters, with their owner's technology and discounts.",
    )
    needs = ("max.night-bombers", "max.interceptors")
    options = (
        Setting("price", "Price of a night fighter", 14, 1),
        Setting("bomber_total", "A night bomber hits on a total of up to", 3, 2, 12),
    )
    data = RuleData(title=title, units={NIGHT_FIGHTER: _UNIT})
    priority = 10  # it makes an exception to the night bombers' rule

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        kinds = super().unit_kinds(kinds)
        return kinds | {NIGHT_FIGHTER: replace(kinds[NIGHT_FIGHTER], note="Intercepts night raids")}

    def may_intercept(self, pos: Position, fighter: Unit, raider: Unit, may: bool) -> bool:
        return may or (raider.mission == NIGHT_RAID and pos.is_a(fighter, NIGHT_FIGHTER))

    def aim(self, pos: Position, firer: Unit, plane: Unit, aim: Aim) -> Aim:
        return Aim(self.option["bomber_total"], 2, self.id) if firer.mission == NIGHT_RAID else aim
