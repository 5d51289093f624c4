from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.decisions import Option
from rules.engine.hooks import Rule, Setting, Sign
from rules.engine.position import Position
from rules.engine.purchase import purchase_bar
from rules.engine.state import Unit
from rules.engine.units import UnitKind
from rules.mechanisms.pens import pen_shelter

U_BOAT = "u_boat"
U_BOATS = {U_BOAT: "submarine", "advanced_u_boat": "advanced_submarine"}  # and what each becomes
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
        "Other discounts on submarines come off a U-boat's price too. Where advanced submarines "
        "can be built, an advanced U-boat is cheaper than one by as much.",
        "For Germany, the Submarine Pens technology counts as held.",
    )
    options = (Setting("price", "Price of a U-boat", 6, 1),)

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        saving, found = kinds["submarine"].cost - self.option["price"], {}
        for id, kind in kinds.items():
            found[id] = kind
            for u_boat in (u_boat for u_boat, becomes in U_BOATS.items() if becomes == id):
                found[u_boat] = replace(
                    kind,
                    name=kind.name.replace("submarine", "U-boat"),
                    plural=kind.plural.replace("submarine", "U-boat"),
                    cost=max(kind.cost - saving, 1),
                    kind_of="submarine",
                    note=f"Launched only in the Baltic ({self.title})",
                    placed_as=id,
                )
        return found

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if kind not in U_BOATS:
            return None
        if power != BUILDER:
            return Refused("Only Germany builds U-boats.", self.id)
        return purchase_bar(pos, power, U_BOATS[kind])

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        if kind in U_BOATS and space != ZONE:
            return Refused(f"U-boats are launched only in the {pos.name(ZONE)}.", self.id)
        return bar

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        return pen_shelter(pos, unit, SITE) if unit.owner in pos.allies(BUILDER) else ()

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return (power, technology) == (BUILDER, "sub-pens")

    def signs(self, pos: Position) -> Iterable[Sign]:
        if pos.friendly(BUILDER, SITE):
            yield Sign(ZONE, "Sub pen", "Axis submarines here may shelter from aircraft.")
