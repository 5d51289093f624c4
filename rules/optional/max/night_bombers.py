from collections.abc import Iterable, Sequence

from rules.engine.actions import Action, Move, Refused
from rules.engine.combat.raids import nothing_to_raid
from rules.engine.hooks import Rule, Setting
from rules.engine.hooks.gun import Aim
from rules.engine.hooks.movement import Mission
from rules.engine.position import Position
from rules.engine.state import Unit

NIGHT_RAID = "night-raid"
POWERS = ("germany", "uk")
_MISSION = Mission(NIGHT_RAID, "Raid by night", "Night raid on", "moon", nothing_to_raid)
_DAMAGE = tuple(
    Setting(f"damage_{face}", f"At night a bomb die of {face} counts", damage, 0, 12)
    for face, damage in enumerate((1, 2, 1, 2, 3, 6), 1)
)


class NightBombers(Rule):
    id = "max.night-bombers"
    title = "Night bombers"
    description = (
        "German and British bombers may raid by night, with no escort. A gun rolls two dice at "
        "each, and hits on 2 or 3. Bomb dice of 3, 4 and 5 count 2 less. Only night fighters "
        "can intercept."
    )
    rulings = (
        "The gun's two dice are added up, so it hits 1 time in 12. With radar it hits on 2 to 4.",
        "Guns on the way to the target fire in the same way.",
        "Every die of a heavy bomber counts less. An atomic bomb does not.",
        "Bombers may raid one territory by day and by night. These are two raids.",
        "Night fire rolls real dice under Low Luck.",
    )
    options = (Setting("gun_total", "At night a gun hits on a total of up to", 3, 2, 12), *_DAMAGE)

    def _may_fly(self, pos: Position, unit: Unit) -> bool:
        return unit.owner in POWERS and pos.kind(unit).raids

    def missions(self, pos: Position, unit: Unit) -> Iterable[Mission]:
        return [_MISSION] if pos.attacking and self._may_fly(pos, unit) else ()

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (isinstance(action, Move) and action.mission == NIGHT_RAID):
            return None
        if all(self._may_fly(pos, unit) for unit in pos.find(action.units)):
            return None
        return Refused("Only German and British bombers raid by night, with no escort.", self.id)

    def aim(self, pos: Position, firer: Unit, plane: Unit, aim: Aim) -> Aim:
        if plane.mission != NIGHT_RAID or pos.kind(firer).domain == "air":
            return aim
        return Aim(self.option["gun_total"] + aim.total - 1, 2, self.id)

    def may_intercept(self, pos: Position, fighter: Unit, raider: Unit, may: bool) -> bool:
        return may and raider.mission != NIGHT_RAID

    def bomb_damage(self, pos: Position, bomber: Unit, face: int, damage: int) -> int:
        return self.option[_DAMAGE[face - 1].id] if bomber.mission == NIGHT_RAID else damage

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if units[0].mission == NIGHT_RAID:
            counts = ", ".join(str(self.option[option.id]) for option in _DAMAGE)
            yield f"At night, bomb dice of 1 to 6 count {counts}."
