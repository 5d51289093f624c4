"""Research dice and breakthroughs (C2.1 to C2.3)."""

from typing import NamedTuple

from rules.engine.actions import Choose, Refused, Research
from rules.engine.decisions import Decision, Option, Step
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.hooks import Rule, Technology
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position, remembered
from rules.engine.purchase import require_capital, require_cash
from rules.engine.state import RESEARCH
from rules.engine.table import Table, step
from rules.engine.turn import phases
from rules.engine.words import counted

DIE_PRICE = 5
TWO_DICE = "2d6"  # the category whose entries go by the total of two dice
MOST_REROLLS = 500  # fair dice never get this far; scripted ones may

# The faces of a first die that pick each list of six, by how many lists there are.
_LIST_FACES: dict[int, tuple[tuple[int, ...], ...]] = {
    2: ((1, 3, 5), (2, 4, 6)),
    3: ((1, 2), (3, 4), (5, 6)),
}
_PARITY: dict[tuple[int, ...], str] = {(1, 3, 5): "odd", (2, 4, 6): "even"}


class Row(NamedTuple):
    """A line of the technology table, as it now stands."""

    roll: str  # as in "4", or "1-2, then 4"
    technology: Technology | None  # None where the player chooses
    name: str
    effect: str
    faces: tuple[tuple[int, ...], ...]  # for each throw, the totals that give it
    entry: Discovery


def effect_of(technology: Technology) -> str:
    """A rule that is one technology introduces itself as such, which is no news in a table."""
    text = technology.effect.removeprefix("A technology: ")
    return text[:1].upper() + text[1:]


def table(pos: Position) -> list[Row]:
    """Entries come in lists of six. With several lists, a first die picks one.

    A roll that shows no entry is made again, so only two dice make some likelier than others.
    """
    return _rows(pos)


@remembered
def _rows(pos: Position) -> list[Row]:
    known = pos.rules.technologies
    entries = [Discovery(t.category, t.roll, t.name, effect_of(t), (t.id,)) for t in known.values()]
    for rule in pos.rules.answering[Rule.discoveries]:
        entries = rule.discoveries(pos, entries)
    lists = sorted({_list_of(entry) for entry in entries})
    firsts = _LIST_FACES.get(len(lists)) or [(face + 1,) for face in range(len(lists))]
    rows = []
    for entry in sorted(entries, key=lambda entry: (_list_of(entry), entry.roll)):
        first = (firsts[lists.index(_list_of(entry))],) if len(lists) > 1 else ()
        total = entry.roll if entry.category == TWO_DICE else (entry.roll - 1) % SIDES + 1
        faces = (*first, (total,))
        roll = ", then ".join(_PARITY.get(die) or "-".join(map(str, die)) for die in faces)
        technology = known[entry.choices[0]] if len(entry.choices) == 1 else None
        rows.append(Row(roll, technology, entry.name, entry.effect, faces, entry))
    return rows


def _list_of(entry: Discovery) -> tuple[int, str]:
    """What a category has beyond its sixth entry makes a list after all the categories."""
    return 0 if entry.category == TWO_DICE else (entry.roll - 1) // SIDES, entry.category


def held(pos: Position, power: str, technology: str) -> bool:
    """Whether the power has it, or a rule gives its effect already."""
    rules = pos.rules.answering[Rule.redundant]
    return pos.knows(power, technology) or any(r.redundant(pos, power, technology) for r in rules)


def _gains(pos: Position, power: str, entry: Discovery) -> list[Technology]:
    """What an entry can give. A missing prerequisite takes its technology's place."""
    known, gains = pos.rules.technologies, {}
    for id in entry.choices:
        if not held(pos, power, id):
            while (needed := known[id].requires) and not held(pos, power, needed):
                id = needed
            gains[id] = known[id]
    return list(gains.values())


def may_research(pos: Position) -> bool:
    return any(phase.id == RESEARCH for phase in phases(pos))


def undiscovered(pos: Position, power: str) -> list[Technology]:
    """What research could still bring. Nothing, in a turn with no research phase."""
    if not may_research(pos):
        return []
    listed = dict.fromkeys(id for row in _rows(pos) for id in row.entry.choices)
    return [pos.rules.technologies[id] for id in listed if not held(pos, power, id)]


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
    table.next(*[Step("breakthrough", power)] * faces.count(SIDES))


@step("breakthrough")
def _break_through(table: Table, step: Step) -> None:
    power = step.power
    if step.answer:
        develop(table, power, step.answer.option)
        return
    if not (rows := [row for row in _rows(table) if _gains(table, power, row.entry)]):
        return
    row, dice = _draw(table, power, rows)
    gains = _gains(table, power, row.entry)
    if len(gains) == 1:
        instead = f", which {row.name} needs" if gains[0].id not in row.entry.choices else ""
        develop(table, power, gains[0].id, dice, instead)
        return
    rule = row.entry.rule
    text = f"{table.power_name(power)} rolls {row.name}, and may choose a technology"
    table.tell("technology", text, power=power, dice=dice, rule=rule)
    options = tuple(Option(t.id, t.name, detail=effect_of(t)) for t in gains)
    prompt, default = "Which technology do you take?", Choose(gains[0].id)
    table.ask(step, Decision("technology", (power,), prompt, options, default, rule=rule))


def _throw(table: Table) -> tuple[Row | None, tuple[Die, ...]]:
    """Roll for the list, if there are several, and then on it."""
    rows = _rows(table)
    first = table.roll(len(rows[0].faces) - 1)
    rows = [row for row in rows if not first or first[0] in row.faces[0]]
    faces = table.roll(2 if rows and rows[0].entry.category == TWO_DICE else 1)
    # Of two on one roll, the later covers the earlier.
    shown = (row for row in reversed(rows) if sum(faces) in row.faces[-1])
    return next(shown, None), tuple(map(Die, first + faces))


def _draw(table: Table, power: str, rows: list[Row]) -> tuple[Row, tuple[Die, ...]]:
    """Roll all the table's dice until they show one of these rows, and tell of each miss."""
    for _ in range(MOST_REROLLS):
        missed, dice = _throw(table)
        if missed and missed in rows:
            return missed, dice
        why = (
            f"{missed.name} would bring nothing new" if missed else "that roll is not on the table"
        )
        text = f"{table.power_name(power)} rolls again: {why}"
        table.tell("research", text, power=power, dice=dice, rule="C2.2")
    return rows[0], ()


def develop(table: Table, power: str, id: str, dice: tuple[Die, ...] = (), why: str = "") -> None:
    technology, known = table.rules.technologies[id], table.state.technologies
    table.set(technologies=known | {power: (*known.get(power, ()), id)})
    text = f"{table.power_name(power)} develops {technology.name}{why}: {effect_of(technology)}"
    table.tell("technology", text, power=power, dice=dice, rule=id)
