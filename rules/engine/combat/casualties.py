"""Choosing losses (C7.2, C7.4, C5.6)."""

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.forces import current, owners, passengers, revise
from rules.engine.decisions import Decision, Hits, Option, Step, absorb
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, step
from rules.engine.words import counted, describe

CASUALTIES = "casualties"
LOSE = "lose"
AT_ONCE = "at-once"  # the victims don't fire back


def take_hits(table: Table, hits: tuple[Hits, ...], at_once: bool, space: str) -> None:
    """Have the owners choose their losses. Outside a battle these always leave at once."""
    at_once = at_once or not table.state.battle
    if hits:
        table.next(Step(CASUALTIES, space=space, detail=AT_ONCE if at_once else "", hits=hits))


def _guests(pos: Position) -> list[Unit]:
    return passengers(pos) if pos.state.battle else []


def cheapest_first(pos: Position, units: list[Unit]) -> list[Unit]:
    """The default order of loss. An ally's planes come last, as they need its consent."""
    guests = {unit.id for unit in _guests(pos)}

    def worth(unit: Unit) -> tuple[object, ...]:
        kind = pos.kind(unit)
        cargo = sum(pos.kind(passenger).cost for passenger in pos.cargo(unit))
        strength = pos.hits_on(unit, "attack" if unit.owner in pos.state.turn else "defend")
        return (unit.id in guests, kind.cost, cargo, strength, pos.moves_left(unit), unit.id)

    return sorted(units, key=worth)


def casualty_likeness(pos: Position, unit: Unit) -> object:
    """Equal for units whose loss comes to the same."""
    kind = pos.kind(unit)
    cargo = sorted((u.owner, u.kind, u.landing or "") for u in pos.cargo(unit))
    reach = unit.spent if kind.domain == "air" else 0
    return (unit.owner, unit.kind, unit.space, unit.mission, reach, *cargo)


@step(CASUALTIES)
def _choose(table: Table, step: Step) -> None:
    battle = table.state.battle
    exposed = table.find({id for hits in step.hits for id in hits.targets})
    targets = cheapest_first(table, [unit for unit in exposed if not table.hidden(unit)])
    losses = absorb(step.hits, tuple(unit.id for unit in targets))
    if step.answer and step.answer.option == LOSE:
        _consent(table, replace(step, name="consent", units=step.answer.units, answer=None))
    elif len(losses) == len(targets) or len({casualty_likeness(table, u) for u in targets}) == 1:
        _suffer(table, step, losses)
    else:
        if step.answer:  # the allies could not agree
            step = replace(step, power=battle.attacker if battle else table.state.turn[0])
        guests = _guests(table)
        choosers = owners(table, [unit for unit in targets if unit not in guests])
        choosers = (step.power,) if step.power else choosers
        options = [Option(LOSE, "Remove casualties", takes_units=True)]
        if len(choosers) > 1:
            options.append(Option("disagree", "We can't agree: the attacker picks"))
        prompt = f"Choose {counted(len(losses), 'casualty', 'casualties')}"
        if not battle:
            flying = all(table.kind(u).domain == "air" and u.route for u in targets)
            over, there = table.name(step.space), table.name(targets[0].space)
            prompt += f" from the planes over {over}" if flying else f" in {there}"
        count, pool = len(losses), tuple(unit.id for unit in targets)
        default = Choose(LOSE, losses)
        decision = Decision(
            CASUALTIES, choosers, prompt, tuple(options), default, pool, count, count, step.hits
        )
        table.ask(step, replace(decision, rule="C7.2"))


@step("consent")
def _consent(table: Table, step: Step) -> None:
    """An ally's plane is lost in its carrier's place only if its owner agrees."""
    asked = [u for u in _guests(table) if u.id in step.units and u.aboard not in step.units]
    if not asked or (step.answer and step.answer.option == "yes"):
        _suffer(table, step, step.units)
    elif step.answer:
        spared = {unit.id for unit in _guests(table) if unit.owner in owners(table, asked)}
        hits = (Hits(h.count, tuple(t for t in h.targets if t not in spared)) for h in step.hits)
        table.next(replace(step, name=CASUALTIES, hits=tuple(hits), units=(), answer=None))
    else:
        prompt = f"Give up {describe(table, asked)} as your ally's casualties?"
        options = (Option("no", "Refuse"), Option("yes", "Agree"))
        table.ask(step, Decision("consent", owners(table, asked), prompt, options, Choose("no")))


def _suffer(table: Table, step: Step, losses: tuple[str, ...]) -> None:
    if step.detail == AT_ONCE:
        table.destroy(table.find(losses))
    else:
        revise(table, doomed=current(table).doomed + losses)


@step("remove-casualties", in_battle=True)
def _remove(table: Table, _: Step) -> None:
    if doomed := current(table).doomed:
        revise(table, doomed=())
        table.destroy(table.find(doomed))
