from collections.abc import Iterable, Mapping

from rules.engine.combat.forces import sides
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.movement.flights import seat
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe
from rules.mechanisms.forced_landings import land, landings
from rules.mechanisms.phase_steps import closing

LAUNCHED = "launched"  # marks a defender that took off from a deck or an airfield
DIVERT_ALL, DIVERT = "divert-planes", "divert"


def _homeless(pos: Position) -> list[Unit]:
    launched = (u for u in pos.all_units() if LAUNCHED in u.marks and not u.aboard)
    return [u for u in launched if pos.spaces[u.space].sea or not pos.friendly(u.owner, u.space)]


class Diversions(Rule):
    id = "europe.diversions"
    title = "Fighters without a carrier"
    description = (
        "A defending fighter whose carrier has sunk may fly one space, to friendly land or a "
        "carrier with room. With neither in reach it is lost (E10, unconfirmed)."
    )
    rulings = (
        "It lands when the turn's battles are over, and takes no part in those of other spaces.",
        "It takes a free place on a carrier in its own zone, if there is one.",
    )

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "battle":
            table.update(marked(unit, LAUNCHED) for unit in sides(table)[1] if unit.aboard)

    def lands_later(self, pos: Position, plane: Unit) -> bool:
        return True

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return closing(phases, COMBAT, DIVERT_ALL)

    def steps(self) -> Mapping[str, StepRunner]:
        return {DIVERT_ALL: _divert_all, DIVERT: _divert}

    def signs(self, pos: Position) -> Iterable[Sign]:
        planes = _homeless(pos) if pos.state.phase == COMBAT else []
        for space in dict.fromkeys(plane.space for plane in planes):
            here = describe(pos, (plane for plane in planes if plane.space == space))
            yield Sign(space, "Must land", f"{here} must land nearby after the battles.", "bad")


def _divert_all(table: Table, _: Step) -> None:
    for plane in _homeless(table):
        seat(table, plane.space, [plane])
    table.next(*landings(DIVERT, _homeless(table)))


def _divert(table: Table, step: Step) -> None:
    near = sorted(table.spaces[step.space].borders, key=lambda space: table.spaces[space].sea)
    land(table, step, near, f"from {table.name(step.space)}")
