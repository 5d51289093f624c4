from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.combat.forces import force_of
from rules.engine.combat.salvos import FIRST_STRIKE, kinds_like, submarines
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Kinds, Salvo, Targeting
from rules.engine.position import Position
from rules.engine.state import Battle, Unit

DESTROYER = "destroyer"


class Destroyers(Rule):
    id = "europe.destroyers"
    title = "Destroyers against submarines"
    description = (
        "While the defender has a destroyer, attacking submarines lose their first strike (E7). "
        "Aircraft can hit submarines only while a destroyer fights on their side (E9)."
    )
    rulings = (
        "Submarines without a first strike roll with the other attackers, and all the hits are "
        "placed so that as many as possible count.",
        "A battle ends when neither side can hit the other.",
    )

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        screen = kinds_like(pos, DESTROYER)
        return [replace(s, countered_by=screen) if s.id == FIRST_STRIKE else s for s in salvos]

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        here = [unit for unit in pos.units(space) if not pos.hidden(unit)]
        ours = [unit for unit in here if unit.owner in force_of(pos, units[0].owner)]
        subs = any(pos.kind(u).submarine and u.owner in pos.enemies(units[0].owner) for u in here)
        planes = any(pos.kind(unit).domain == "air" for unit in ours)
        if subs and planes and not any(pos.is_a(unit, DESTROYER) for unit in ours):
            yield "Planes can't hit submarines without a destroyer."

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        if pos.kind(unit).domain != "air" or friends & kinds_like(pos, DESTROYER):
            return aim
        return replace(aim, tiers=tuple(tier - submarines(pos) for tier in aim.tiers))
