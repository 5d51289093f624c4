"""Pilots who survive being shot down, and make their next fighters cheaper."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from rules.engine.decisions import Step
from rules.engine.events import Die, Event
from rules.engine.hooks import Phase, Rule, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.mending import closing_the_turn

FIGHTER = "fighter"
DISCOUNT = Setting("discount", "A saved pilot takes off a fighter's price", 4, 1)
RULINGS = (
    "Only a fighter lost to enemy fire counts: not one that is stranded, interned, sunk on its "
    "carrier, or hit on the ground by a rocket, a gun or an atomic bomb.",
    "The dice are rolled when the turn in which it fell ends. They are real dice under Low Luck.",
    "Each pilot makes one fighter, of any kind, cheaper in its owner's next purchase phase, and "
    "then lapses. Other discounts add to this one.",
)


def _saved(pos: Position, power: str) -> list[int]:
    return list(pos.state.memory.get(SavedPilots.id, {}).get(power, ()))


def _keep(table: Table, power: str, discounts: list[int]) -> None:
    pool = table.state.memory.get(SavedPilots.id, {}) | {power: sorted(discounts, reverse=True)}
    table.remember(table.rules.by_id[SavedPilots.id], pool)


class SavedPilots(Rule):
    """It remembers what each of a power's pilots takes off a price, wherever he was saved."""

    id = "saved-pilots"
    title = "Saved pilots"
    priority = 50

    def rebate(self, pos: Position, power: str, units: Mapping[str, int]) -> int:
        pilots, kinds = _saved(pos, power), pos.rules.kinds
        fighters = (kind for kind in units if FIGHTER in (kind, kinds[kind].kind_of))
        prices = [pos.price(power, k) for k in fighters for _ in range(min(units[k], len(pilots)))]
        pairs = zip(pilots, sorted(prices, reverse=True), strict=False)
        return sum(min(discount, price - 1) for discount, price in pairs)

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        if pilots := _saved(pos, power):
            fighters = counted(len(pilots), "fighter")
            yield f"{counted(len(pilots), 'saved pilot')}: {sum(pilots)} IPCs off {fighters}"

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [
            replace(p, closing=(*p.closing, self.id)) if p.id == PURCHASE else p for p in phases
        ]

    def steps(self) -> Mapping[str, StepRunner]:
        return {self.id: self._lapse}

    def _lapse(self, table: Table, _: Step) -> None:
        for power in table.state.turn:
            if _saved(table, power):
                _keep(table, power, [])


class PilotRescue(Rule):
    """It remembers where each power was when the turn began, and the pilots who are down."""

    sea: ClassVar[bool]
    unsought: ClassVar[tuple[str, ...]] = ()  # powers whose pilots are never saved
    priority = 50  # after the rules that add or remove phases

    def parts(self) -> Iterable[Rule]:
        return [SavedPilots()]

    def _memory(self, pos: Position) -> dict[str, Any]:
        return {"began": {}, "down": [], **pos.state.memory.get(self.id, {})}

    def _presence(self, pos: Position, power: str) -> list[str]:
        """Where it has ships, or else troops on land that is not its own."""
        if self.sea:
            found = (
                u for u in pos.forces(power) if pos.kind(u).domain == "sea" and pos.kind(u).move
            )
        else:
            troops = (u for u in pos.forces(power) if pos.kind(u).troops and not u.aboard)
            found = (unit for unit in troops if pos.state.owners.get(unit.space) != power)
        return sorted({unit.space for unit in found})

    def set_up(self, table: Table) -> None:
        began = {power: self._presence(table, power) for power in table.board.powers}
        table.remember(self, {"began": began, "down": []})

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn":
            self.set_up(table)

    def shot_down(self, table: Table, planes: Sequence[Unit], space: str) -> None:
        fighters = (p for p in planes if table.is_a(p, FIGHTER) and p.owner not in self.unsought)
        if table.spaces[space].sea == self.sea and (down := [[p.owner, space] for p in fighters]):
            memory = self._memory(table)
            table.remember(self, memory | {"down": memory["down"] + down})

    def _down(self, pos: Position) -> dict[tuple[str, str], int]:
        down = [(power, space) for power, space in self._memory(pos)["down"]]
        return {pilot: down.count(pilot) for pilot in down}

    def _within_reach(self, pos: Position, power: str, space: str) -> bool:
        if power in (pos.state.held.get(space), pos.state.owners.get(space)):
            return True
        return space in (*self._memory(pos)["began"].get(power, ()), *self._presence(pos, power))

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return closing_the_turn(phases, f"{self.id}/search")

    def steps(self) -> Mapping[str, StepRunner]:
        return {f"{self.id}/search": self._search}

    def _search(self, table: Table, _: Step) -> None:
        for (power, space), count in self._down(table).items():
            table.remember(self, self._memory(table) | {"down": []})
            if not self._within_reach(table, power, space):
                continue
            dice = tuple(Die(face, self.option["saved_on"]) for face in table.roll(count))
            saved = sum(die.hit for die in dice)
            _keep(table, power, _saved(table, power) + [self.option[DISCOUNT.id]] * saved)
            pilots = f"{saved} of {counted(count, 'pilot')} shot down over {table.name(space)}"
            text = f"{table.power_name(power)} saves {pilots}"
            table.tell("note", text, power=power, space=space, dice=dice)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for (power, space), count in self._down(pos).items():
            chance = f"on {self.option['saved_on']} or less when the turn ends"
            if not self._within_reach(pos, power, space):
                chance += f", if it has {'a ship' if self.sea else 'troops'} here by then"
            detail = f"{pos.power_name(power)} saves each pilot {chance}."
            yield Sign(space, f"{counted(count, 'pilot')} down", detail)
