"""Strategic bombing (C10.1, C10.2)."""

from rules.engine.actions import Refused
from rules.engine.combat.asking import settled
from rules.engine.combat.forces import current, sides
from rules.engine.decisions import Step
from rules.engine.events import Die
from rules.engine.hooks import Rule
from rules.engine.hooks.gun import Bill, Raid
from rules.engine.position import Position
from rules.engine.state import RAID, Unit
from rules.engine.table import Table, step
from rules.engine.words import counted


def enemy_factory(pos: Position, power: str, space: str) -> bool:
    """Raids come before captures, so a factory counts as it did when the turn began."""
    if pos.state.held.get(space) not in pos.enemies(power):
        return False
    return any(pos.kind(unit).factory for unit in pos.units(space))


def nothing_to_raid(pos: Position, unit: Unit, space: str) -> Refused | None:
    if pos.state.held.get(space) in pos.enemies(unit.owner):
        factory = enemy_factory(pos, unit.owner, space)
        if settled(pos, Rule.raid_target, space, start=factory)[0]:
            return None
    return Refused(f"{pos.name(space)} has no enemy factory to raid.", "C10.1")


def check_mission(pos: Position, unit: Unit) -> None:
    if unit.mission is None:
        return
    if unit.mission != RAID:
        raise Refused(f"There is no mission called {unit.mission}.")
    if not pos.attacking:
        raise Refused("Raids are flown in the combat move.", "C10.1")
    if not pos.kind(unit).raids:
        raise Refused("Only bombers raid, and they fly unescorted.", "C10.1")
    if refusal := nothing_to_raid(pos, unit, unit.space):
        raise refusal


def damage_of(pos: Position, bomber: Unit, face: int) -> int:
    return settled(pos, Rule.bomb_damage, bomber, face, start=face)[0]


def bomb_factory(table: Table, space: str, firers: list[Unit], what: str, each: int = 0) -> str:
    """Roll for damage, which the territory's owner pays to the bank. Returns the outcome.

    `each` fixes how many dice a firer rolls, and they then count at face value.
    """
    shots = [unit for unit in firers for _ in range(each or table.dice(unit, "raid"))]
    rolls = list(zip(shots, table.roll(len(shots)), strict=True))
    dice = tuple(Die(face, 0, unit.kind, unit.owner) for unit, face in rolls)
    counts = [face if each else damage_of(table, unit, face) for unit, face in rolls]
    damage = sum(counts) if each else settled(table, Rule.raid_damage, space, start=sum(counts))[0]
    power = firers[0].owner
    text = f"{table.board.powers[power].adjective} {what}: {damage} damage"
    if damage != sum(counts):
        text += f" (the dice come to {sum(counts)})"
    elif counts != [face for _, face in rolls]:
        changed = {face: n for (_, face), n in zip(rolls, counts, strict=True) if n != face}
        text += f" ({', '.join(f'a {face} counts as {n}' for face, n in sorted(changed.items()))})"
    table.tell("fired", text, power=power, space=space, dice=dice, clause="C10.1")
    return pay_for_damage(table, space, damage)


def pay_for_damage(table: Table, space: str, damage: int) -> str:
    victim = table.state.held[space]
    loot = 0 if table.has_capital(victim) else table.state.loot.get(victim, 0)
    payer = table.state.owners[table.board.powers[victim].capital] if loot else victim
    cost = max(0, min(damage, table.cash(payer), loot or table.cash(victim)))
    bill = settled(table, Rule.raid_bill, space, damage, start=Bill(payer, cost))[0]
    payer, cost = bill.payer, bill.ipcs
    name, ipcs = table.power_name(victim if loot else payer), counted(cost, "IPC")
    text = f"{name} pays {ipcs} to the bank"
    if loot:
        table.set(loot=table.state.loot | {victim: loot - cost})
        text += ", out of the cash captured with its capital"
    table.earn(payer, -cost, "paid", text, space=space, clause="C10.1")
    raider = table.state.battle.attacker if table.state.battle else table.state.turn[0]
    for rule in table.rules.answering[Rule.raided]:
        with table.acting(rule.id):
            rule.raided(table, Raid(raider, space, damage, bill))
    return f"on {table.name(space)} costs {name} {ipcs}"


@step("drop-bombs", in_battle=True)
def _drop_bombs(table: Table, _: Step) -> None:
    battle, planes = current(table), sides(table)[0]
    bombers = [plane for plane in planes if table.kind(plane).raids]
    fate = "is over" if battle.retreated else "has no bombers left" if planes else "is shot down"
    outcome = f"on {table.name(battle.space)} {fate}"
    if bombers:
        outcome = bomb_factory(table, battle.space, bombers, "bombs")
    table.set(battle=None)
    name = (battle.mission or RAID).replace("-", " ")
    table.tell("outcome", f"The {name} {outcome}", power=battle.attacker, space=battle.space)
