from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.decisions import Option
from rules.engine.hooks import Rule, Setting, Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import UnitKind
from rules.mechanisms.pens import pen_shelter

U_BOAT = "u_boat"
BUILDER = "germany"
SITE = "germany"
ZONE = "baltic-sz"


class GermanSubPens(Rule):
    id = "tmi.sub-pens"
    title = "German submarine pens"
    description = (
        "After any round in the Baltic that leaves the attacker with nothing but aircraft, Axis "
        "submarines may shelter in Germany's pen until the battle is over. Germany may also buy "
        "U-boats: cheaper submarines that are launched only in the Baltic."
    )
    assumes = ("withdrawing-subs", "baltic-sz")
    rulings = (
        "The pen works only while the Axis holds Germany.",
        "Germany chooses between a U-boat (u_boat in files) and an ordinary submarine when it "
        "buys. Once launched, a U-boat is a submarine in every way.",
        "Other discounts on submarines come off a U-boat's price too.",
        "For Germany, the Submarine Pens technology counts as held.",
    )
    options = (Setting("price", "Price of a U-boat", 6, 1),)

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        u_boat = replace(
            kinds["submarine"],
            name="U-boat",
            plural="U-boats",
            cost=self.option["price"],
            kind_of="submarine",
            note=f"Launched only in the Baltic ({self.title})",
            placed_as="submarine",
        )
        order = list(kinds.items())
        order.insert(list(kinds).index("submarine") + 1, (U_BOAT, u_boat))
        return dict(order)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if kind == U_BOAT and power != BUILDER:
            return Refused("Only Germany builds U-boats.", self.id)
        return None

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        if kind == U_BOAT and space != ZONE:
            return Refused(f"U-boats are launched only in the {pos.name(ZONE)}.", self.id)
        return bar

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        return pen_shelter(pos, unit, SITE) if unit.owner in pos.allies(BUILDER) else ()

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return (power, technology) == (BUILDER, "sub-pens")

    def signs(self, pos: Position) -> Iterable[Sign]:
        if pos.friendly(BUILDER, SITE):
            yield Sign(ZONE, "Sub pen", "Axis submarines here may shelter from aircraft.")
