"""Choices that only a rule understands are judged by trying them, with make-believe dice."""

from collections.abc import Callable, Iterator
from functools import cache
from math import ceil
from random import Random
from statistics import mean

from rules.computer.draft import Entry
from rules.computer.levels import Level
from rules.engine import turn
from rules.engine.actions import Choose, Refused
from rules.engine.decisions import Decision
from rules.engine.dice import SIDES, Dice
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.table import Table

TECHNOLOGY = 9.0  # IPCs
DAMAGE = 0.3  # of a unit's price
CLEAR_GAIN = 0.4
MOST_CHOICES = 10
MOST_ANSWERS = 60
EVEN_ROLLS = 24

Policy = Callable[[Decision], Choose]


def worth(pos: Position, power: str) -> float:
    """The side's lead in cash, units, land and knowledge."""
    friends, total = pos.allies(power), 0.0
    for other in pos.board.powers:
        units = sum(pos.kind(u).cost * (1 - DAMAGE * bool(u.damage)) for u in pos.forces(other))
        waiting = sum(
            pos.rules.kinds[k].cost * n for k, n in pos.state.bought.get(other, {}).items()
        )
        known = TECHNOLOGY * len(pos.state.technologies.get(other, ()))
        means = pos.state.money.get(other, 0) + 2 * turn.income(pos, other)
        total += (units + waiting + known + means) * (1 if other in friends else -1)
    return total


@cache
def _even_dice(trial: int) -> Dice:
    """Over six trials each die shows each face once, so that so few are neither lucky nor not."""
    rng, turn = Random(trial // SIDES), trial % SIDES
    orders = (sorted(range(SIDES), key=lambda _: rng.random()) for _ in range(EVEN_ROLLS))
    return Dice(trial, queue=tuple(order[turn] + 1 for order in orders))


def _tried(pos: Position, actions: Entry, trial: int, then: Policy | None) -> Table | None:
    """Where these lead if `then` or the default answers all else. The game's dice stay unseen."""
    table = Table(pos)
    table.set(dice=_even_dice(trial))
    try:
        for action in actions:
            perform(table, action)
        for _ in range(MOST_ANSWERS):
            if decision := table.state.decision:
                perform(table, then(decision) if then else decision.default)
    except Refused:
        return None
    return table


def prospect(
    pos: Position, power: str, actions: Entry, level: Level, then: Policy | None = None
) -> float:
    worths = []
    for trial in range(SIDES * ceil(level.trials / SIDES)):
        if not (table := _tried(pos, actions, trial, then)):
            return float("-inf")
        worths.append(worth(table, power))
        if not table.state.dice.rolled:
            break
    return mean(worths)


def answers(decision: Decision) -> Iterator[Choose]:
    for option in decision.options[:MOST_CHOICES]:
        if option.id != decision.default.option and not option.takes_number:
            yield Choose(option.id, decision.units[: decision.most] if option.takes_units else ())


def best_answer(pos: Position, decision: Decision, level: Level) -> Choose:
    if decision.rule not in pos.rules.by_id or not (others := list(answers(decision))):
        return decision.default
    power = decision.powers[0]
    prospects = {choice: prospect(pos, power, (choice,), level) for choice in others}
    prospects[decision.default] = prospect(pos, power, (decision.default,), level) + CLEAR_GAIN
    return max(prospects, key=prospects.__getitem__)
