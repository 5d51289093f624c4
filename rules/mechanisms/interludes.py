"""Buying and placing outside the usual phases: each power with a sum gets a short turn."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec

from rules.engine import turn
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.factories import UNLIMITED
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.hooks.building import Quota
from rules.engine.position import Position
from rules.engine.state import PLACE, PURCHASE
from rules.engine.table import Table
from rules.engine.words import counted, sentence


class Interlude(Rule):
    """A rule gives `_site_bar`, and calls `_grant` from a step of its own.

    One that comes before round 1 names its first step in `opening`. If several do, the one with
    the highest priority goes first.

    Its memory: "open" until round 1 begins; "back", the turn that it interrupted; "due", the sums
    still to be spent, and "then", the step after those; "aside", the spender's own cash.
    """

    priority = 100  # its phases, prices and sites replace whatever other rules make them
    sum_name: ClassVar[str]  # as in "the bid"
    opening: ClassVar[Phase | None] = None
    keeps_change: ClassVar[bool] = True
    own_cash: ClassVar[bool] = False  # the sum is a part of the power's cash, and no gift

    def _site_bar(self, pos: Position, power: str, kind: str, space: str) -> Refused | None:
        """Why may such a unit not be placed there?"""
        raise NotImplementedError

    def _memory(self, pos: Position) -> dict[str, Any]:
        memory = pos.state.memory.get(self.id)
        return memory if isinstance(memory, dict) else {}

    def _note(self, table: Table, *forget: str, **facts: Any) -> None:
        kept = {key: value for key, value in self._memory(table).items() if key not in forget}
        table.remember(self, kept | facts)

    def _spending(self, pos: Position) -> bool:
        return "aside" in self._memory(pos)

    def set_up(self, table: Table) -> None:
        state, beginning = table.state, (1, turn.turns(table)[0], turn.phases(table)[0].id)
        fresh = (state.round, state.turn, state.phase) == beginning and not state.bought
        if self.opening and fresh:
            self._note(table, open=True)
            table.set(phase=self.opening.id)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        first = [self.opening] if self.opening and "open" in self._memory(pos) else []
        if not (first or self._spending(pos)):
            return phases
        place = Phase(PLACE, f"Place {self.sum_name}", (), ("forfeit",), f"{self.id}.spent")
        return [*first, Phase(PURCHASE, f"Spend {self.sum_name}"), place]

    def turns(self, pos: Position, turns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
        """The spender has a turn to itself, even if it shares its usual one."""
        alone = "due" in self._memory(pos) and pos.state.turn not in turns
        return [*turns, pos.state.turn] if alone else turns

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        return pos.rules.kinds[kind].cost if self._spending(pos) else price

    def factories(self, pos: Position, power: str, limits: dict[str, int]) -> dict[str, int]:
        return dict.fromkeys(pos.spaces, UNLIMITED) if self._spending(pos) else limits

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        return [] if self._spending(pos) else quotas

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        return self._site_bar(pos, power, kind, space) if self._spending(pos) else bar

    def steps(self) -> Mapping[str, StepRunner]:
        return {f"{self.id}.spent": self._spent}

    def _grant(self, table: Table, sums: Mapping[str, int], then: str = "") -> None:
        """These powers spend in turn. Then comes the step `then`, or else the game goes on."""
        if not {"open", "back"} & self._memory(table).keys():
            if not any(sums.values()) and not then:
                return
            state = table.state
            back = (state.turn, state.phase, state.steps)
            self._note(table, back=msgspec.json.decode(msgspec.json.encode(back)))
            table.set(steps=())
        due = [[p, ipcs] for p, ipcs in sums.items() if ipcs and not table.board.powers[p].sits_out]
        self._note(table, due=due, then=then)
        self._go_on(table)

    def _go_on(self, table: Table) -> None:
        memory = self._memory(table)
        if due := memory.get("due"):
            self._note(table, due=due[1:])
            self._spend(table, *due[0])
        elif memory.get("then"):
            self._note(table, "then")
            if self.opening and "open" in memory:  # nobody is placing any more
                table.set(phase=self.opening.id)
            table.next(memory["then"])
        elif "back" in memory:
            shape = tuple[tuple[str, ...], str, tuple[Step, ...]]
            powers, phase, steps = msgspec.convert(memory["back"], shape)
            self._note(table, "back", "due", "then")
            turn.hand_over(table, powers)
            table.set(phase=phase, steps=steps)
            table.tell("phase", turn.current_phase(table).name)
        else:
            self._note(table, "open", "due", "then")
            turn.hand_over(table, turn.turns(table)[0])
            turn.open_phase(table, turn.phases(table)[0])

    def _spend(self, table: Table, power: str, ipcs: int) -> None:
        turn.hand_over(table, (power,), sentence(self.sum_name).removesuffix("."))
        cash, name = table.cash(power), table.power_name(power)
        self._note(table, aside=cash - ipcs if self.own_cash else cash)
        text = f"{name} puts its own cash aside, to spend {counted(ipcs, 'IPC')} of {self.sum_name}"
        if self.own_cash:
            text = f"{name} may spend {counted(ipcs, 'IPC')} on {self.sum_name}, and holds the rest"
        table.earn(power, ipcs - cash, "paid", text)
        turn.open_phase(table, next(p for p in turn.phases(table) if p.id == PURCHASE))

    def _leave(self, table: Table) -> None:
        memory, state = self._memory(table), table.state
        if "aside" in memory:
            power = state.turn[0]
            held = state.bought.get(power, {}).items()
            unspent = table.cash(power) + sum(table.rules.kinds[k].cost * n for k, n in held)
            cash = memory["aside"] + unspent * self.own_cash
            table.set(money=state.money | {table.treasury(power): cash}, bought={})
        table.remember(self, {})
        if "back" in memory:
            table.set(turn=tuple(memory["back"][0]), phase=memory["back"][1])
        elif "open" in memory:
            table.set(turn=turn.turns(table)[0])
            table.set(phase=turn.phases(table)[0].id)

    def _spent(self, table: Table, _: Step) -> None:
        power, aside = table.state.turn[0], self._memory(table).get("aside", 0)
        left, fate = table.cash(power), "keeps" if self.keeps_change else "loses"
        did = f"{fate} {left} of" if left else "has spent"
        own = f"takes back its own {counted(aside, 'IPC')}"
        text = f"{table.power_name(power)} {did} {self.sum_name}, and {own}"
        table.earn(power, aside - (0 if self.keeps_change else left), "paid", text)
        self._note(table, "aside")
        self._go_on(table)


def in_interlude(pos: Position) -> bool:
    """Whether this is no turn of the game proper, so that the rules of factories don't apply."""
    rules = (rule for rule in pos.rules.answering[Rule.phases] if isinstance(rule, Interlude))
    return any({"open", "aside"} & rule._memory(pos).keys() for rule in rules)


def cash_aside(pos: Position, power: str) -> int:
    """A power's own cash, while it is spending a sum that is kept apart from that."""
    if power != pos.treasury(pos.state.turn[0]):
        return 0
    rules = (rule for rule in pos.rules.answering[Rule.phases] if isinstance(rule, Interlude))
    return sum(rule._memory(pos).get("aside", 0) for rule in rules)


def outside_interlude(pos: Position) -> Position:
    """The game proper: its own turn and cash, without the sum that is being spent."""
    table = Table(pos)
    for rule in pos.rules.answering[Rule.phases]:
        if isinstance(rule, Interlude) and in_interlude(table):
            rule._leave(table)
    return table
