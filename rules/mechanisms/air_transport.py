"""Troops that were flown in share their plane's luck with the guns, and never retreat.

They stand at their destination from the moment of the move, so that the attack can be planned
round them. Whether they got there is settled when the phase is over, before anything else.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.combat.forces import current, revise
from rules.engine.combat.guns import gun_against, overflight
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.hooks.movement import DROPPED
from rules.engine.movement.trips import Trip, passengers, trip_of, without_tickets
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table

RUN = "airlift-runs"
MISSED = "airlift-missed"
DOWNED = "airlift-downed"
ARRIVED = "airlift-arrived"
ROUTES = "airlift-routes"
ASIDE = "airlift-aside"
REJOIN = "airlift-rejoin"


class AirTransport(Rule):
    id = "air-transport"
    title = "Air transport"
    rulings = (
        "Guns fire at loaded bombers one by one, before any battle, and a hit takes the load too.",
        "Dropped units never retreat. The other attackers may, and leave them to fight on.",
        "Troops dropped on undefended land take it once their bomber is past the guns.",
        "The fee for a drop on a neutral is kept back, and paid only if the troops arrive.",
        "A bomber that starts its turn on a carrier carries no troops.",
    )
    priority = 100  # its steps go round those of all other rules

    def steps(self) -> Mapping[str, StepRunner]:
        return {
            RUN: _run_the_guns,
            MISSED: _missed,
            DOWNED: _downed,
            ARRIVED: self._arrived,
            ROUTES: self._restore_routes,
            ASIDE: _stand_aside,
            REJOIN: _rejoin,
        }

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        def changed(phase: Phase) -> Phase:
            if phase.id == COMBAT:
                opening = (Step(RUN, detail=COMBAT_MOVE), *phase.opening, ROUTES)
                return replace(phase, opening=opening)
            if phase.id == NONCOMBAT_MOVE:
                return replace(phase, closing=(Step(RUN, detail=phase.id), *phase.closing, ROUTES))
            return phase

        return [changed(phase) for phase in phases]

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        if "anti-aircraft" not in steps or not _already_shot_at(pos):
            return steps
        at = steps.index("anti-aircraft")
        return [*steps[:at], ASIDE, *steps[at + 1 :]]

    def may_retreat(self, pos: Position, unit: Unit, may: bool) -> bool:
        return may and DROPPED not in unit.marks

    def _arrived(self, table: Table, step: Step) -> None:
        """Each gun fires once at a plane, so those behind it are left off its route for now."""
        for plane in table.find(step.units):
            trip = trip_of(plane)
            assert trip
            table.update(map(without_tickets, passengers(table, plane)))
            if guns := _guns(table, plane, trip.start, trip.drop):
                routes = table.state.memory.get(self.id, {})
                table.remember(self, routes | {plane.id: list(plane.route)})
                route = tuple(plane.route[0] if s in guns else s for s in plane.route)
                table.update([replace(plane, route=route)])

    def _restore_routes(self, table: Table, _: Step) -> None:
        if routes := table.state.memory.get(self.id):
            table.update(replace(p, route=tuple(routes[p.id])) for p in table.find(routes))
            table.remember(self, {})


def _guns(pos: Position, plane: Unit, after: int, last: int) -> list[str]:
    spaces = dict.fromkeys(plane.route[after + 1 : last + 1])
    return [space for space in spaces if gun_against(pos, plane.owner, space)]


def _run_the_guns(table: Table, step: Step) -> None:
    steps = []
    for plane in table.active_units():
        if (trip := trip_of(plane)) and trip.phase == step.detail:
            steps += _flight(table, plane, trip)
    table.next(*steps)


def _flight(pos: Position, plane: Unit, trip: Trip) -> list[Step]:
    ids = (plane.id, *(unit.id for unit in passengers(pos, plane)))
    empty = _guns(pos, plane, trip.start, trip.board)
    loaded = [gun for gun in _guns(pos, plane, trip.board, trip.drop) if gun not in empty]
    return [
        *(overflight(gun, ids[:1]) for gun in empty),
        Step(MISSED, space=plane.route[trip.board], units=ids, detail=trip.rule),
        *(overflight(gun, ids[:1]) for gun in loaded),
        Step(DOWNED, units=ids, detail=trip.rule),
        Step(ARRIVED, units=ids[:1]),
    ]


def _bereft(pos: Position, step: Step) -> list[Unit]:
    """The step's troops, if the plane that it names first is gone."""
    troops = () if pos.find(step.units[:1]) else pos.find(step.units[1:])
    return [unit for unit in troops if DROPPED in unit.marks]


def _missed(table: Table, step: Step) -> None:
    if troops := _bereft(table, step):
        table.update(Unit(u.id, u.kind, u.owner, step.space, damage=u.damage) for u in troops)
        text = f"The troops in {table.name(step.space)} wait in vain for their plane"
        table.tell("note", text, power=troops[0].owner, space=step.space, rule=step.detail)


def _downed(table: Table, step: Step) -> None:
    if troops := _bereft(table, step):
        with table.acting(step.detail):
            table.destroy(troops, "in the air")


def _already_shot_at(pos: Position) -> tuple[str, ...]:
    """The planes in this battle that met its gun on their way to a drop."""
    battle = current(pos)
    return tuple(
        plane.id
        for plane in pos.find(battle.attackers)
        if (trip := trip_of(plane)) and battle.space in plane.route[: trip.drop + 1]
    )


def _stand_aside(table: Table, _: Step) -> None:
    spared = _already_shot_at(table)
    revise(table, attackers=tuple(id for id in current(table).attackers if id not in spared))
    table.next("anti-aircraft", Step(REJOIN, units=spared))


def _rejoin(table: Table, step: Step) -> None:
    revise(table, attackers=(*current(table).attackers, *step.units))
