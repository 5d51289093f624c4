"""Taking up what rules offer: rocket shots, bombs, repairs and the like."""

from rules.computer.draft import Draft
from rules.computer.errands import best_errand, bombs
from rules.computer.levels import Level
from rules.computer.shop import Shop
from rules.computer.trials import (
    CLEAR_GAIN,
    MOST_CHOICES,
    TECHNOLOGY,
    answers,
    best_answer,
    prospect,
    worth,
)
from rules.engine import turn
from rules.engine.actions import Action, EndPhase, Refused, Use
from rules.engine.dice import Dice
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.purchase import purchase_bar
from rules.engine.referee import perform
from rules.engine.table import Table

STOCK = 0.25  # the most of its cash that a power lays out on what no trial can value
RICH = 30
MOST_OFFERS = 30


def _stocks(pos: Position, power: str) -> list[str]:
    return [
        line for rule in pos.rules.answering[Rule.holdings] for line in rule.holdings(pos, power)
    ]


def take_offers(draft: Draft, powers: tuple[str, ...], level: Level) -> None:
    """Each that gains, best first. Stops at a roll, or a question that is somebody else's."""
    taken: set[str] = set()
    for _ in range(MOST_CHOICES):
        pos, found = draft.pos, []
        for offer in turn.offers(pos)[:MOST_OFFERS]:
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
        if price > 0 and bombs(table, power) != bombs(pos, power):
            spare = bombs(pos, power)  # it buys them one at a time, for use at once
            return (0.0 if spare else _next_blow(table, power, level) - price), (use,)
        # Something for later, which no trial can value. It is never handed back.
        wanted = first and 0 < price <= STOCK * pos.cash(power) and turn.income(pos, power) >= RICH
        return float(wanted), (use,)
    if price > 0 and not state.dice.rolled and state.technologies != pos.state.technologies:
        return float(_worth_knowing(pos, table, power, level)), (use,)
    if price < 0:
        return 0.0, ()
    ways: list[tuple[Action, ...]] = [(use,)]
    if state.decision and power in state.decision.powers and not state.dice.rolled:
        ways += [(use, choice) for choice in answers(state.decision)]
    now = worth(pos, power)
    return max(((prospect(pos, power, way, level) - now, way) for way in ways), key=lambda e: e[0])


def _worth_knowing(pos: Position, after: Position, power: str, level: Level) -> bool:
    """A technology on sale: if it only brings new units, whether the power would buy any."""
    kinds = pos.rules.kinds
    new = {k for k in kinds if purchase_bar(pos, power, k) and not purchase_bar(after, power, k)}
    if new:
        return not new.isdisjoint(Shop(after, power, level).fill())
    price = pos.cash(power) - after.cash(power)
    return price <= min(TECHNOLOGY, STOCK * pos.cash(power)) and turn.income(pos, power) >= RICH


def _next_blow(pos: Position, power: str, level: Level) -> float:
    """What a bomber's best errand would gain if the purchase ended here."""
    draft = Draft(pos)
    if not draft.do(EndPhase()) or draft.stopped:
        return 0.0
    return best_errand(draft.pos, power, level)[0]
