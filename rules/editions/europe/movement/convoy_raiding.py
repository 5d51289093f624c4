"""Convoys changing hands. Pacific and the joined game change only who may take one, and how."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.capture import hand_over
from rules.engine.combat.opposition import opposed
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.hooks.movement import SUBMERGED
from rules.engine.movement.bars import held_back
from rules.engine.position import Position
from rules.engine.state import COMBAT, FINISHED, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.mechanisms.convoys import convoys

SETTLE = "settle-convoys"
LINGER = "linger-on-convoy"
BROKE_OFF = "broke-off"  # marks a plane that retreated, and is still over the zone
LINGERED = "lingered"  # marks a ship that spent movement on the convoy where it began


class ConvoyRaiding(Rule):
    id = "europe.convoy-raiding"
    title = "Taking convoys (E12)"
    description = (
        "Any ship but a transport takes an enemy's convoy by entering or crossing its empty zone "
        "in the combat move, or by being there, surfaced, once the defenders are gone. Any ally "
        "frees a convoy for its owner. No cash changes hands."
    )
    rulings: ClassVar[tuple[str, ...]] = (
        "Control lasts after the ship has left, and never blocks movement.",
        "Taking a convoy is purpose enough for a combat move.",
        "A ship that begins its turn on an enemy's empty convoy may give up its move to take it.",
    )

    def _able(self, pos: Position, unit: Unit, zone: str) -> bool:
        return pos.kind(unit).domain == "sea" and not pos.is_a(unit, "transport")

    def _quick(self, pos: Position, unit: Unit) -> bool:
        """Whether it takes the convoy where it begins for one move, rather than for all."""
        return False

    def _raids(self, pos: Position, unit: Unit, zone: str, owners: Mapping[str, str]) -> bool:
        """Whether the unit would take the zone's convoy by being there now."""
        if not pos.spaces[zone].sea or owners.get(zone) not in pos.enemies(unit.owner):
            return False
        away = (
            SUBMERGED in unit.marks or BROKE_OFF in unit.marks or unit.mission or pos.hidden(unit)
        )
        return not away and self._able(pos, unit, zone) and not pos.contested(unit.owner, zone)

    def _lingers(self, pos: Position, unit: Unit, owners: Mapping[str, str]) -> bool:
        """Whether it has left a convoy with a move to spare, which it spends on taking it."""
        spare = len(unit.route) == 2 and pos.moves_left(unit) > 0 and self._quick(pos, unit)
        return spare and self._raids(pos, unit, unit.route[0], owners)

    def _take(self, table: Table, power: str, zone: str) -> None:
        place, name = table.spaces[zone], table.power_name(power)
        what = f"the convoy {'centre' if place.value else 'route'} in {place.name}"
        if place.owner and place.owner in table.allies(power):
            whose = "" if place.owner == power else f" for {table.power_name(place.owner)}"
            hand_over(table, zone, place.owner, f"{name} frees {what}{whose}")
        else:
            hand_over(table, zone, power, f"{name} takes {what}")

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        # Combat moves are simultaneous, so convoys count as they were when the turn began.
        held, flies = pos.state.held, pos.kind(unit).domain == "air"
        zones = unit.route[-1:] if flies else unit.route[1:]
        raids = any(self._raids(pos, unit, zone, held) for zone in zones)
        return raids or LINGERED in unit.marks or self._lingers(pos, unit, held)

    def arrived(self, table: Table, units: list[Unit], path: tuple[str, ...]) -> None:
        for ship in (u for u in units if table.attacking and table.kind(u).domain == "sea"):
            if self._lingers(table, ship, table.state.owners):
                table.update([marked(ship, LINGERED, spent=ship.spent + 1)])
                self._take(table, ship.owner, path[0])
            for zone in path[1:]:
                if self._raids(table, ship, zone, table.state.owners):
                    self._take(table, ship.owner, zone)

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if not (units and pos.spaces[space].sea):
            return
        if pos.state.owners.get(space) in pos.enemies(units[0].owner):
            if not any(self._able(pos, unit, space) for unit in units):
                yield "These units can't take the convoy here"
            elif not pos.contested(units[0].owner, space):
                yield "Takes the convoy when combat begins"
            elif pos.attacking and not opposed(pos, units, space):
                yield "Can't take the convoy while the zone is guarded"
            else:
                yield "Takes the convoy if the battle is won"

    def steps(self) -> Mapping[str, StepRunner]:
        return {SETTLE: self._settle_all, LINGER: self._linger}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        def changed(phase: Phase) -> Phase:
            opening = (*phase.opening, Step(SETTLE, detail=LINGER))
            return replace(phase, opening=opening, closing=(*phase.closing, SETTLE))

        return [changed(phase) if phase.id == COMBAT else phase for phase in phases]

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "lost" and table.state.phase == COMBAT and not table.state.battle:
            self._forfeit(table, event.space)
        if event.kind != "outcome" or not event.space or not table.spaces[event.space].sea:
            return
        # Planes of both sides outlast a battle only if the attackers break off.
        planes = [u for u in table.units(event.space) if table.kind(u).domain == "air"]
        fought = [plane for plane in planes if FOUGHT in plane.marks]
        if any(plane.owner not in table.state.turn for plane in fought):
            table.update(marked(u, BROKE_OFF) for u in fought if u.owner in table.state.turn)
        self._settle(table, event.space)

    def _forfeit(self, table: Table, zone: str) -> None:
        """Ships that sink in the zone before any battle, as to kamikazes, have taken nothing."""
        holder = table.state.held.get(zone)
        taken = holder and table.spaces[zone].sea and holder != table.state.owners[zone]
        if not (holder and taken) or zone in table.state.battlefields:
            return
        able = (unit for unit in table.active_units() if self._able(table, unit, zone))
        if not any(zone in unit.route[LINGERED not in unit.marks :] for unit in able):
            text = f"{table.power_name(holder)} keeps the convoy in {table.name(zone)}"
            hand_over(table, zone, holder, text)

    def _raiders(self, pos: Position, zone: str) -> list[Unit]:
        here = (unit for unit in pos.units(zone) if unit.owner in pos.state.turn)
        return [unit for unit in here if self._raids(pos, unit, zone, pos.state.owners)]

    def _settle(self, table: Table, zone: str) -> None:
        for unit in self._raiders(table, zone):
            if unit.route or FOUGHT in unit.marks:
                self._take(table, unit.owner, zone)
                return

    def _settle_all(self, table: Table, step: Step) -> None:
        for zone in convoys(table):
            self._settle(table, zone)
        if step.detail == LINGER:
            table.next(*(Step(LINGER, space=z) for z in convoys(table) if self._raiders(table, z)))

    def _linger(self, table: Table, step: Step) -> None:
        """A ship that has not moved may still want its move, so its owner is asked."""
        ships = (u for u in self._raiders(table, step.space) if table.kind(u).domain == "sea")
        idle = [ship for ship in ships if not (ship.unloaded or held_back(table, ship))]
        if not idle:
            return
        ship = min(idle, key=lambda u: (not self._quick(table, u), table.kind(u).cost))
        quick = self._quick(table, ship)
        if not step.answer:
            price = "one of its moves" if quick else "its move"
            prompt = f"Take the convoy in {table.name(step.space)}?"
            detail = f"The {table.kind(ship).name} there gives up {price}."
            options = (Option("yes", "Take the convoy", detail=detail), Option("no", "Leave it"))
            choice = Decision("convoy", (ship.owner,), prompt, options, Choose("yes"), rule=self.id)
            table.ask(step, choice)
        elif step.answer.option == "yes":
            table.update([marked(ship, LINGERED if quick else FINISHED, spent=ship.spent + 1)])
            self._take(table, ship.owner, step.space)
