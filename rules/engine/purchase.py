"""Buying units (C2.4)."""

from collections import Counter
from collections.abc import Mapping

from rules.engine.actions import Buy, PutBack, Refused
from rules.engine.hooks import Rule
from rules.engine.hooks.turn import Purse
from rules.engine.position import Position, remembered
from rules.engine.table import Table
from rules.engine.words import counted, tally


def require_capital(pos: Position, power: str, deed: str) -> None:
    if not pos.has_capital(power):
        raise Refused(f"{pos.power_name(power)} can't {deed} without its capital.", "C11.6")


def require_cash(pos: Position, power: str, cost: int, rule: str) -> None:
    if cost > max(pos.cash(power), 0):
        has = f"{pos.power_name(power)} has {pos.cash(power)}"
        raise Refused(f"That costs {counted(cost, 'IPC')}, and {has}.", rule)


def require_counts(pos: Position, units: Mapping[str, int]) -> None:
    if not units or min(units.values()) < 1:
        raise Refused("Name at least one of each unit.")
    if unknown := units.keys() - pos.rules.kinds.keys():
        raise Refused(f"There is no unit called {min(unknown)} in this game.")


def purchase_bar(pos: Position, power: str, kind: str) -> Refused | None:
    bars = (rule.purchase_bar(pos, power, kind) for rule in pos.rules.answering[Rule.purchase_bar])
    return next(filter(None, bars), None)


def waiting(pos: Position, power: str) -> Counter[str]:
    """Units bought and not yet placed."""
    return Counter(pos.state.bought.get(power, {}))


@remembered
def purses(pos: Position, power: str) -> list[Purse]:
    """Empty for a power whose cash is all one."""
    return [purse for rule in pos.rules.answering[Rule.purses] for purse in rule.purses(pos, power)]


def purse_cash(pos: Position) -> dict[str, int]:
    """What is in each purse that a set-up may fill."""
    owners = pos.rules.purse_owners.values()
    return {purse.id: purse.cash for power in owners for purse in purses(pos, power) if purse.id}


def fill_purses(table: Table, cash: Mapping[str, int]) -> None:
    for rule in table.rules.answering[Rule.fill_purses]:
        rule.fill_purses(table, cash)


def till(pos: Position, power: str) -> Purse:
    """What pays for purchases now: one of the power's purses, or all its cash."""
    paying = next((purse for purse in purses(pos, power) if purse.paying), None)
    return paying or Purse(pos.power_name(power), pos.cash(power), waiting(pos, power), True)


def cost_of(pos: Position, power: str, units: Mapping[str, int]) -> int:
    """What a turn's whole purchase costs."""
    rebate = sum(rule.rebate(pos, power, units) for rule in pos.rules.answering[Rule.rebate])
    return sum(pos.price(power, kind) * count for kind, count in units.items()) - rebate


def extra_cost(pos: Position, power: str, units: Mapping[str, int]) -> int:
    """What these cost on top of those bought already."""
    bought = waiting(pos, power)
    return cost_of(pos, power, bought + Counter(units)) - cost_of(pos, power, bought)


def affordable(pos: Position, power: str, kind: str) -> int:
    """How many more of a kind the power's cash would buy."""
    cash = max(till(pos, power).cash, 0)
    count = cash // pos.price(power, kind)
    while extra_cost(pos, power, {kind: count + 1}) <= cash:
        count += 1
    return count


def set_waiting(table: Table, power: str, units: Counter[str]) -> None:
    ordered = {kind: units[kind] for kind in table.rules.kinds if units[kind]}
    table.set(bought={p: u for p, u in (table.state.bought | {power: ordered}).items() if u})


def take_waiting(table: Table, power: str, units: Mapping[str, int]) -> None:
    require_counts(table, units)
    have = waiting(table, power)
    if not Counter(units) <= have:
        raise Refused(f"{table.power_name(power)} has {tally(table, have)} waiting.", "C2.4")
    set_waiting(table, power, have - Counter(units))


def buy(table: Table, action: Buy) -> None:
    power = table.on_turn(action.power)
    require_capital(table, power, "buy")
    require_counts(table, action.units)
    for kind in action.units:
        if bar := purchase_bar(table, power, kind):
            raise bar
    cost = extra_cost(table, power, action.units)
    require_cash(table, power, cost, "C2.4")
    set_waiting(table, power, waiting(table, power) + Counter(action.units))
    text = f"{table.power_name(power)} buys {tally(table, action.units)} for {cost} IPCs"
    table.earn(power, -cost, "bought", text)


def put_back(table: Table, action: PutBack) -> None:
    power = table.on_turn(action.power)
    take_waiting(table, power, action.units)
    text = f"{table.power_name(power)} puts back {tally(table, action.units)}"
    table.earn(power, extra_cost(table, power, action.units), "bought", text)
