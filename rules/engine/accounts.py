"""A power's income, item by item. Each is what one rule in the chain adds or takes away."""

from typing import NamedTuple

from rules.engine.hooks import Rule
from rules.engine.position import Position, remembered


class Item(NamedTuple):
    name: str
    ipcs: int


class Account(NamedTuple):
    items: list[Item]  # they add up to what it would collect now
    besides: list[Item]  # debts, and payments that are no part of a collection

    @property
    def income(self) -> int:
        return sum(item.ipcs for item in self.items)


@remembered
def account(pos: Position, power: str) -> Account:
    land, amount = pos.production(power), pos.printed_income(power)
    items = [Item("Capital lost", amount - land)]
    for rule in pos.rules.answering[Rule.income]:
        before, amount = amount, rule.income(pos, power, amount)
        items.append(Item(rule.title, amount - before))
    dues = (Item(*due) for rule in pos.rules.answering[Rule.dues] for due in rule.dues(pos, power))
    debt = min(pos.cash(power), 0) if pos.treasury(power) == power else 0
    return Account(
        [Item("Territories", land), *(item for item in items if item.ipcs)],
        [item for item in (Item("Debt to repay", debt), *dues) if item.ipcs],
    )
