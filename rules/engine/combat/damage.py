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


def reduced_to(pos: Position, unit: Unit) -> str | None:
    """The kind that it becomes when it survives a hit, if it is not simply damaged."""
    return settled(pos, Rule.reduced_to, unit, start=None)[0]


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


def cost_of_damage(pos: Position, unit: Unit) -> int:
    """What a hit that it survives takes from its owner, in IPCs."""
    if lesser := reduced_to(pos, unit):
        return pos.kind(unit).cost - pos.rules.kinds[lesser].cost
    return sum(pos.kind(cargo).cost for cargo in spilled(pos, unit))


def _step_down(table: Table, units: list[Unit]) -> None:
    for owner, kind in dict.fromkeys((unit.owner, unit.kind) for unit in units):
        before = [unit for unit in units if (unit.owner, unit.kind) == (owner, kind)]
        after = [replace(unit, kind=reduced_to(table, unit) or kind) for unit in before]
        with table.acting(hit_points(table, before[0])[1]):
            table.update(after)
            change = f"{describe(table, before)} reduced to {describe(table, after)}"
            text, both = f"{table.power_name(owner)} has {change}", squads(before + after)
            table.tell("reduced", text, power=owner, space=before[0].space, units=both)


def inflict(table: Table, ids: tuple[str, ...]) -> None:
    """One damage each. Cargo that no longer fits fares as if its ship had sunk."""
    battle = table.state.battle
    airborne = {*battle.attackers, *battle.defenders} if battle else set()
    heavy = {unit.id: unit for unit in table.find(ids) if reduced_to(table, unit)}
    _step_down(table, list(heavy.values()))
    for id in ids:
        for unit in () if id in heavy else table.find([id]):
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
