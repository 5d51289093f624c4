"""Choices that only a rule understands are judged by trying them, with make-believe dice."""

from collections.abc import Iterator
from statistics import mean

from rules.computer.draft import Draft
from rules.computer.levels import Level
from rules.engine import turn
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.decisions import Decision
from rules.engine.dice import Dice
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.table import Table

TECHNOLOGY = 9.0  # IPCs
DAMAGE = 0.3  # of a unit's price
CLEAR_GAIN = 0.4
MOST_CHOICES = 10
MOST_ANSWERS = 60
STOCK = 0.25  # the most of its cash that a power lays out on bombs and the like
RICH = 30


def _worth(pos: Position, power: str) -> float:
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


def _tried(pos: Position, actions: tuple[Action, ...], seed: int) -> Table | None:
    """Where these lead if every later question takes its default. The game's dice stay unseen."""
    table = Table(pos)
    table.set(dice=Dice(seed))
    try:
        for action in actions:
            perform(table, action)
        for _ in range(MOST_ANSWERS):
            if table.state.decision:
                perform(table, table.state.decision.default)
    except Refused:
        return None
    return table


def _prospect(pos: Position, power: str, actions: tuple[Action, ...], level: Level) -> float:
    worths = []
    for seed in range(level.trials):
        if not (table := _tried(pos, actions, seed)):
            return float("-inf")
        worths.append(_worth(table, power))
        if not table.state.dice.rolled:
            break
    return mean(worths)


def _answers(decision: Decision) -> Iterator[Choose]:
    for option in decision.options[:MOST_CHOICES]:
        if option.id != decision.default.option and not option.takes_number:
            yield Choose(option.id, decision.units[: decision.most] if option.takes_units else ())


def best_answer(pos: Position, decision: Decision, level: Level) -> Choose:
    if decision.rule not in pos.rules.by_id or not (others := list(_answers(decision))):
        return decision.default
    power = decision.powers[0]
    prospects = {choice: _prospect(pos, power, (choice,), level) for choice in others}
    prospects[decision.default] = _prospect(pos, power, (decision.default,), level) + CLEAR_GAIN
    return max(prospects, key=prospects.__getitem__)


def _stocks(pos: Position, power: str) -> list[str]:
    return [
        line for rule in pos.rules.answering[Rule.holdings] for line in rule.holdings(pos, power)
    ]


def take_offers(draft: Draft, powers: tuple[str, ...], level: Level) -> None:
    """Each that gains, best first. Stops at a roll, or a question that is somebody else's."""
    taken: set[str] = set()
    for _ in range(MOST_CHOICES):
        pos, found = draft.pos, []
        for offer in turn.offers(pos)[:MOST_CHOICES]:
            power = offer.step.power or powers[0]
            if power in powers:
                use = Use(offer.id, offer.space, offer.detail)
                found.append(_appeal(pos, power, use, level, offer.id not in taken))
        gain, actions = max(found, key=lambda entry: entry[0], default=(0.0, ()))
        if gain <= CLEAR_GAIN or not draft.do(*actions):
            return
        taken.update(action.offer for action in actions if isinstance(action, Use))
        while (decision := draft.pos.state.decision) and not draft.rolled:
            ours = set(decision.powers) <= set(powers)
            if not (ours and draft.do(best_answer(draft.pos, decision, level))):
                break
        if draft.stopped:
            return


def _appeal(
    pos: Position, power: str, use: Use, level: Level, first: bool
) -> tuple[float, tuple[Action, ...]]:
    table = Table(pos)
    table.set(dice=Dice(0))
    try:
        perform(table, use)
    except Refused:
        return 0.0, ()
    state, price = table.state, pos.cash(power) - table.cash(power)
    if not (state.dice.rolled or state.decision) and _stocks(table, power) != _stocks(pos, power):
        # Something for later, which no trial can value. It is never handed back.
        wanted = first and 0 < price <= STOCK * pos.cash(power) and turn.income(pos, power) >= RICH
        return float(wanted), (use,)
    if price < 0:
        return 0.0, ()
    ways: list[tuple[Action, ...]] = [(use,)]
    if state.decision and power in state.decision.powers and not state.dice.rolled:
        ways += [(use, choice) for choice in _answers(state.decision)]
    now = _worth(pos, power)
    return max(((_prospect(pos, power, way, level) - now, way) for way in ways), key=lambda e: e[0])
