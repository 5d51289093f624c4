"""Dice typed in from a real table. No rule knows of this.

An action is tried with the faces typed so far. When it needs more, it goes on with stand-ins just
far enough to tell of that roll, which shows what the roll is for; then the table is thrown away.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.engine.actions import Action, Refused, Research
from rules.engine.decisions import Step
from rules.engine.dice import SIDES
from rules.engine.events import Die, Event, EventKind
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.table import Table
from rules.engine.words import counted, listed


class Roll(NamedTuple):
    """One handful of dice to be rolled."""

    powers: tuple[str, ...]
    purpose: str
    space: str
    dice: tuple[Die, ...]  # with no faces yet
    hint: str  # what counts, where the dice are not shots
    before: tuple[Event, ...]  # what the action has come to so far


class DiceWanted(Refused):
    """Push the same actions again, with this roll's faces after the `typed` ones."""

    def __init__(
        self, pos: Position, roll: Roll, actions: Sequence[Action], typed: Sequence[int]
    ) -> None:
        who = listed(map(pos.power_name, roll.powers))
        super().__init__(f"{who} must roll {counted(len(roll.dice), 'die', 'dice')}.")
        self.roll, self.actions, self.typed = roll, tuple(actions), tuple(typed)


class _Gap(NamedTuple):
    """The first roll for which no faces were typed."""

    stand_ins: tuple[int, ...]
    events: int  # told before it
    untold: int  # dice rolled since the last that were told
    step: Step | None
    rule: str
    powers: tuple[str, ...]


class _GapPassed(BaseException):  # so that no rule takes it for a fault
    """The step with the gap is over, so there is no more to learn."""


class _TypedTable(Table):
    def __init__(self, pos: Position, typed: Sequence[int], ask: bool) -> None:
        super().__init__(pos)
        self._left, self._ask = tuple(typed), ask
        self._typed, self._untold = False, 0
        self.gap: _Gap | None = None

    def roll(self, count: int) -> tuple[int, ...]:
        if self.gap and self.running is not self.gap.step:
            raise _GapPassed
        faces = super().roll(count)  # typed dice are counted too, so that undo stops at them
        if count:
            self._typed = count <= len(self._left)
        if self._typed:
            faces, self._left = self._left[:count], self._left[count:]
        elif count and self._ask and not self.gap:
            step = self.running
            powers = (step.power,) if step and step.power else self.deciders
            self.gap = _Gap(faces, len(self.events), self._untold, step, self._acting, powers)
        self._untold += count
        return faces

    def tell(self, kind: EventKind, text: str, **facts: Any) -> None:
        if facts.get("dice"):
            facts["typed"], self._untold = self._typed, 0
        super().tell(kind, text, **facts)


def with_real_dice(
    pos: Position, actions: Sequence[Action], typed: Sequence[int], ask: bool
) -> Table:
    """Carry out actions with these faces. After them, `ask` for more, or let the program roll."""
    if not all(1 <= face <= SIDES for face in typed):
        raise Refused(f"A die shows a number from 1 to {SIDES}.")
    table = _TypedTable(pos, typed, ask)
    for action in actions:
        try:
            perform(table, action)
        except (_GapPassed, Refused):
            if not table.gap:
                raise
        if table.gap:
            raise DiceWanted(pos, _described(table, table.gap, action), actions, typed)
    return table


def _described(table: Table, gap: _Gap, action: Action) -> Roll:
    """Nothing here may depend on how the stand-ins fell."""
    told = next((event for event in table.events[gap.events :] if event.dice), Event("note", ""))
    dice = told.dice[gap.untold :][: len(gap.stand_ins)]
    if tuple(die.face for die in dice) != gap.stand_ins:  # the rule keeps this roll to itself
        told, dice = Event("note", ""), tuple(map(Die, gap.stand_ins))
    owners = tuple(dict.fromkeys(die.owner for die in dice if die.owner))
    hint = "" if any(die.needs for die in dice) else "The number is what counts."
    if told.kind == "fired":
        purpose = told.text.partition(":")[0]
    elif gap.step:
        purpose = re.split("[./:]", gap.step.name)[-1].replace("-", " ").capitalize()
    else:
        purpose = type(action).__name__
        hint = f"Each {SIDES} is a breakthrough." if isinstance(action, Research) else hint
    if rule := table.rules.by_id.get(gap.rule):
        purpose += f" ({rule.title})" if rule.title else ""
    return Roll(
        owners or ((told.power,) if told.power else gap.powers),
        purpose,
        told.space or (gap.step.space if gap.step else ""),
        tuple(Die(0, die.needs, die.kind, die.owner) for die in dice),
        hint,
        tuple(table.events[: gap.events]),
    )
