from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE
from rules.engine.table import Table
from rules.engine.words import describe, squads
from rules.mechanisms.soviet_soil import USSR, foreign

CITIES = ("moscow", "leningrad", "stalingrad", "archangel")
CONVERT = "convert"
STEP = "patriotic-war"


class PatrioticWar(Rule):
    id = "europe.patriotic-war"
    title = "Patriotic war (E15)"
    description = (
        "As its non-combat move ends, the U.S.S.R. may make its own any British or American land "
        "and air units in Moscow, Leningrad, Stalingrad or Archangel, if it holds that city."
    )
    rulings = ("Their owner is not asked (unconfirmed).", "AA guns count as land units.")

    def steps(self) -> Mapping[str, StepRunner]:
        return {STEP: _convert}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if USSR not in pos.state.turn:
            return phases
        steps = tuple(Step(STEP, space=city) for city in CITIES)
        return [
            replace(p, closing=(*p.closing, *steps)) if p.id == NONCOMBAT_MOVE else p
            for p in phases
        ]


def _convert(table: Table, step: Step) -> None:
    city, name = step.space, table.name(step.space)
    guests = tuple(unit.id for unit in table.units(city) if foreign(table, unit.owner))
    if not guests or table.state.owners.get(city) != USSR:
        return
    if not step.answer:
        options = (
            Option(CONVERT, "Make them Soviet", takes_units=True),
            Option("no", "Leave them as they are"),
        )
        prompt = f"Which Allied units in {name} become Soviet?"
        decision = Decision(STEP, (USSR,), prompt, options, Choose("no"), guests, 1, len(guests))
        table.ask(step, replace(decision, rule="E15"))
    elif units := table.find(step.answer.units):
        table.update(replace(unit, owner=USSR) for unit in units)
        text = f"{table.power_name(USSR)} takes over {describe(table, units)} in {name}"
        table.tell("seized", text, power=USSR, space=city, units=squads(units))
