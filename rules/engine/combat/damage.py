"""Units that take more than one hit to destroy."""

from msgspec.structs import replace

from rules.engine.combat.asking import settled
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import describe, squads


def hit_points(pos: Position, unit: Unit) -> tuple[int, str]:
    """How many hits destroy it when it is whole, and the rule that says so."""
    return settled(pos, Rule.hit_points, unit, start=1)


def hits_left(pos: Position, unit: Unit) -> int:
    """How many more hits destroy it, counting those of this round that have yet to tell."""
    battle = pos.state.battle
    if battle and unit.id in battle.doomed:
        return 0
    waiting = battle.damaged.count(unit.id) if battle else 0
    return max(1, hit_points(pos, unit)[0] - unit.damage - waiting)


def spilled(pos: Position, ship: Unit) -> list[Unit]:
    """The cargo that one more hit would leave without room. The owner's own is kept first."""
    damaged = replace(ship, damage=ship.damage + 1)
    kept: list[Unit] = []
    for unit in sorted(pos.cargo(ship), key=lambda unit: unit.owner != ship.owner):
        if pos.fits(damaged, [aboard.kind for aboard in (*kept, unit)]):
            kept.append(unit)
    return [unit for unit in pos.cargo(ship) if unit not in kept]


def inflict(table: Table, ids: tuple[str, ...]) -> None:
    """One damage each. Cargo that no longer fits fares as if its ship had sunk."""
    battle = table.state.battle
    airborne = {*battle.attackers, *battle.defenders} if battle else set()
    for id in ids:
        for unit in table.find([id]):
            spill = spilled(table, unit)
            table.update([replace(unit, damage=unit.damage + 1)])
            table.update(replace(plane, aboard=None) for plane in spill)
            text = f"{table.power_name(unit.owner)} has {describe(table, [unit])} damaged"
            with table.acting(hit_points(table, unit)[1]):
                table.tell(
                    "damaged", text, power=unit.owner, space=unit.space, units=squads([unit])
                )
                if lost := table.find(u.id for u in spill if u.id not in airborne):
                    table.destroy(lost, f"from the damaged {table.kind(unit).name}")
