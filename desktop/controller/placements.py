"""Placing several kinds of bought unit with one click."""

from rules.engine.actions import Place, Refused
from rules.engine.placement import only_site, room_for
from rules.engine.position import Position
from rules.engine.purchase import waiting
from rules.engine.referee import perform
from rules.engine.table import Table


def all_that_fit(pos: Position, power: str, space: str) -> list[Place]:
    """The dearest go first, since they have fewest other places to go."""
    table, orders, units = Table(pos), [], waiting(pos, power)
    for kind in sorted(units, key=lambda kind: -pos.rules.kinds[kind].cost):
        if count := room_for(table, power, kind, space, units[kind]):
            orders.append(Place(space, {kind: count}, power))
            perform(table, orders[-1])
    return orders


def without_choice(pos: Position) -> list[Place]:
    table, orders = Table(pos), []
    for power in pos.state.bought:
        for kind, count in waiting(pos, power).items():
            if site := only_site(pos, power, kind):
                try:
                    perform(attempt := Table(table), Place(site, {kind: count}, power))
                except Refused:
                    return []  # they don't all fit, so the player has a choice after all
                table = attempt
                orders.append(Place(site, {kind: count}, power))
    return orders
