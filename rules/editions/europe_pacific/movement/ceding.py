from collections.abc import Iterable, Mapping

from rules.engine.capture import give, heir_to
from rules.engine.decisions import Step
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.movement.bars import closed_border
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE
from rules.engine.table import Table

CEDE = "cede"


def _takers(pos: Position, space: str) -> list[str]:
    """The allies to whom a territory's holder may give it."""
    holder = pos.state.owners[space]
    guests = (u for u in pos.units(space) if u.owner != holder and u.owner in pos.allies(holder))
    able = {
        unit.owner
        for unit in guests
        if pos.kind(unit).troops and not closed_border(pos, unit, space, space)
    }
    # Whoever could not have captured it can't be given it.
    return [power for power in pos.board.powers if power in able and heir_to(pos, power, space)]


def _cede(table: Table, step: Step) -> None:
    giver, taker = map(table.power_name, (table.state.owners[step.space], step.power))
    give(table, step.space, step.power, f"{giver} cedes {table.name(step.space)} to {taker}")


class Ceding(Rule):
    id = "europe-pacific.cede-territory"
    title = "Ceding territory (J47)"
    description = (
        "In the non-combat move a power may give a territory to an ally that has troops in it."
    )
    rulings = (
        "A capital can't be ceded, nor land that the ally may never enter.",
        "A factory goes with its land, and works for its new owner from the next turn.",
    )

    def steps(self) -> Mapping[str, StepRunner]:
        return {CEDE: _cede}

    def offers(self, pos: Position) -> Iterable[Offer]:
        if pos.state.phase != NONCOMBAT_MOVE:
            return
        capitals = {power.capital for power in pos.board.powers.values()}
        for space, holder in pos.land().items():
            if holder in pos.state.turn and space not in capitals:
                for taker in _takers(pos, space):
                    label = f"Cede {pos.name(space)} to {pos.power_name(taker)}"
                    yield Offer(CEDE, label, Step(CEDE, taker, space), space, "flag", detail=taker)
