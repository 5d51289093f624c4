"""Guns that fire at ships: one shot at a fleet, and one at each transport that assaults them."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.fire import volley
from rules.engine.combat.gun_jobs import gun_doing, gun_for
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Setting, StepRunner
from rules.engine.hooks.gun import Job
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.mechanisms.gun_uses import opening_with, works_for
from rules.mechanisms.ship_fire import (
    ShipFire,
    ship_called,
    ship_choices,
    ship_worth,
    troops_ashore,
)

SHIPS = "ships"
HITS_ON = Setting("battery_hits_on", "A coastal battery hits on", 1, 1, 6)


def _covering(zone: str) -> str:
    """The mark of a battery that still has its shots at the transports in a zone."""
    return f"covering:{zone}"


@remembered
def _fleet(pos: Position, power: str) -> list[Unit]:
    """Its ships that have sailed, and the transports, an ally's too, that land its troops."""
    ships = (u for ally in sorted(pos.allies(power)) for u in pos.forces(ally))
    busy = (ship for ship in ships if (ship.route and ship.owner == power) or ship.unloaded)
    return [ship for ship in busy if pos.kind(ship).domain == "sea" and not pos.hidden(ship)]


def _entrants(pos: Position, power: str, zone: str) -> list[Unit]:
    ships = (ship for ship in _fleet(pos, power) if zone in ship.route[1:])
    return sorted(ships, key=lambda ship: ship_worth(pos, ship), reverse=True)


def _unloading(pos: Position, power: str, zone: str, coast: str) -> list[Unit]:
    here = (ship for ship in _fleet(pos, power) if ship.space == zone)
    return [ship for ship in here if any(port == coast for _, port in ship.unloaded)]


def _zones(pos: Position, power: str, coast: str) -> list[str]:
    """Where a battery has targets: the dearest ship's zone first, or else the assault's."""

    def appeal(zone: str) -> tuple[int, int]:
        costs = (pos.kind(ship).cost for ship in _entrants(pos, power, zone))
        return (max(costs, default=0), len(_unloading(pos, power, zone, coast)))

    zones = (zone for zone in pos.spaces[coast].borders if pos.spaces[zone].sea)
    return sorted((zone for zone in zones if any(appeal(zone))), key=appeal, reverse=True)


class CoastalFire(ShipFire):
    options = (HITS_ON,)

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {
            "batteries": self._batteries,
            "take-job": self._take_job,
            "pick-zone": self._pick_zone,
            "pick-ship": self._pick_ship,
            "fire": self._fire,
        }
        return {**super().steps(), **{self._step(name): run for name, run in runners.items()}}

    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        able = pos.state.phase == COMBAT and works_for(self, pos, gun.owner)
        if able and _zones(pos, power, gun.space):
            yield Job(SHIPS, "the ships", self.id)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening_with(phases, self._step("batteries"), "overflights", after=False)

    def _batteries(self, table: Table, _: Step) -> None:
        sites = (Step(self._step("take-job"), *site) for site in self._sites(table))
        table.next(*sites, self._step("landings"))

    def _take_job(self, table: Table, step: Step) -> None:
        if _zones(table, step.power, step.space) and gun_for(
            table, step, step.power, step.space, SHIPS
        ):
            table.next(self._then(step, "pick-zone"))

    def _gun(self, pos: Position, step: Step) -> Unit:
        gun = gun_doing(pos, step.power, step.space, SHIPS)
        assert gun, "these steps follow a gun's taking the job"
        return gun

    def _ask(self, table: Table, step: Step, question: str, options: Iterable[Option]) -> None:
        choices, owner = tuple(options), self._gun(table, step).owner
        prompt = question.format(battery=f"the battery in {table.name(step.space)}")
        default = Choose(choices[0].id)
        table.ask(step, Decision("battery", (owner,), prompt, choices, default, rule=self.id))

    def _pick_zone(self, table: Table, step: Step) -> None:
        zones = _zones(table, step.power, step.space)
        if len(zones) > 1 and not step.answer:
            options = (Option(zone, table.name(zone), zone) for zone in zones)
            self._ask(table, step, "Which one sea zone does {battery} fire into?", options)
            return
        zone = step.answer.option if step.answer else zones[0]
        guns = table.find([self._gun(table, step).id])
        table.update(marked(gun, _covering(zone)) for gun in guns)
        table.next(replace(self._then(step, "pick-ship"), detail=zone))

    def _pick_ship(self, table: Table, step: Step) -> None:
        choices = ship_choices(table, _entrants(table, step.power, step.detail))
        if len(choices) > 1 and not step.answer:
            self._ask(table, step, "Which ship does {battery} fire at?", choices)
            return
        for option, ship in choices.items():
            if not step.answer or step.answer.option == option.id:
                table.next(self._then(step, "fire", ship.id))

    def _landings(self, table: Table, _: Step) -> None:
        """A shot at each transport whose troops are going ashore, the heaviest unit's first."""
        shots = []
        for power, space in self._sites(table):
            gun = gun_doing(table, power, space, SHIPS)
            zones = (z for z in table.spaces[space].borders if gun and _covering(z) in gun.marks)
            for zone in zones:
                ships = [
                    s for s in _unloading(table, power, zone, space) if troops_ashore(table, s)
                ]
                ships.sort(key=lambda s: -max(table.rules.kinds[k].cost for k, _ in s.unloaded))
                shots += [Step(self._step("fire"), power, space, zone, (s.id,)) for s in ships]
                table.update(
                    replace(unit, marks=tuple(m for m in unit.marks if m != _covering(zone)))
                    for unit in table.find([gun.id] if gun and ships else [])
                )
        table.next(*shots)

    def _fire(self, table: Table, step: Step) -> None:
        for ship in table.find(step.units):
            self._expose(table, step, ship)
            what = f"battery in {table.name(step.space)}, at the {ship_called(table, ship)}"
            gun, needs = self._gun(table, step), self.option[HITS_ON.id]
            volley(table, [gun], [ship], "defend", what, at_once=True, needs=needs, real_dice=True)
