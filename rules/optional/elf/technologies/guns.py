"""The three technologies for AA guns."""

from collections.abc import Iterable, Sequence

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.combat.gun_jobs import give_job, guns_against
from rules.engine.hooks import Role, Setting
from rules.engine.movement.purpose import came_ashore_from
from rules.engine.position import Position
from rules.engine.research import TWO_DICE
from rules.engine.state import CAPTURED, COMBAT, FOUGHT, Unit
from rules.engine.table import Table
from rules.mechanisms.distant_fire import DistantFire
from rules.mechanisms.gun_stacks import GunStacks
from rules.mechanisms.landing_fire import HITS_ON, LandingFire


class Radar(TechnologyRule):
    id = "radar"
    title = "Radar"
    description = "AA guns hit aircraft on {radar_hits_on} or less."
    rulings = ("Radar improves only a gun's fire at aircraft.",)
    options = (Setting("radar_hits_on", "With radar a gun hits aircraft on", 2, 1, 6),)
    category = TWO_DICE
    roll = 8

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        improved = role == "anti-aircraft" and self._improves(pos, unit, "aa_gun")
        return max(number, self.option["radar_hits_on"]) if improved else number


class MultipleGuns(TechnologyRule, GunStacks):
    id = "multiple-aa-guns"
    title = "Multiple AA Guns"
    description = "AA guns may share a territory, and each fires at each aircraft."
    rulings = (
        "A power that captures several guns keeps them all. Without Multiple AA Guns, only one "
        "of them fires at aircraft.",
    )
    category = TWO_DICE
    roll = 9

    def massed(self, pos: Position, gun: Unit) -> bool:
        return pos.knows(gun.owner, self.id)


class Artillery(TechnologyRule, DistantFire, LandingFire):
    id = "artillery-fire"
    title = "Artillery"
    description = (
        "Each AA gun fires once a turn, at a range of {artillery_range}, hitting on "
        "{artillery_hits_on}, and once at ships that assault it, on {landing_hits_on}."
    )
    rulings = (
        "Artillery fires before any battle, with a gun that does not move in that turn. The loss "
        "does not fire back, and is never a gun or a factory. A ship takes its cargo and aircraft "
        "down with it.",
        "Firing as artillery is a gun's one job of that turn: it then launches no rocket or, in "
        "an assault, fires at no aircraft.",
        "The shot at an assault comes after any sea battle and before bombardment. The attacker "
        "picks the ship that is hit, and a transport takes its troops with it.",
    )
    needs_to_hit = Setting("artillery_hits_on", "Artillery hits a unit on", 2, 1, 6)
    options = (needs_to_hit, HITS_ON, Setting("artillery_range", "Range of artillery", 1, 1, 6))
    category = TWO_DICE
    roll = 10
    shot = "artillery"
    label = "Fire a gun as artillery"
    icon = "battle"

    def _guns(self, pos: Position, power: str) -> list[Unit]:
        if pos.state.phase != COMBAT or pos.state.battlefields or not pos.knows(power, self.id):
            return []
        guns = (u for u in pos.forces(power) if pos.kind(u).gun and not (u.aboard or u.route))
        return [gun for gun in guns if not {FOUGHT, CAPTURED}.intersection(gun.marks)]

    def _reach(self) -> int:
        return self.option["artillery_range"]

    def _spend(self, table: Table, gun: Unit) -> None:
        give_job(table, gun, self.shot)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        landing = any(unit.landing or came_ashore_from(pos, unit) for unit in units)
        guns = guns_against(pos, units[0].owner, space)
        if pos.attacking and landing and any(self._able(pos, gun) for gun in guns):
            yield "Each gun here may fire once at your ships before the troops land."
