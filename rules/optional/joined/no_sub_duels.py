from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.combat.forces import force_of
from rules.engine.combat.salvos import kinds_in, submarines
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Kinds, Targeting
from rules.engine.position import Position
from rules.engine.state import Unit


def _any_surface(pos: Position, zone: str, powers: Iterable[str]) -> bool:
    ships = (u for u in pos.units(zone) if u.owner in powers and not pos.hidden(u))
    return any(pos.kind(u).domain == "sea" and not pos.kind(u).submarine for u in ships)


class NoSubDuels(Rule):
    id = "joined.no-sub-duels"
    title = "No submarine duels"
    description = (
        "Submarines can't fight submarines unless a surface ship of either side is in the battle, "
        "and don't block them in open water (J49c)."
    )
    rulings = (
        "A zone is open to a submarine if it holds no enemy surface ship.",
        "When the last surface ship in a battle sinks, the submarines stop firing at each other.",
    )
    needs = ("joined.advanced",)

    def unopposed(self, pos: Position, unit: Unit, space: str) -> bool:
        return pos.kind(unit).submarine and not _any_surface(pos, space, pos.enemies(unit.owner))

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        if not (joins and pos.kind(unit).submarine):
            return joins
        return _any_surface(pos, unit.space, {*force_of(pos, unit.owner), *pos.enemies(unit.owner)})

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        idle = not any(self.joins_attack(pos, unit, True) for unit in units)
        if idle and pos.contested(units[0].owner, space):
            yield "Submarines fight each other only if a surface ship is there."

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        surface = kinds_in(pos, "sea") - submarines(pos)
        if pos.kind(unit).submarine and not surface & (friends | enemies):
            return replace(aim, tiers=())
        return aim
