"""Research dice and breakthroughs (C2.1 to C2.3)."""

from rules.engine.actions import Refused, Research
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.hooks import Technology
from rules.engine.position import Position
from rules.engine.purchase import require_capital, require_cash
from rules.engine.table import Table
from rules.engine.words import counted

DIE_PRICE = 5
MOST_REROLLS = 200  # fair dice never get this far; scripted ones may


def undiscovered(pos: Position, power: str) -> list[Technology]:
    return [t for t in pos.rules.technologies.values() if not pos.knows(power, t.id)]


def research(table: Table, action: Research) -> None:
    power = table.on_turn(action.power)
    require_capital(table, power, "research")
    if power in table.state.researched:
        raise Refused("Research dice are all bought before any is rolled.", "C2.1")
    if action.dice < 1:
        raise Refused("Research takes at least one die.", "C2.1")
    if not undiscovered(table, power):
        raise Refused("There is nothing left to discover.", "C2.1")
    cost = action.dice * DIE_PRICE
    require_cash(table, power, cost, "C2.1")
    table.set(researched=(*table.state.researched, power))
    faces = table.roll(action.dice)
    found = counted(faces.count(SIDES), "breakthrough") if SIDES in faces else "no breakthrough"
    rolled = counted(action.dice, "research die", "research dice")
    text = f"{table.power_name(power)} rolls {rolled} for {cost} IPCs: {found}"
    table.earn(power, -cost, "research", text, dice=tuple(Die(face) for face in faces))
    for _ in range(min(faces.count(SIDES), len(undiscovered(table, power)))):
        _break_through(table, power)


def _break_through(table: Table, power: str) -> None:
    open_rolls = {technology.roll: technology for technology in undiscovered(table, power)}
    faces = (table.roll(1)[0] for _ in range(MOST_REROLLS))
    technology = open_rolls[next((f for f in faces if f in open_rolls), min(open_rolls))]
    known = (*table.state.technologies.get(power, ()), technology.id)
    table.set(technologies=table.state.technologies | {power: known})
    text = f"{table.power_name(power)} develops {technology.name}: {technology.effect}"
    table.tell("technology", text, power=power)
