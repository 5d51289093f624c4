from collections.abc import Iterable, Mapping

from rules.engine.actions import Choose
from rules.engine.capture import give, heir_to
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.movement.travel import closed_border
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE
from rules.engine.table import Table
from rules.engine.words import listed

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
    space, name = step.space, table.name(step.space)
    holder, takers = table.state.owners[space], _takers(table, space)
    if len(takers) > 1 and not step.answer:
        options = tuple(Option(p, f"Cede it to {table.power_name(p)}") for p in takers)
        options += (Option("no", "Keep it"),)
        table.ask(
            step, Decision(CEDE, (holder,), f"Who gets {name}?", options, Choose("no"), rule="J47")
        )
    elif (taker := step.answer.option if step.answer else takers[0]) in takers:
        text = f"{table.power_name(holder)} cedes {name} to {table.power_name(taker)}"
        give(table, space, taker, text)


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
            if (
                holder in pos.state.turn
                and space not in capitals
                and (takers := _takers(pos, space))
            ):
                label = f"Cede {pos.name(space)} to {listed(map(pos.power_name, takers), 'or')}"
                yield Offer(CEDE, label, Step(CEDE, space=space), space, "flag")
