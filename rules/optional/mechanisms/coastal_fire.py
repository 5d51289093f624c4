"""Guns that fire at ships: one shot at a fleet, and one at each transport that assaults them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.fire import volley
from rules.engine.combat.gun_jobs import gun_doing, gun_for, guns_against
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, Setting, StepRunner
from rules.engine.hooks.gun import Job
from rules.engine.movement.flights import seat
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe
from rules.optional.mechanisms.gun_uses import opening_with, works_for
from rules.optional.mechanisms.lost_ground import LostGround, reckoning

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
    return sorted(ships, key=lambda ship: _worth(pos, ship), reverse=True)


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


def _ashore(pos: Position, ship: Unit) -> list[Unit]:
    """Troops like those that the ship has landed. They were still aboard when it was shot at."""
    if any(unit.landing for unit in pos.cargo(ship)):
        return []
    found = []
    for (kind, coast), count in Counter(ship.unloaded).items():
        landed = (u for u in pos.units(coast) if (u.kind, u.route) == (kind, (ship.space, coast)))
        found += list(landed)[:count]
    return found


def _troops(pos: Position, ship: Unit) -> list[Unit]:
    return [u for u in pos.cargo(ship) if pos.kind(u).domain == "land"] + _ashore(pos, ship)


def _worth(pos: Position, ship: Unit) -> tuple[int, int, int]:
    return (pos.kind(ship).cost, ship.damage, sum(pos.kind(u).cost for u in _troops(pos, ship)))


def _called(pos: Position, ship: Unit) -> str:
    name = f"{'damaged ' * bool(ship.damage)}{pos.kind(ship).name}"
    return f"{name} with {describe(pos, troops)}" if (troops := _troops(pos, ship)) else name


def _choices(pos: Position, ships: list[Unit]) -> dict[Option, Unit]:
    """One ship of each sort. Ids go by kind: "transport", then "transport-2" and so on."""
    sorts: dict[tuple[str, str], Unit] = {}
    for ship in ships:
        sorts.setdefault(
            (_called(pos, ship), ship.unloaded[0][1] if ship.unloaded else ship.space), ship
        )
    names, seen, choices = Counter(name for name, _ in sorts), Counter[str](), {}
    for (name, goal), ship in sorts.items():
        seen[ship.kind] += 1
        id = ship.kind if seen[ship.kind] == 1 else f"{ship.kind}-{seen[ship.kind]}"
        bound = f"\nbound for {pos.name(goal)}" if names[name] > 1 else ""
        choices[Option(id, name[0].upper() + name[1:] + bound)] = ship
    return choices


class CoastalFire(Rule):
    """In its steps `power` is the attacker, `space` the gun's territory and `detail` the zone."""

    options = (HITS_ON,)

    def parts(self) -> Iterable[Rule]:
        return [LostGround()]

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def _then(self, step: Step, name: str, *units: str) -> Step:
        return replace(step, name=self._step(name), units=units, answer=None)

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {
            "batteries": self._batteries,
            "take-job": self._take_job,
            "pick-zone": self._pick_zone,
            "pick-ship": self._pick_ship,
            "landings": self._landings,
            "fire": self._fire,
            "wreck": self._wreck,
        }
        return {self._step(name): runner for name, runner in runners.items()}

    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        able = pos.state.phase == COMBAT and works_for(self, pos, gun.owner)
        if able and _zones(pos, power, gun.space):
            yield Job(SHIPS, "the ships", self.id)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening_with(phases, self._step("batteries"), "overflights", after=False)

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
        choices = _choices(table, _entrants(table, step.power, step.detail))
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
                ships = [s for s in _unloading(table, power, zone, space) if _ashore(table, s)]
                ships.sort(key=lambda s: -max(table.rules.kinds[k].cost for k, _ in s.unloaded))
                shots += [Step(self._step("fire"), power, space, zone, (s.id,)) for s in ships]
                table.update(
                    replace(unit, marks=tuple(m for m in unit.marks if m != _covering(zone)))
                    for unit in table.find([gun.id] if gun and ships else [])
                )
        table.next(*shots)

    def _fire(self, table: Table, step: Step) -> None:
        for ship in table.find(step.units):
            # Aircraft are in the air, so they are taken off the deck until the shot has fallen.
            planes = [unit for unit in table.cargo(ship) if table.kind(unit).domain == "air"]
            riders = (unit.id for unit in planes + _ashore(table, ship))
            table.next(replace(self._then(step, "wreck", ship.id, *riders), detail=ship.space))
            table.update(replace(plane, aboard=None) for plane in planes)
            what = f"battery in {table.name(step.space)}, at the {_called(table, ship)}"
            gun, needs = self._gun(table, step), self.option[HITS_ON.id]
            volley(table, [gun], [ship], "defend", what, at_once=True, needs=needs, real_dice=True)

    def _wreck(self, table: Table, step: Step) -> None:
        (ship, *riders), zone = step.units, step.detail
        planes = [unit for unit in table.find(riders) if table.kind(unit).domain == "air"]
        troops = [unit for unit in table.find(riders) if unit not in planes]
        homeless = seat(table, zone, planes)
        if guests := [plane for plane in homeless if plane.owner not in table.state.turn]:
            table.destroy(guests, "with no deck left to land on")
        if not table.find([ship]):
            table.destroy(troops, "with the transport")
            coasts = (unit.space for unit in troops)
            table.next(
                reckoning(step.power, troops, coasts, self.id), Step(AFTERMATH, step.power, zone)
            )
