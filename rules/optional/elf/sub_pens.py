from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.combat.salvos import kinds_in
from rules.engine.hooks import Role, Rule, Setting, Sign
from rules.engine.hooks.battle import Kinds, Salvo, Targeting
from rules.engine.position import Position, remembered
from rules.engine.state import Battle, Unit
from rules.engine.units import UnitKind
from rules.engine.words import counted
from rules.mechanisms.mending import Mending

PEN = "sub_pen"
PENS = frozenset({PEN})


@remembered
def _pens(pos: Position, zone: str) -> list[Unit]:
    return [unit for unit in pos.units(zone) if unit.kind == PEN]


def _in_a_pen(pos: Position, unit: Unit) -> bool:
    if not pos.kind(unit).submarine:
        return False
    return any(pen.owner in pos.allies(unit.owner) for pen in _pens(pos, unit.space))


class SubPenBuildings(Mending):
    id = "elf.sub-pens"
    title = "Submarine pen buildings"
    description = (
        "A pen is placed like a ship and never moves. While it stands, friendly submarines in its "
        "zone neither fire nor take hits. Only aircraft can harm it: it fires at them once, as an "
        "AA gun does, and takes all their hits until two have destroyed it."
    )
    rulings = (
        "A pen and the submarines in it block nobody, and the submarines may sail out. Troops "
        "land past it without waiting for any air attack on it.",
        "A single hit on a pen is mended when the turn ends.",
        "Air hits that are left over when it falls go to the other defenders. Its submarines join "
        "the battle in the next round.",
        "Of several pens in a zone one fires, and all must fall before the submarines come out.",
        "Aircraft that merely sit on a carrier in the zone don't have to attack it.",
        "With the German submarine pens as well, this pen takes its hits first; submarines may "
        "take the other shelter once it has fallen.",
    )
    options = (
        Setting("price", "Price", 10, 1),
        Setting("hits_on", "It hits aircraft on", 1, 1, 6),
        Setting("hits", "Hits that destroy it", 2, 1, 6),
    )
    kind = PEN

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        note = "Shelters submarines; only aircraft can harm it"
        pen = UnitKind("submarine pen", "submarine pens", "sea", self.option["price"], note=note)
        return kinds | {PEN: replace(pen, defense=self.option["hits_on"])}

    # Who fights.

    def hidden(self, pos: Position, unit: Unit) -> bool:
        battle = pos.state.battle
        inside = unit.kind == PEN or _in_a_pen(pos, unit)
        return inside and not (battle and unit.id in battle.defenders)

    def joins_defence(
        self, pos: Position, unit: Unit, attackers: Sequence[Unit], joins: bool
    ) -> bool:
        if joins or not self.hidden(pos, unit):
            return joins
        others = (rule for rule in pos.rules.answering[Rule.hidden] if rule is not self)
        if any(rule.hidden(pos, unit) for rule in others):
            return False
        planes = (plane for plane in attackers if pos.kind(plane).domain == "air")
        return any(not p.aboard or pos.contested(p.owner, p.space) for p in planes)

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        pens = _pens(pos, unit.space) if pos.kind(unit).domain == "air" else ()
        return any(pen.owner in pos.enemies(unit.owner) for pen in pens)

    def sheltered(self, pos: Position, unit: Unit, friends: Kinds) -> bool:
        return PEN in friends and pos.kind(unit).submarine

    # Fire.

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        if battle.round:
            return salvos
        flak = Salvo("pen-flak", "submarine pen", "defend", PENS, targets=kinds_in(pos, "air"))
        return [replace(flak, at_once=True, each_target=True, rule=self.id), *salvos]

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        if unit.kind == PEN:
            return aim if role == "anti-aircraft" else replace(aim, tiers=())
        if PEN not in enemies:
            return aim
        first = (PENS,) if pos.kind(unit).domain == "air" else ()
        return replace(aim, tiers=(*first, *(tier - PENS for tier in aim.tiers)))

    # On the map.

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if any(self.combat_purpose(pos, unit) and not unit.aboard for unit in units):
            hits = counted(self.option["hits"], "hit")
            yield (
                f"The submarine pen fires once at each plane, hitting on {self.option['hits_on']}. "
                f"It takes their hits first, and falls at {hits}."
            )

    def signs(self, pos: Position) -> Iterable[Sign]:
        sheltered = [unit.space for unit in pos.all_units() if _in_a_pen(pos, unit)]
        for zone in dict.fromkeys(sheltered):
            detail = "Submarines in the pen neither fire nor take hits while it stands."
            yield Sign(zone, f"{sheltered.count(zone)} in the pen", detail, "good")
