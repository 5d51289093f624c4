from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.capture import give
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import COMBAT
from rules.engine.table import Table

CHINA = "china"
PARTNERS = ("usa", CHINA)
FOR_CHINA = ("manchuria", "shantung", "korea")
SHARED = ("siam", "french-indochina")
STEP = "share-conquest"


def _present(pos: Position, space: str) -> list[str]:
    troops = {unit.owner for unit in pos.units(space) if pos.kind(unit).troops}
    return [power for power in PARTNERS if power in troops]


class Captures(Rule):
    id = "pacific.captures"
    title = "Who gets captured land (P7)"
    description = (
        "Manchuria, Shantung and Korea go to China, whichever Ally takes them, and so does Chinese "
        "land. Siam and French Indo-China, if the United States and China take them, go to the "
        "one with land units there; with both there, their player chooses."
    )
    rulings = (
        "That choice is made when the combat phase ends.",
        "Chinese land goes back to China even while Szechwan is lost.",
    )

    def heir(self, pos: Position, power: str, space: str, heir: str | None) -> str | None:
        if CHINA in pos.allies(power) and (space in FOR_CHINA or pos.spaces[space].owner == CHINA):
            return CHINA
        return heir

    def steps(self) -> Mapping[str, StepRunner]:
        return {STEP: _share}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        steps = tuple(Step(STEP, space=space) for space in SHARED)
        return [replace(p, closing=(*p.closing, *steps)) if p.id == COMBAT else p for p in phases]


def _share(table: Table, step: Step) -> None:
    space, name = step.space, table.name(step.space)
    holder, present = table.state.owners.get(space), _present(table, space)
    if not holder or holder not in PARTNERS or table.was_friendly(holder, space) or not present:
        return
    if len(present) > 1 and not step.answer:
        options = tuple(Option(p, f"{table.power_name(p)} takes control") for p in PARTNERS)
        prompt = f"American and Chinese troops have taken {name}. Who controls it?"
        table.ask(step, Decision(STEP, PARTNERS[:1], prompt, options, Choose(holder), rule="P7"))
    elif (heir := step.answer.option if step.answer else present[0]) != holder:
        give(table, space, heir, f"{name} goes to {table.power_name(heir)}")
