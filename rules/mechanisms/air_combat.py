"""Escorts and interceptors: one round of air combat over a raid."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from rules.engine.actions import Choose, Refused
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.air_fire import aim_at, in_words, shoot
from rules.engine.combat.asking import settled
from rules.engine.combat.forces import current, owners, revise, sides
from rules.engine.combat.raids import nothing_to_raid
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Notice
from rules.engine.hooks import Rule, Setting, StepRunner
from rules.engine.hooks.gun import Aim
from rules.engine.hooks.movement import Mission
from rules.engine.movement.distances import spans
from rules.engine.movement.flights import notices
from rules.engine.position import Position
from rules.engine.state import RAID, Unit
from rules.engine.table import Table
from rules.engine.words import describe, listed, squads

FIGHTER = "fighter"
INTERCEPT, HOLD = "intercept", "hold"
INTERCEPTORS, ESCORTS, BOMBERS = "interceptors_hit_on", "escorts_hit_on", "bombers_hit_on"
GUN_FIRST = "gun_first"


def air_combat_options(
    interceptors: int, escorts: int, bombers: int, gun_first: bool, reconstructed: bool = False
) -> tuple[Setting, ...]:
    return (
        Setting(INTERCEPTORS, "Interceptors hit on", interceptors, 1, 6, reconstructed),
        Setting(ESCORTS, "Escorts hit on", escorts, 1, 6, reconstructed),
        Setting(BOMBERS, "Bombers fire back on (0: never)", bombers, 0, 6, reconstructed),
        Setting(GUN_FIRST, "The AA gun fires first", gun_first, reconstructed=reconstructed),
    )


def _bombers(pos: Position, planes: Iterable[Unit]) -> list[Unit]:
    return [plane for plane in planes if pos.kind(plane).raids]


def interceptors(pos: Position, raiders: Sequence[Unit], space: str) -> list[Unit]:
    """The fighters that could rise. Escorts with no bomber left are not worth it."""
    if not (bombers := _bombers(pos, raiders)):
        return []
    enemies = pos.enemies(bombers[0].owner)
    fighters = (u for u in pos.units(space) if u.owner in enemies and pos.is_a(u, FIGHTER))
    return [u for u in fighters if settled(pos, Rule.may_intercept, u, bombers[0], start=True)[0]]


class AirCombat(Rule):
    """A rule built on this takes `air_combat_options`. The `aim` hook changes single shots."""

    priority: ClassVar[int] = -10  # its steps are in place before other rules add theirs

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {
            "scramble": self._scramble,
            "intercept": self._intercept,
            "reply": self._reply,
            "regroup": self._regroup,
        }
        return {self._step(name): runner for name, runner in runners.items()}

    # Escorting.

    def missions(self, pos: Position, unit: Unit) -> Iterable[Mission]:
        if pos.attacking and pos.is_a(unit, FIGHTER):
            label = "Escort the bombers"
            yield Mission(RAID, label, "Escort over", "raid", self._escort_bar, joins=True)

    def _escort_bar(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        """The bombers may be sent before their escort or after it."""
        if refusal := nothing_to_raid(pos, unit, space):
            return refusal
        away, bombers = spans(pos, space), _bombers(pos, pos.forces(unit.owner))
        if any(away[bomber.space] <= pos.moves_left(bomber) for bomber in bombers):
            return None
        return Refused(f"No bomber can reach {pos.name(space)}, so none needs an escort.", self.id)

    def unfinished(self, pos: Position) -> Iterator[Notice]:
        if pos.attacking:
            raiders = [unit for unit in pos.active_units() if unit.mission == RAID]
            raids = {(bomber.owner, bomber.space) for bomber in _bombers(pos, raiders)}
            alone = [unit for unit in raiders if (unit.owner, unit.space) not in raids]
            yield from notices(pos, alone, "no daylight raid to escort yet", self.id)

    # Intercepting.

    def _shots(self, pos: Position, firers: Iterable[Unit], at: Unit) -> list[tuple[Unit, Aim]]:
        def usual(plane: Unit) -> int:
            raiding = BOMBERS if pos.kind(plane).raids else ESCORTS
            return self.option[raiding if plane.mission else INTERCEPTORS]

        return [(plane, aim_at(pos, plane, at, usual(plane))) for plane in firers if usual(plane)]

    def _odds(self, pos: Position, raiders: Sequence[Unit], fighters: Sequence[Unit]) -> str:
        shots = self._shots(pos, fighters, raiders[0]) + self._shots(pos, raiders, fighters[0])
        roles: dict[Aim, dict[str, None]] = {}
        for plane, aim in shots:
            raiding = "bomber" if pos.kind(plane).raids else "escort"
            roles.setdefault(aim, {})[raiding if plane.mission else "interceptor"] = None
        lines = (f"each {listed(names)} {in_words(aim)}" for aim, names in roles.items())
        return "; ".join(lines).capitalize() + "."

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if units[0].mission and (fighters := interceptors(pos, units, space)):
            when = "after" if self.option[GUN_FIRST] else "before"
            odds = self._odds(pos, units, fighters)
            yield f"{describe(pos, fighters)} may intercept, {when} any AA fire. {odds}"

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        if not current(pos).mission:
            return steps
        at = steps.index("anti-aircraft") + self.option[GUN_FIRST]
        combat = (
            self._step("intercept"),
            self._step("reply"),
            "remove-casualties",
            self._step("regroup"),
        )
        return [self._step("scramble"), *steps[:at], *combat, *steps[at:]]

    def _scramble(self, table: Table, step: Step) -> None:
        battle, raiders = current(table), sides(table)[0]
        fighters = interceptors(table, raiders, battle.space)
        if fighters and not step.answer:
            table.ask(step, self._question(table, raiders, fighters))
        elif step.answer:
            self._rise(table, table.find(step.answer.units))

    def _rise(self, table: Table, risen: list[Unit]) -> None:
        if risen:
            revise(table, defenders=tuple(unit.id for unit in risen))
            text, first = f"The raid is intercepted by {describe(table, risen)}", risen[0]
            table.tell("note", text, power=first.owner, space=first.space, units=squads(risen))

    def _question(self, pos: Position, raiders: list[Unit], fighters: list[Unit]) -> Decision:
        ids, place = tuple(unit.id for unit in fighters), pos.name(fighters[0].space)
        prompt = f"Which fighters in {place} intercept? {self._odds(pos, raiders, fighters)}"
        options = (Option(INTERCEPT, "Intercept", takes_units=True), Option(HOLD, "Stay down"))
        powers, default = owners(pos, fighters), Choose(INTERCEPT, ids)
        return Decision(INTERCEPT, powers, prompt, options, default, ids, 1, len(ids), rule=self.id)

    def _intercept(self, table: Table, _: Step) -> None:
        raiders, fighters = sides(table)
        if raiders and fighters:
            shots = self._shots(table, fighters, raiders[0])
            shoot(table, shots, raiders, "defend", "interceptors")

    def _reply(self, table: Table, _: Step) -> None:
        raiders, fighters = sides(table)
        if raiders and fighters:
            shots = self._shots(table, raiders, fighters[0])
            shoot(table, shots, fighters, "attack", "return fire")

    def _regroup(self, table: Table, _: Step) -> None:
        """The interceptors may have been the last defenders against an attack on the ground."""
        battle = current(table)
        if battle.defenders and not table.contested(battle.attacker, battle.space):
            last = Step(AFTERMATH, battle.attacker, battle.space)
            table.set(steps=(*table.state.steps, last))
