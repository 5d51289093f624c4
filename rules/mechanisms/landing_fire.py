"""Guns that have one shot each at the ships of an assault on their own territory."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from rules.engine.actions import Choose
from rules.engine.combat.casualties import take_hits
from rules.engine.combat.gun_jobs import guns_for
from rules.engine.decisions import Decision, Hits, Step
from rules.engine.events import Die
from rules.engine.hooks import Phase, Setting, StepRunner
from rules.engine.hooks.gun import Job
from rules.engine.movement.purpose import assaults
from rules.engine.position import Position
from rules.engine.state import COMBAT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import counted
from rules.mechanisms.gun_uses import opening_with, works_for
from rules.mechanisms.ship_fire import ShipFire, ship_choices, ship_worth

LANDING = "landing"
HITS_ON = Setting("landing_hits_on", "Artillery hits an assaulting ship on", 1, 1, 6)
_FIRED = "fired-at-landing"


def _zones(pos: Position, power: str, coast: str) -> list[str]:
    return sorted(zone for zone, goal in assaults(pos, power) if goal == coast)


def _ships(pos: Position, power: str, coast: str, zones: Iterable[str]) -> list[Unit]:
    """The attacker's, and an ally's that land its troops. The cheapest come first."""
    ships = (u for zone in zones for u in pos.units(zone) if pos.kind(u).domain == "sea")
    found = (s for s in ships if s.owner == power or any(port == coast for _, port in s.unloaded))
    return sorted((s for s in found if not pos.hidden(s)), key=lambda s: ship_worth(pos, s))


class LandingFire(ShipFire):
    """Its steps carry the zones of the assault in `detail`."""

    options: ClassVar[tuple[Setting, ...]] = (HITS_ON,)

    def _able(self, pos: Position, gun: Unit) -> bool:
        return works_for(self, pos, gun.owner)

    def steps(self) -> Mapping[str, StepRunner]:
        own = {self._step("salvo"): self._salvo, self._step("hit"): self._hit}
        return {**super().steps(), **own}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening_with(phases, self._step("landings"), "overflights", after=False)

    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        if pos.state.phase == COMBAT and self._able(pos, gun) and _zones(pos, power, gun.space):
            yield Job(LANDING, "the assaulting ships", self.id, shared=True)

    def _landings(self, table: Table, _: Step) -> None:
        """The guns wait until no troops are held up by a sea battle, so as to see all the ships."""
        waiting = {unit.landing for unit in table.active_units()} | {*table.state.battlefields}
        sites = (site for site in self._sites(table) if site[1] not in waiting)
        table.next(*(Step(self._step("salvo"), *site) for site in sites if _zones(table, *site)))

    def _salvo(self, table: Table, step: Step) -> None:
        power, coast = step.power, step.space
        zones = _zones(table, power, coast)
        if not _ships(table, power, coast, zones):
            return
        guns = guns_for(table, step, power, coast, LANDING, lambda gun: self._able(table, gun))
        if not (guns := [gun for gun in guns if _FIRED not in gun.marks]):
            return
        table.update(marked(gun, _FIRED) for gun in table.find(gun.id for gun in guns))
        rolls = zip(table.roll(len(guns)), guns, strict=True)
        dice = tuple(Die(face, self.option[HITS_ON.id], gun.kind, gun.owner) for face, gun in rolls)
        hits, owner = sum(die.hit for die in dice), guns[0].owner
        who = f"{table.board.powers[owner].adjective} artillery in {table.name(coast)}"
        text = f"{who}, at the assaulting ships: {counted(hits, 'hit') if hits else 'no hits'}"
        table.tell("fired", text, power=owner, space=coast, dice=dice)
        table.next(*[Step(self._step("hit"), power, coast, " ".join(zones))] * hits)

    def _hit(self, table: Table, step: Step) -> None:
        choices = ship_choices(table, _ships(table, step.power, step.space, step.detail.split()))
        if len(choices) > 1 and not step.answer:
            options, powers = tuple(choices), (step.power,)
            prompt = f"Which ship takes the hit from the artillery in {table.name(step.space)}?"
            default = Choose(options[0].id)
            table.ask(step, Decision(LANDING, powers, prompt, options, default, rule=self.id))
            return
        for option, ship in choices.items():
            if not step.answer or step.answer.option == option.id:
                self._expose(table, step, ship)
                take_hits(table, (Hits(1, (ship.id,)),), True, ship.space)
