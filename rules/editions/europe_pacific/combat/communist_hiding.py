from collections.abc import Mapping

from msgspec.structs import replace

from rules.editions.europe_pacific.combat.united_front import unescorted_planes
from rules.editions.europe_pacific.turn.places import COMMUNISTS
from rules.engine.actions import Choose, Fight
from rules.engine.combat.forces import attackers, owners, waiting_to_land
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Role, StepRunner
from rules.engine.hooks.battle import Pause
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe
from rules.mechanisms.cover import Cover
from rules.mechanisms.phase_steps import opening

ROUSED = "roused"  # it attacks where it stood
FIND, ROUSE = "find-shared-land", "attack-in-shared-land"
ATTACK, STAY = "attack", "stay"


def _hunts(pos: Position, unit: Unit) -> bool:
    """Whether communists are the only enemies that this unit could fight where it is."""
    enemies = (u for u in pos.units(unit.space) if u.owner in pos.enemies(unit.owner))
    found = {u.owner for u in enemies if not (pos.kind(u).fixture or pos.hidden(u))}
    return found == {COMMUNISTS}


def _coexists(pos: Position, unit: Unit) -> bool:
    """Whether it began the turn beside its enemies, and so need not attack them."""
    if unit.route or pos.spaces[unit.space].sea or pos.kind(unit).fixture:
        return False
    if not pos.contested(unit.owner, unit.space):
        return False
    return unit.owner == COMMUNISTS or _hunts(pos, unit)


class CommunistHiding(Cover):
    id = "joined.communist-hiding"
    title = "Communists in hiding"
    description = (
        "Each communist may hide after any round in which it attacks, or instead of defending. "
        "It can't be hit, stops no capture, and comes out when the turn ends. Communists may then "
        "share land with the Axis, and either side may attack there or not (J51)."
    )
    rulings = (
        "Defenders choose as the battle opens, before any die is rolled.",
        "Units that began the turn in shared land are asked, when combat begins, whether to "
        "attack. Those that enter it in the combat move always do.",
    )
    way = Option("hide", "Hide")
    state = "in hiding"
    priority = -20  # so that this is asked after all else that opens the combat phase

    def cover(self, pos: Position, unit: Unit, role: Role, pause: Pause) -> Option | None:
        due = pause == ("after-round" if role == "attack" else "opening")
        return self.way if due and unit.owner == COMMUNISTS else None

    def shares_land(self, pos: Position, unit: Unit) -> bool:
        return unit.owner == COMMUNISTS

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        return joins and (ROUSED in unit.marks or not _coexists(pos, unit))

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        return _hunts(pos, unit)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, COMBAT, FIND)

    def steps(self) -> Mapping[str, StepRunner]:
        return {FIND: _find, ROUSE: _rouse}


def _find(table: Table, _: Step) -> None:
    idle: dict[tuple[str, str], list[str]] = {}
    for unit in table.active_units():
        if _coexists(table, unit):
            idle.setdefault((unit.owner, unit.space), []).append(unit.id)
    table.next(*(Step(ROUSE, *where, units=tuple(ids)) for where, ids in idle.items()))


def _rouse(table: Table, step: Step) -> None:
    units, fight = table.find(step.units), Fight(step.space, step.power)
    force = units + attackers(table, fight) + waiting_to_land(table, fight)
    if step.answer:
        table.update(marked(unit, ROUSED) for unit in table.find(step.answer.units))
    elif not unescorted_planes(table, force):
        options = (Option(ATTACK, "Attack", takes_units=True), Option(STAY, "Keep the peace"))
        place, ids = table.name(step.space), step.units
        prompt = f"{describe(table, units)} may attack the enemy who shares {place}."
        decision = Decision(ROUSE, owners(table, units), prompt, options, Choose(STAY), ids, 1)
        table.ask(step, replace(decision, most=len(ids), rule=CommunistHiding.id))
