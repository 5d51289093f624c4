from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose, Fight
from rules.engine.combat.forces import attackers
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.hooks.movement import SUBMERGED
from rules.engine.position import Position
from rules.engine.state import COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked

SURFACED = "surfaced"  # it attacks where it lay
LOOK_AROUND = "find-lurking-submarines"
SURFACE = "surface"
ATTACK = "attack"
STAY = "stay"


class SubmersibleSubs(Rule):
    id = "thompson.submersible-subs"
    title = "Submersible submarines"
    description = (
        "A submarine fights only when its owner sends it to attack. At all other times it can't "
        "be attacked and blocks nobody, and it may pass through enemy ships or stop among them."
    )
    rulings = (
        "A submarine never defends, even when other ships in its zone are attacked.",
        "One that begins its turn among enemy ships may attack them without moving. Its owner "
        "is asked when combat begins.",
        "Coastal batteries and rockets can't hit a submarine, even on its way to an attack.",
    )

    def hidden(self, pos: Position, unit: Unit) -> bool:
        battle = pos.state.battle
        return pos.kind(unit).submarine and not (battle and unit.id in battle.attackers)

    def slips_past(self, pos: Position, unit: Unit) -> bool:
        return pos.kind(unit).submarine

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        if not pos.kind(unit).submarine:
            return joins
        return SUBMERGED not in unit.marks if unit.route else SURFACED in unit.marks

    def signs(self, pos: Position) -> Iterable[Sign]:
        submarines = (unit for unit in pos.all_units() if pos.kind(unit).submarine)
        down = (u for u in submarines if not self.joins_attack(pos, u, True) or FOUGHT in u.marks)
        for zone in {
            u.space: None for u in down if pos.hidden(u) and pos.contested(u.owner, u.space)
        }:
            yield Sign(zone, "Submerged", "Submarines lie submerged among enemy ships here.")

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [
            replace(phase, opening=(*phase.opening, LOOK_AROUND)) if phase.id == COMBAT else phase
            for phase in phases
        ]

    def steps(self) -> Mapping[str, StepRunner]:
        return {LOOK_AROUND: _look_around, SURFACE: _surface}


def _look_around(table: Table, _: Step) -> None:
    lurking: dict[tuple[str, str], list[str]] = {}
    for unit in table.active_units():
        if (
            table.kind(unit).submarine
            and not unit.route
            and table.contested(unit.owner, unit.space)
        ):
            lurking.setdefault((unit.owner, unit.space), []).append(unit.id)
    table.next(*(Step(SURFACE, *where, units=tuple(ids)) for where, ids in lurking.items()))


def _surface(table: Table, step: Step) -> None:
    power, zone, ids = step.power, step.space, step.units
    others = attackers(table, Fight(zone, power))
    landing = any(unit.landing and unit.owner == power for unit in table.units(zone))
    if step.answer:
        ids = step.answer.units
    elif others or not landing:  # troops on an ally's ship may count on the submarines alone
        options = (Option(ATTACK, "Attack", takes_units=True), Option(STAY, "Stay submerged"))
        prompt = f"Do your submarines attack the ships in {table.name(zone)}?"
        decision = Decision(SURFACE, (power,), prompt, options, Choose(STAY), ids, 1, len(ids))
        table.ask(step, replace(decision, rule=SubmersibleSubs.id))
        return
    table.update(marked(unit, SURFACED) for unit in table.find(ids))
