"""What guns that fire at ships share: a transport that is hit takes its troops with it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.gun_jobs import guns_against
from rules.engine.decisions import Option, Step
from rules.engine.events import Event
from rules.engine.hooks import Rule, StepRunner
from rules.engine.movement.flights import seat
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table
from rules.engine.words import describe
from rules.mechanisms.gun_uses import works_for
from rules.mechanisms.lost_ground import LostGround, reckoning


def troops_ashore(pos: Position, ship: Unit) -> list[Unit]:
    """Troops like those that the ship has landed. They were still aboard when it was shot at."""
    if any(unit.landing for unit in pos.cargo(ship)):
        return []
    found = []
    for (kind, coast), count in Counter(ship.unloaded).items():
        landed = (u for u in pos.units(coast) if (u.kind, u.route) == (kind, (ship.space, coast)))
        found += list(landed)[:count]
    return found


def _troops(pos: Position, ship: Unit) -> list[Unit]:
    return [u for u in pos.cargo(ship) if pos.kind(u).domain == "land"] + troops_ashore(pos, ship)


def ship_worth(pos: Position, ship: Unit) -> tuple[int, int, int]:
    return (pos.kind(ship).cost, ship.damage, sum(pos.kind(u).cost for u in _troops(pos, ship)))


def ship_called(pos: Position, ship: Unit) -> str:
    name = f"{'damaged ' * bool(ship.damage)}{pos.kind(ship).name}"
    return f"{name} with {describe(pos, troops)}" if (troops := _troops(pos, ship)) else name


def ship_choices(pos: Position, ships: list[Unit]) -> dict[Option, Unit]:
    """One ship of each sort. Ids go by kind: "transport", then "transport-2" and so on."""
    sorts: dict[tuple[str, str], Unit] = {}
    for ship in ships:
        sorts.setdefault(
            (ship_called(pos, ship), ship.unloaded[0][1] if ship.unloaded else ship.space), ship
        )
    names, seen, choices = Counter(name for name, _ in sorts), Counter[str](), {}
    for (name, goal), ship in sorts.items():
        seen[ship.kind] += 1
        id = ship.kind if seen[ship.kind] == 1 else f"{ship.kind}-{seen[ship.kind]}"
        bound = f"\nbound for {pos.name(goal)}" if names[name] > 1 else ""
        choices[Option(id, name[0].upper() + name[1:] + bound)] = ship
    return choices


class Wrecking(Rule):
    """A rule that hits ships outside a battle. In its steps `power` is the ship's side."""

    def parts(self) -> Iterable[Rule]:
        return [LostGround()]

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def _then(self, step: Step, name: str, *units: str) -> Step:
        return replace(step, name=self._step(name), units=units, answer=None)

    def steps(self) -> Mapping[str, StepRunner]:
        return {self._step("wreck"): self._wreck}

    def _expose(self, table: Table, step: Step, ship: Unit) -> None:
        """To come just before a shot or a hit at this ship."""
        # Aircraft are in the air, so they are taken off the deck until the shot has fallen.
        planes = [unit for unit in table.cargo(ship) if table.kind(unit).domain == "air"]
        riders = (unit.id for unit in planes + troops_ashore(table, ship))
        table.next(replace(self._then(step, "wreck", ship.id, *riders), detail=ship.space))
        table.update(replace(plane, aboard=None) for plane in planes)

    def _wreck(self, table: Table, step: Step) -> None:
        (ship, *riders), zone = step.units, step.detail
        planes = [unit for unit in table.find(riders) if table.kind(unit).domain == "air"]
        troops = [unit for unit in table.find(riders) if unit not in planes]
        homeless = seat(table, zone, planes)
        if guests := [plane for plane in homeless if plane.owner not in table.state.turn]:
            self._stranded(table, step, guests)
        if not table.find([ship]):
            table.destroy(troops, "with the transport")
            coasts = (unit.space for unit in troops)
            table.next(
                reckoning(step.power, troops, coasts, self.id), Step(AFTERMATH, step.power, zone)
            )

    def _stranded(self, table: Table, step: Step, planes: list[Unit]) -> None:
        """These have lost their deck, and it is not their turn to fly."""
        table.destroy(planes, "with no deck left to land on")


class ShipFire(Wrecking):
    """In its steps `power` is the attacker, `space` the gun's territory and `detail` the zone."""

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), self._step("landings"): self._landings}

    def react(self, table: Table, event: Event) -> None:
        over = event.kind == "outcome" and table.state.phase == COMBAT and not table.state.battle
        if over and event.space and table.spaces[event.space].sea:
            table.next(self._step("landings"))

    def _sites(self, pos: Position) -> list[tuple[str, str]]:
        """Each attacker with each territory that has a battery against it."""
        spaces = dict.fromkeys(unit.space for unit in pos.all_units() if pos.kind(unit).gun)
        return [
            (power, space)
            for power in pos.state.turn
            for space in spaces
            if any(works_for(self, pos, gun.owner) for gun in guns_against(pos, power, space))
        ]

    def _landings(self, table: Table, _: Step) -> None:
        """Fire at the ships whose troops are going ashore. It runs after each sea battle too."""
        raise NotImplementedError
