"""Rockets that are bought one by one, and whose damage stays on the factory until income."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules.editions.classic.rockets import (
    Rockets,
    factories_in_range,
    launchers,
    rocket_guns,
    rockets_left,
)
from rules.engine.actions import Action, Refused, Use
from rules.engine.combat.raids import pay_for_damage
from rules.engine.decisions import Step
from rules.engine.events import Die, Event, Notice
from rules.engine.hooks import Offer, Setting, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.state import COMBAT, NONCOMBAT_MOVE, PLACE, PURCHASE, Unit
from rules.engine.table import Table
from rules.engine.words import counted, sentence
from rules.mechanisms.outlays import cannot_pay
from rules.optional.realism.technologies import RULE

BUY, PUT_BACK = "buy-rocket", "put-back-rocket"


class BoughtRockets(Rockets):
    """It remembers this turn's rockets by power, and damage by the factory's owner and space."""

    description = (
        "Rockets cost {rocket_price} each and last one turn. Each flies {rocket_range} spaces; "
        "a die of up to {rocket_most} does that much damage to a factory."
    )
    rulings = (
        "Artillery launches the rockets, or AA guns in a game without this author's artillery. "
        "Each launches one, before any battle, and may first move through friendly land.",
        "Reconstructed: the damage shows on the factory, and comes off its owner's next income. "
        "It lapses if the owner has lost the territory by then.",
        "Under a rule that aims rockets at units, one bought rocket a turn may be fired so.",
    )
    options = (
        Setting("rocket_price", "Price of a rocket", 1, 1),
        Setting("rocket_range", "Spaces that a rocket flies", 2, 1, 12),
        Setting("rocket_most", "A rocket does damage on a die of up to", 3, 1, 6),
        Setting("paid_at_once", "Rocket damage is paid at once", False, reconstructed=True),
    )
    roll = 5
    priority = 50  # its damage comes off the income that other rules have settled

    def _recall(self, pos: Position, what: str) -> dict[str, Any]:
        found: dict[str, Any] = pos.state.memory.get(self.id, {}).get(what, {})
        return found

    def _note(self, table: Table, what: str, value: dict[str, Any]) -> None:
        table.remember(self, table.state.memory.get(self.id, {}) | {what: value})

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), BUY: self._trade, PUT_BACK: self._trade}

    # Buying.

    def rocket_allowance(self, pos: Position, power: str, rockets: int) -> int:
        return int(self._recall(pos, "bought").get(power, 0))

    def _bar(self, pos: Position, power: str) -> Refused | None:
        if not pos.knows(power, self.id):
            return Refused(f"{pos.power_name(power)} has not developed rockets.", RULE)
        if pos.state.phase != PURCHASE:
            return Refused("Rockets are bought with the turn's units.", RULE)
        if self.rocket_allowance(pos, power, 0) >= len(rocket_guns(pos, power)):
            return Refused("There is no gun left to launch another rocket.", RULE)
        return cannot_pay(pos, power, "buy", self.option["rocket_price"], RULE)

    def offers(self, pos: Position) -> Iterator[Offer]:
        yield from super().offers(pos)
        for power in pos.state.turn if pos.state.phase == PURCHASE else ():
            if not self._bar(pos, power):
                label = f"Buy a rocket: {counted(self.option['rocket_price'], 'IPC')}"
                yield Offer(BUY, label, Step(BUY, power), icon="rocket")
            if self.rocket_allowance(pos, power, 0):
                yield Offer(PUT_BACK, "Put a rocket back", Step(PUT_BACK, power), icon="minus")

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, Use) and action.offer == BUY:
            return self._bar(pos, pos.state.turn[0])
        refusal = super().veto(pos, action)
        return refusal and Refused(refusal.reason, RULE)

    def _trade(self, table: Table, step: Step) -> None:
        power, price = step.power, self.option["rocket_price"]
        more, verb = (1, "buys") if step.name == BUY else (-1, "puts back")
        stock = self.rocket_allowance(table, power, 0) + more
        self._note(table, "bought", self._recall(table, "bought") | {power: stock})
        text = f"{table.power_name(power)} {verb} a rocket for {counted(price, 'IPC')}"
        table.earn(power, -more * price, "bought", text)

    def _unfired(self, pos: Position, power: str) -> int:
        """Those that could still be fired."""
        lapsed = pos.state.battlefields or pos.state.phase in (NONCOMBAT_MOVE, PLACE)
        return 0 if lapsed else rockets_left(pos, power)

    def holdings(self, pos: Position, power: str) -> Iterator[str]:
        if self.rocket_allowance(pos, power, 0) and (left := self._unfired(pos, power)):
            yield f"{counted(left, 'rocket')} to fire this turn"
        if damage := sum(self._damage(pos, power).values()):
            yield f"Rocket damage takes {counted(damage, 'IPC')} off the next income"

    def warnings(self, pos: Position) -> Iterator[Notice]:
        for power in pos.state.turn if pos.state.phase == COMBAT else ():
            if any(factories_in_range(pos, gun) for gun in launchers(pos, power)):
                left = counted(rockets_left(pos, power), "unfired rocket")
                yield Notice(sentence(f"{left} will be lost"), RULE)

    # Firing.

    def rocket_range(self, pos: Position, power: str, reach: int) -> int:
        return self.option["rocket_range"]

    def _strike(self, table: Table, gun: Unit, target: str) -> str:
        (face,) = table.roll(1)
        die = Die(face, self.option["rocket_most"], gun.kind, gun.owner)
        result = f"{face} damage" if die.hit else "no effect"
        text = f"{table.board.powers[gun.owner].adjective} rocket: {result}"
        table.tell("fired", text, power=gun.owner, space=target, dice=(die,))
        if not die.hit:
            return f"on {table.name(target)} misses"
        if self.option["paid_at_once"]:
            return pay_for_damage(table, target, face)
        victim, damage = table.state.held[target], self._recall(table, "damage")
        sites = damage.get(victim, {})
        self._note(
            table, "damage", damage | {victim: sites | {target: sites.get(target, 0) + face}}
        )
        return f"on {table.name(target)} does {face} damage to its factory, off the next income"

    # Damage.

    def _damage(self, pos: Position, power: str) -> dict[str, int]:
        sites = self._recall(pos, "damage").get(power, {})
        return {space: n for space, n in sites.items() if pos.state.owners.get(space) == power}

    def income(self, pos: Position, power: str, income: int) -> int:
        return max(income - sum(self._damage(pos, power).values()), 0)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for power in self._recall(pos, "damage"):
            for space, damage in self._damage(pos, power).items():
                detail = f"Rocket damage: {counted(damage, 'IPC')} off its owner's next income."
                yield Sign(space, f"Damage {damage}", detail, "bad")

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and self._recall(table, "bought"):
            self._note(table, "bought", {})
        elif event.kind == "income" and event.power in (damage := self._recall(table, "damage")):
            if paid := sum(self._damage(table, event.power).values()):
                text = f"That is after {paid} rocket damage, which is now repaired"
                table.tell("note", text, power=event.power)
            self._note(table, "damage", {p: d for p, d in damage.items() if p != event.power})
