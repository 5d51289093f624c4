"""Strategic bombing (C10.1, C10.2)."""

from rules.engine.actions import Refused
from rules.engine.combat.forces import current, sides
from rules.engine.decisions import Step
from rules.engine.events import Die
from rules.engine.position import Position
from rules.engine.state import RAID, Unit
from rules.engine.table import Table, step
from rules.engine.words import counted


def enemy_factory(pos: Position, power: str, space: str) -> bool:
    """Raids come before captures, so a factory counts as it did when the turn began."""
    if pos.state.held.get(space) not in pos.enemies(power):
        return False
    return any(pos.kind(unit).factory for unit in pos.units(space))


def check_mission(pos: Position, unit: Unit) -> None:
    if unit.mission is None:
        return
    if unit.mission != RAID:
        raise Refused(f"There is no mission called {unit.mission}.")
    if not pos.attacking:
        raise Refused("Raids are flown in the combat move.", "C10.1")
    if not pos.kind(unit).raids:
        raise Refused("Only bombers raid, and they fly unescorted.", "C10.1")
    if not enemy_factory(pos, unit.owner, unit.space):
        raise Refused(f"{pos.name(unit.space)} has no enemy factory to raid.", "C10.1")


def bomb_factory(table: Table, space: str, firers: list[Unit], what: str, each: int = 0) -> str:
    """Roll for damage, which the factory's owner pays to the bank. Returns the outcome.

    `each` fixes how many dice a firer rolls.
    """
    shots = [unit for unit in firers for _ in range(each or table.dice(unit, "raid"))]
    faces = table.roll(len(shots))
    dice = tuple(Die(face, 0, u.kind, u.owner) for face, u in zip(faces, shots, strict=True))
    power, victim = firers[0].owner, table.state.held[space]
    text = f"{table.board.powers[power].adjective} {what}: {sum(faces)} damage"
    table.tell("fired", text, power=power, space=space, dice=dice, clause="C10.1")
    loot = 0 if table.has_capital(victim) else table.state.loot.get(victim, 0)
    payer = table.state.owners[table.board.powers[victim].capital] if loot else victim
    cost = max(0, min(sum(faces), table.cash(payer), loot or table.cash(victim)))
    name, ipcs = table.power_name(victim), counted(cost, "IPC")
    text = f"{name} pays {ipcs} to the bank"
    if loot:
        table.set(loot=table.state.loot | {victim: loot - cost})
        text += ", out of the cash captured with its capital"
    table.earn(payer, -cost, "paid", text, space=space, clause="C10.1")
    return f"on {table.name(space)} costs {name} {ipcs}"


@step("drop-bombs", in_battle=True)
def _drop_bombs(table: Table, _: Step) -> None:
    battle, bombers = current(table), sides(table)[0]
    fate = "is shot down" if not battle.retreated else "is over"
    outcome = f"on {table.name(battle.space)} {fate}"
    if bombers:
        outcome = bomb_factory(table, battle.space, bombers, "bombs")
    table.set(battle=None)
    table.tell("outcome", f"The raid {outcome}", power=battle.attacker, space=battle.space)
