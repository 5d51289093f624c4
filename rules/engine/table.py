"""A position being changed by one action, and the events that come of it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from rules.engine.decisions import Decision, Step
from rules.engine.events import Event, EventKind
from rules.engine.hooks import Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import describe, sentence, squads

STEPS: dict[str, StepRunner] = {}
BATTLE_STEPS: set[str] = set()  # those that need an open battle


def step(name: str, in_battle: bool = False) -> Callable[[StepRunner], StepRunner]:
    """Name one of the engine's own steps. Saved games store these names."""

    def register(runner: StepRunner) -> StepRunner:
        STEPS[name] = runner
        if in_battle:
            BATTLE_STEPS.add(name)
        return runner

    return register


def marked(unit: Unit, *marks: str, **changes: Any) -> Unit:
    return replace(unit, marks=tuple(sorted({*unit.marks, *marks})), **changes)


def regrouped(
    units: dict[str, tuple[Unit, ...]], leaving: Iterable[Unit], arriving: Iterable[Unit]
) -> dict[str, tuple[Unit, ...]]:
    """The index by space, with some units taken out and others put in."""
    touched: dict[str, dict[str, Unit]] = {}

    def stack(space: str) -> dict[str, Unit]:
        if space not in touched:
            touched[space] = {unit.id: unit for unit in units.get(space, ())}
        return touched[space]

    for unit in leaving:
        stack(unit.space).pop(unit.id, None)
    for unit in arriving:
        stack(unit.space)[unit.id] = unit
    stacks = {s: tuple(sorted(u.values(), key=attrgetter("id"))) for s, u in touched.items()}
    # Sorted, so that equal states behave alike however they were reached.
    return {space: stack for space, stack in sorted((units | stacks).items()) if stack}


class Table(Position):
    def __init__(self, pos: Position) -> None:
        super().__init__(pos.rules, pos.state)
        self.memo = pos.memo
        self._roster = pos.roster()
        self.events: list[Event] = []
        self._acting = ""  # the rule whose step or reaction is running
        self.running: Step | None = None

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        self.memo = {}
        if "units" in changes:
            self._roster = None

    def tell(self, kind: EventKind, text: str, **facts: Any) -> None:
        """`clause` is the printed rule to cite, unless a plugin is behind the event."""
        clause = facts.pop("clause", "")
        event = Event(kind, sentence(text), **{"rule": self._acting or clause, **facts})
        self.events.append(event)
        for rule in self.rules.answering[Rule.react]:
            with self.acting(rule.id):
                rule.react(self, event)

    @contextmanager
    def acting(self, rule: str) -> Iterator[None]:
        """What is told meanwhile is put down to this rule."""
        before, self._acting = self._acting, rule
        yield
        self._acting = before

    def remember(self, rule: Rule, memory: Any) -> None:
        self.set(memory=self.state.memory | {rule.id: memory})

    def roll(self, count: int) -> tuple[int, ...]:
        faces, dice = self.state.dice.roll(count)
        self.set(dice=dice)
        return faces

    def earn(self, power: str, amount: int, kind: EventKind, text: str, **facts: Any) -> None:
        """Change a power's cash. Every change is told, so the books can be audited."""
        self.set(money=self.state.money | {self.treasury(power): self.cash(power) + amount})
        self.tell(kind, text, power=power, money=amount, **facts)

    # Units.

    def update(self, units: Iterable[Unit]) -> None:
        """Put changed copies in the place of their originals."""
        if changed := list(units):
            before, roster = self.find(unit.id for unit in changed), self.roster()
            self.set(units=regrouped(self.state.units, before, changed))
            self._roster = roster | {unit.id: unit for unit in changed}

    def recruit(self, power: str, kind: str, space: str, count: int, *marks: str) -> list[Unit]:
        first = self.state.next_unit
        units = [Unit(f"u{first + i}", kind, power, space, marks=marks) for i in range(count)]
        self.set(units=regrouped(self.state.units, (), units), next_unit=first + count)
        return units

    def destroy(self, units: Iterable[Unit], why: str = "", clause: str = "") -> None:
        """Remove units. Cargo sinks with its ship, but planes in the battle are in the air."""
        battle = self.state.battle
        airborne = {*battle.attackers, *battle.defenders} if battle else set()
        lost = {unit.id: unit for unit in units}
        cargo = [unit for ship in lost.values() for unit in self.cargo(ship)]
        lost |= {unit.id: unit for unit in cargo if unit.id not in airborne}
        flying = [replace(unit, aboard=None) for unit in cargo if unit.id not in lost]
        self.set(units=regrouped(self.state.units, lost.values(), flying))
        for owner, space in dict.fromkeys((unit.owner, unit.space) for unit in lost.values()):
            group = [unit for unit in lost.values() if (unit.owner, unit.space) == (owner, space)]
            text = f"{self.power_name(owner)} loses {describe(self, group)} {why}".strip()
            self.tell("lost", text, power=owner, space=space, units=squads(group), clause=clause)

    # Steps.

    def next(self, *steps: Step | str) -> None:
        """Do these before anything else that is waiting."""
        first = tuple(Step(s) if isinstance(s, str) else s for s in steps)
        self.state = replace(self.state, steps=first + self.state.steps)

    def ask(self, asker: Step, decision: Decision) -> None:
        """Wait for a player. The asking step then runs again, with its `answer` set."""
        self.next(replace(asker, answer=None))
        self.set(decision=decision)

    def run(self) -> None:
        """Carry out steps until a player is needed."""
        while self.state.steps and not self.state.decision:
            current = self.running = self.state.steps[0]
            self.state = replace(self.state, steps=self.state.steps[1:])
            with self.acting(self.rules.step_owners.get(current.name, current.rule)):
                (self.rules.steps.get(current.name) or STEPS[current.name])(self, current)
        self.running = None
