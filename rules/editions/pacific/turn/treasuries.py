"""Britain's two treasuries: what each has, buys and places (P3)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from rules.editions.pacific.turn.economies import (
    AUSTRALIA,
    ECONOMIES,
    INDIA,
    UK,
    capitals,
    economy_of,
    home_land,
    land_income,
    standing,
)
from rules.engine import turn
from rules.engine.actions import Action, Buy, PutBack, Refused
from rules.engine.capture import plunder
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.factories import factories
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.hooks.building import Quota
from rules.engine.hooks.gun import Bill
from rules.engine.hooks.turn import Purse
from rules.engine.position import Position
from rules.engine.purchase import extra_cost, till, waiting
from rules.engine.state import PURCHASE
from rules.engine.table import Table
from rules.engine.words import counted, listed, tally
from rules.mechanisms.convoys import centre_income
from rules.mechanisms.shares import Party, divide

PAY_FROM, DIVIDE = "pay-from", "divide-convoys"
SEIZED = ":seized"


def _convoy_income(pos: Position) -> int:
    return min(sum(centre_income(pos, UK).values()), pos.cash(UK))


class Treasuries(Rule):
    """The game holds Britain's cash as one sum. This remembers how much of it is Australia's,
    and for the turn, which economy is "paying", what each has "bought", and what was seized with
    each capital.
    """

    id = "pacific.treasuries"
    title = "Two British treasuries (P3)"
    description = (
        "Britain has one army and two treasuries, India's and Australia's. Each collects for its "
        "own land, buys for itself, and places only at its own factories. At the start, and at "
        "each collection, the player divides the income of the convoy centres between them."
    )
    rulings = (
        "Whoever takes an economy's capital takes that treasury alone (unconfirmed). The other "
        "then gets all of the convoys' income.",
        "A raid is paid for by the economy that has the factory.",
        "Anything else, such as a house rule's fee, falls on India as far as its cash goes.",
        "Unless a set-up says, cash is shared as the printed incomes are, with the convoys halved.",
    )

    def _memory(self, pos: Position) -> dict[str, Any]:
        memory: dict[str, Any] = pos.state.memory.get(self.id, {})
        return memory

    def _cash(self, pos: Position) -> dict[str, int]:
        whole = pos.cash(UK)
        part = max(min(self._memory(pos).get(AUSTRALIA, 0), whole), 0)
        return {INDIA: whole - part, AUSTRALIA: part}

    def _credit(self, table: Table, ipcs: int) -> None:
        """This much of Britain's cash moves from India to Australia."""
        part, able = self._memory(table).get(AUSTRALIA, 0) + ipcs, standing(table)
        if len(able) == 1:
            part = table.cash(UK) * (AUSTRALIA in able)
        table.remember(self, self._memory(table) | {AUSTRALIA: max(min(part, table.cash(UK)), 0)})

    def _paying(self, pos: Position) -> str:
        able, chosen = standing(pos), self._memory(pos).get("paying")
        return str(chosen) if chosen in able else next(iter(able), INDIA)

    def _bought_by_the_other(self, pos: Position, economy: str) -> Counter[str]:
        baskets = self._memory(pos).get("bought", {})
        return Counter(baskets.get(INDIA if economy == AUSTRALIA else AUSTRALIA, {}))

    def _basket(self, pos: Position, economy: str) -> Counter[str]:
        """Its purchase in this turn. Units that a set-up left waiting are in both baskets."""
        units = waiting(pos, UK)
        for placed in pos.state.placed:
            units[placed.kind] += placed.count * (placed.power == UK)
        return units - self._bought_by_the_other(pos, economy)

    def _sites(self, pos: Position, economy: str) -> tuple[str, ...]:
        return tuple(site for site in factories(pos, UK) if economy_of(pos, site) == economy)

    # Collecting.

    def purse_owners(self) -> Mapping[str, str]:
        return {AUSTRALIA: UK}

    def fill_purses(self, table: Table, cash: Mapping[str, int]) -> None:
        if AUSTRALIA in cash:
            self._credit(table, cash[AUSTRALIA] - self._memory(table).get(AUSTRALIA, 0))
            return
        pool = _convoy_income(table)
        table.remember(self, {"undivided": True})
        land = {id: sum(map(table.worth, home_land(table.board, id))) for id in ECONOMIES}
        self._credit(table, (table.cash(UK) - pool) * land[AUSTRALIA] // (sum(land.values()) or 1))
        self._credit(table, pool // 2)

    def set_up(self, table: Table) -> None:
        state, beginning = table.state, (1, turn.turns(table)[0], PURCHASE)
        if (
            "undivided" in self._memory(table)
            and (state.round, state.turn, state.phase) == beginning
        ):
            table.next(DIVIDE)

    def collected(self, table: Table, power: str) -> None:
        if power == UK and standing(table):
            self._credit(table, land_income(table, AUSTRALIA) + _convoy_income(table) // 2)
            table.next(DIVIDE)

    def steps(self) -> Mapping[str, StepRunner]:
        return {DIVIDE: self._divide, PAY_FROM: self._pay_from}

    def _divide(self, table: Table, step: Step) -> None:
        """Until it is answered, each economy holds half of the convoys' income."""
        if len(standing(table)) < len(ECONOMIES):
            return
        pool, cash = _convoy_income(table), self._cash(table)
        halves = {INDIA: pool - pool // 2, AUSTRALIA: pool // 2}
        parties = {id: Party(id.title(), pool, halves[id]) for id in ECONOMIES}
        has = listed(f"{id.title()} has {max(cash[id] - halves[id], 0)}" for id in ECONOMIES)
        lead = f"Britain's convoys bring {counted(pool, 'IPC')}. Without them, {has}."
        if shares := divide(table, step, pool, parties, [UK], lead):
            self._credit(table, shares[AUSTRALIA] - halves[AUSTRALIA])
            table.tell("note", self._balance(table), power=UK)

    def _balance(self, pos: Position) -> str:
        return listed(f"{id.title()} has {counted(n, 'IPC')}" for id, n in self._cash(pos).items())

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "turn" and len(memory := self._memory(table)) > 1:
            table.remember(self, {AUSTRALIA: memory.get(AUSTRALIA, 0)})
        elif event.kind == "captured" and event.space in capitals(table.board).values():
            self._capital_taken(table, event.power, event.space)
        elif event.kind == "bought" and event.power == UK:
            paying = self._paying(table)
            baskets = self._memory(table).get("bought", {})
            baskets = baskets | {paying: dict(self._basket(table, paying))}
            table.remember(self, self._memory(table) | {"bought": baskets})
            self._credit(table, event.money * (paying == AUSTRALIA))
        elif event.money and event.power == UK:
            australian = bool(event.space) and economy_of(table, event.space) == AUSTRALIA
            self._credit(table, event.money * australian)

    def _capital_taken(self, table: Table, power: str, seat: str) -> None:
        economy, memory = economy_of(table, seat), self._memory(table)
        if power in table.enemies(UK):
            cash = self._cash(table)[economy]
            table.remember(self, memory | {seat + SEIZED: cash})
            plunder(table, power, UK, cash)
        elif seized := memory.get(seat + SEIZED):  # in the same turn: the landing never happened
            captor = table.state.turn[0]
            cash = min(seized, table.cash(captor))
            ipcs = counted(cash, "IPC")
            table.earn(captor, -cash, "paid", f"{table.power_name(captor)} gives up {ipcs}")
            table.earn(UK, cash, "paid", f"{economy.title()} keeps its {ipcs}", space=seat)

    def raid_bill(self, pos: Position, space: str, damage: int, bill: Bill) -> Bill:
        if pos.state.held.get(space) != UK or bill.payer != UK:
            return bill
        economy = economy_of(pos, space)
        seat = capitals(pos.board)[economy]
        if economy not in standing(pos) and (loot := self._memory(pos).get(seat + SEIZED)):
            captor = pos.state.owners[seat]  # raids come before captures
            return Bill(captor, min(damage, loot, pos.cash(captor)))
        return Bill(UK, min(bill.ipcs, self._cash(pos)[economy]))

    # Buying and placing.

    def _switch(self, pos: Position, economy: str) -> Offer | None:
        shopping = pos.state.phase == PURCHASE and UK in pos.state.turn
        if not shopping or economy == self._paying(pos) or economy not in standing(pos):
            return None
        step = Step(PAY_FROM, detail=economy)
        return Offer(PAY_FROM, f"Buy for {economy.title()}", step, capitals(pos.board)[economy])

    def offers(self, pos: Position) -> Iterable[Offer]:
        return filter(None, (self._switch(pos, economy) for economy in ECONOMIES))

    def _pay_from(self, table: Table, step: Step) -> None:
        table.remember(self, self._memory(table) | {"paying": step.detail})
        table.tell("note", f"{step.detail.title()} is buying", power=UK)

    def purses(self, pos: Position, power: str) -> Iterable[Purse]:
        for id, cash in self._cash(pos).items() if power == UK else ():
            sites = self._sites(pos, id)
            note = f"{id.title()} builds in {listed(map(pos.name, sites)) or 'no factory'}."
            if id not in standing(pos):
                note = f"{id.title()} can't buy without {pos.name(capitals(pos.board)[id])}."
            basket, paying = dict(self._basket(pos, id)), id == self._paying(pos)
            named = id if id in self.purse_owners() else ""
            yield Purse(id.title(), cash, basket, paying, self._switch(pos, id), note, named, sites)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not isinstance(action, Buy | PutBack) or (action.power or pos.state.turn[0]) != UK:
            return None
        if not (standing(pos) and action.units.keys() <= pos.rules.kinds.keys()):
            return None  # the engine says what is wrong
        purse = till(pos, UK)
        if isinstance(action, PutBack):
            if not Counter(action.units) <= Counter(purse.bought):
                return Refused(f"{purse.name} has bought {tally(pos, purse.bought)}.", self.id)
        elif (cost := extra_cost(pos, UK, action.units)) > purse.cash:
            has = f"{purse.name} has {purse.cash}"
            return Refused(f"That costs {counted(cost, 'IPC')}, and {has}.", self.id)
        return None

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        """The quotas would refuse it too, but this says why."""
        if bar or power != UK or pos.state.phase == PURCHASE:
            return bar
        near = {*pos.spaces[space].borders} if pos.spaces[space].sea else {space}
        here = [id for id in ECONOMIES if near.intersection(self._sites(pos, id))]
        buyers = [id for id, units in self._memory(pos).get("bought", {}).items() if kind in units]
        if here and buyers and not {*here} & {*buyers}:
            none = f"{here[0].title()} bought no {pos.rules.kinds[kind].plural}"
            return Refused(f"{none}, and each economy places only its own units.", self.id)
        return None

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        if power != UK:
            return quotas
        closed = [id for id in ECONOMIES if pos.state.phase != PURCHASE or id != self._paying(pos)]
        return quotas + [
            Quota(sites, self._basket(pos, id)[kind], {kind: 1}, facts.plural, self.id)
            for id in closed
            if (sites := self._sites(pos, id))
            for kind, facts in pos.rules.kinds.items()
            if self._bought_by_the_other(pos, id)[kind]
        ]

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        return [self._balance(pos)] if power == UK else []
