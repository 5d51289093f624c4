"""Undefended land is taken as troops move. It goes back if a gun then stops them all."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from rules.engine.capture import enter_neutral, hand_over, whose_capital
from rules.engine.combat.gun_jobs import has_entered
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import CAPTURED, FINISHED, Unit
from rules.engine.table import Table
from rules.engine.words import counted, describe, squads
from rules.mechanisms.gun_uses import opening_with

RULING = (
    "Land that was walked into goes back to its owner, or is neutral again, if the gun destroys "
    "all who entered it."
)
_NOTE, _RECKON = "note-captors", "lose-ground"


def reckoning(power: str, troops: Iterable[Unit], spaces: Iterable[str], rule: str) -> Step:
    """To follow a shot at troops who, if hit, never reached these spaces."""
    ids = tuple(unit.id for unit in troops)
    return Step(_RECKON, power, detail=" ".join(dict.fromkeys(spaces)), units=ids, rule=rule)


def _entered(pos: Position, space: str) -> list[str]:
    return [u.id for u in pos.active_units() if pos.kind(u).troops and has_entered(u, space)]


class LostGround(Rule):
    id = "lost-ground"
    title = "Captures undone before they are final"
    priority = 10  # its note goes in front of all that other rules add to the opening

    def _memory(self, pos: Position) -> dict[str, Any]:
        return {"captors": {}, "plunder": {}, "fees": {}, **pos.state.memory.get(self.id, {})}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening_with(phases, _NOTE, "occupy", after=True)

    def steps(self) -> Mapping[str, StepRunner]:
        return {_NOTE: self._note, _RECKON: self._reckon}

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "captured" and (victim := whose_capital(table, event.space)):
            memory = self._memory(table)
            plunder = memory["plunder"] | {victim: table.cash(victim) * table.needs_capital(victim)}
            table.remember(self, memory | {"plunder": plunder})
        elif (
            event.kind == "paid" and table.attacking and event.space and table.neutral(event.space)
        ):
            memory = self._memory(table)
            fees = memory["fees"] | {event.space: memory["fees"].get(event.space, 0) - event.money}
            table.remember(self, memory | {"fees": fees})
        elif event.kind == "turn" and self.id in table.state.memory:
            table.remember(self, {})

    def _note(self, table: Table, _: Step) -> None:
        """A captor who falls later, in a battle further on, has still taken the land."""
        taken = (s for s, owner in table.state.owners.items() if table.state.held.get(s) != owner)
        captors = {space: _entered(table, space) for space in taken}
        table.remember(self, self._memory(table) | {"captors": captors})

    def _reckon(self, table: Table, step: Step) -> None:
        memory, fallen = self._memory(table), set(step.units) - table.roster().keys()
        captors = dict(memory["captors"])
        for space in step.detail.split() if fallen else ():
            captors[space] = [id for id in captors.get(space, ()) if id not in fallen]
            holder = table.state.held.get(space)
            taken = holder in table.enemies(step.power) and table.friendly(step.power, space)
            if captors[space] or _entered(table, space):
                continue
            with table.acting(step.rule):
                if holder and taken:
                    self._give_back(table, step.power, space, holder)
                elif space in self._memory(table)["fees"]:
                    self._leave_neutral(table, step.power, space)
        table.remember(self, self._memory(table) | {"captors": captors})

    def _leave_neutral(self, table: Table, power: str, space: str) -> None:
        """Nobody invaded it after all. Planes that flew there still pay their way."""
        memory = self._memory(table)
        fees = dict(memory["fees"])
        fee = fees.pop(space)
        table.remember(self, memory | {"fees": fees})
        table.set(owners={s: owner for s, owner in table.state.owners.items() if s != space})
        text = f"No troops get through to {table.name(space)}, so its fee of {fee} comes back"
        table.earn(power, fee, "paid", text, space=space)
        if any(has_entered(unit, space) for unit in table.forces(power)):
            enter_neutral(table, power, space, troops=False)

    def _give_back(self, table: Table, power: str, space: str, holder: str) -> None:
        seat = whose_capital(table, space)
        plunder = min(self._memory(table)["plunder"].get(seat, 0), table.cash(power))
        self._hand_back(table, space, holder, "No troops get through, so ")
        if seat in table.enemies(power) and seat and plunder > 0:
            ipcs = counted(plunder, "IPC")
            table.earn(power, -plunder, "paid", f"{table.power_name(power)} gives up {ipcs}")
            table.earn(seat, plunder, "paid", f"{table.power_name(seat)} keeps its {ipcs}")
        elif seat in table.allies(power):
            # The capital was never freed, so its allies go on holding its land (C11.4).
            for other, before in table.state.held.items():
                if table.state.owners.get(other) == seat != before:
                    self._hand_back(
                        table, other, before if table.was_friendly(power, other) else power
                    )

    def _hand_back(self, table: Table, space: str, power: str, why: str = "") -> None:
        name = table.power_name(power)
        hand_over(table, space, power, f"{why}{name} keeps {table.name(space)}")
        spoils = [u for u in table.units(space) if table.kind(u).factory or CAPTURED in u.marks]
        if spoils := [unit for unit in spoils if unit.owner != power]:
            undone = (CAPTURED, FINISHED) if table.state.held[space] == power else ()
            table.update(
                replace(u, owner=power, marks=tuple(m for m in u.marks if m not in undone))
                for u in spoils
            )
            text = f"{name} keeps {describe(table, spoils)}"
            table.tell("seized", text, power=power, space=space, units=squads(spoils))
