from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import CAPTURED, COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe

SCORCH = "scorched-earth"
SPARED = "spared"  # a mark: its loser has had the choice
LEAVE = "leave"


def _spoils(pos: Position) -> list[Unit]:
    """The guns and factories of one territory whose loser has yet to choose."""
    taken = [u for u in pos.all_units() if CAPTURED in u.marks and SPARED not in u.marks]
    return [unit for unit in taken if unit.space == taken[0].space]


def _choices(pos: Position, spoils: list[Unit]) -> dict[str, list[Unit]]:
    """What each option destroys."""
    factories = [unit for unit in spoils if pos.kind(unit).factory]
    guns = [unit for unit in spoils if pos.kind(unit).gun]
    choices = {"factory": factories, "gun": guns, "both": spoils if factories and guns else []}
    return {id: units for id, units in choices.items() if units}


def _question(pos: Position, spoils: list[Unit], rule: str) -> Decision:
    space = spoils[0].space
    options = [Option(LEAVE, "Destroy nothing")]
    for id, units in _choices(pos, spoils).items():
        options.append(Option(id, f"Destroy {id if id == 'both' else describe(pos, units)}"))
    prompt = f"{pos.name(space)} has fallen. Destroy what the enemy would gain?"
    loser = pos.state.held[space]
    return Decision(SCORCH, (loser,), prompt, tuple(options), Choose(LEAVE), rule=rule)


class ScorchedEarth(Rule):
    id = "third.scorched-earth"
    title = "Scorched earth"
    description = (
        "A power that loses a territory may destroy the factory or AA gun there, or both, "
        "so that the enemy does not get them."
    )
    rulings = (
        "The power that held the territory chooses, for an ally's gun too.",
        "It applies to liberations and to capitals.",
        "A factory built in the place of a destroyed one is a new factory, with a limit.",
        "For land taken without a battle the choice comes once the combat move is over, "
        "and after the gun has fired at passing aircraft.",
    )
    priority = 50  # its step follows the guns' fire

    def steps(self) -> Mapping[str, StepRunner]:
        return {SCORCH: self._scorch}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [replace(p, opening=(*p.opening, SCORCH)) if p.id == COMBAT else p for p in phases]

    def react(self, table: Table, event: Event) -> None:
        waiting = (step.name for step in table.state.steps)
        if event.kind == "seized" and table.state.phase == COMBAT and SCORCH not in waiting:
            table.next(SCORCH)

    def factories(self, pos: Position, power: str, limits: dict[str, int]) -> dict[str, int]:
        rebuilt = (space for space in self._razed(pos) if space in limits)
        return limits | {space: min(limits[space], max(pos.worth(space), 1)) for space in rebuilt}

    def _razed(self, pos: Position) -> list[str]:
        """Where factories have been destroyed."""
        return list(pos.state.memory.get(self.id, ()))

    def _scorch(self, table: Table, step: Step) -> None:
        if not (spoils := _spoils(table)):
            return
        if not step.answer:
            table.ask(step, _question(table, spoils, self.id))
            return
        table.next(SCORCH)  # for the next territory
        table.update(marked(unit, SPARED) for unit in spoils)
        if doomed := _choices(table, spoils).get(step.answer.option):
            space = doomed[0].space
            loser = table.power_name(table.state.held[space])
            table.destroy(doomed, f"in {table.name(space)}, destroyed by {loser}")
            if any(table.kind(unit).factory for unit in doomed):
                table.remember(self, sorted({*self._razed(table), space}))
