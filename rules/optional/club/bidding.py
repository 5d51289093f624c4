"""Bidding for sides (C16.1, C16.2). The bid is spent in short turns before round 1."""

from collections.abc import Mapping
from typing import Any

from rules.engine import turn
from rules.engine.actions import Action, Choose, Place, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.hooks import Phase, Rule, Setting, StepRunner
from rules.engine.placement import UNLIMITED
from rules.engine.position import Position
from rules.engine.state import PLACE, PURCHASE
from rules.engine.table import Table
from rules.engine.words import counted

BID, SPLIT, SPEND, SPENT = "bid", "split-bid", "spend-bid", "bid-spent"
USSR, GERMANY, JAPAN = "ussr", "germany", "japan"
BIDDERS = (USSR, GERMANY)  # each speaks for its side's seats
# When the sides change hands: whose player takes each power.
SWAPPED = {GERMANY: USSR, JAPAN: "uk", USSR: GERMANY, "uk": JAPAN, "usa": JAPAN}

PHASES = (
    Phase(BID, "Bid", opening=(BID,)),
    Phase(PURCHASE, "Spend the bid"),
    Phase(PLACE, "Place the bid", closing=("forfeit",), then=SPENT),
)


class Bidding(Rule):
    id = "club.bidding"
    title = "Bidding for sides"
    description = (
        "Before round 1 each side's player secretly names a sum. The lower bidder plays the Axis, "
        "and shares that sum between Germany and Japan as extra units or cash."
    )
    rulings = (
        "Clubs vary, and this form is ours. A die settles a tie: on 1-3 the players keep their "
        "sides, and on 4-6 they change.",
        "When sides change, the players of Germany and the USSR swap, as do those of Japan and "
        "the UK. Japan's player takes the USA too.",
        "Units cost their list price. Any number go in the buyer's territories, or in sea zones "
        "beside them that hold no Allied ship, but never aboard a ship.",
        "A factory from the bid works in round 1, with the limit of any new factory.",
        "There is no bidding in a game that starts after the very beginning of round 1.",
    )
    options = (Setting("most", "Highest bid", 60, 1, 999),)
    priority = 100  # the bid's phases, prices and sites replace whatever other rules make them

    # Its memory: "open" until round 1 begins; "bids" and "swapped"; and while a power spends,
    # "aside", its own cash, and "later", Japan's share if it is still to come.

    def _memory(self, pos: Position) -> dict[str, Any]:
        memory = pos.state.memory.get(self.id)
        return memory if isinstance(memory, dict) else {}

    def _open(self, pos: Position) -> bool:
        return "open" in self._memory(pos)

    def set_up(self, table: Table) -> None:
        state, beginning = table.state, (1, turn.turns(table)[0], turn.phases(table)[0].id)
        if (state.round, state.turn, state.phase) == beginning and not state.bought:
            table.remember(self, {"open": True})
            table.set(phase=BID)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return list(PHASES) if self._open(pos) else phases

    def seat(self, pos: Position, power: str, seat: str) -> str:
        return SWAPPED.get(seat, seat) if self._memory(pos).get("swapped") else seat

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        return pos.rules.kinds[kind].cost if self._open(pos) else price

    def factories(self, pos: Position, power: str, limits: dict[str, int]) -> dict[str, int]:
        if not self._open(pos):
            return limits
        return {space: UNLIMITED for space in pos.spaces if pos.state.owners.get(space) == power}

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (self._open(pos) and isinstance(action, Place) and action.space in pos.spaces):
            return None
        power, site = pos.state.turn[0], pos.spaces[action.space]
        if power in map(pos.state.owners.get, site.borders if site.sea else [action.space]):
            return None
        whose = pos.board.powers[power].adjective
        return Refused(f"These go in {whose} territory, or a sea zone beside it.", self.id)

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        if self._open(pos) and any(unit.owner in pos.enemies(power) for unit in pos.units(space)):
            return Refused(
                f"No unit of the bid may join Allied ones in {pos.name(space)}.", self.id
            )
        return bar

    def steps(self) -> Mapping[str, StepRunner]:
        return {
            BID: self._bid,
            SPLIT: self._split,
            SPEND: self._spend,
            SPENT: self._spent,
        }

    def _bid(self, table: Table, step: Step) -> None:
        """The first bid waits in the second step's detail, so no event gives it away."""
        bidder = BIDDERS[bool(step.detail)]
        side = table.side(bidder).title()
        if not step.answer:
            prompt = (
                f"Player of the {side}: for how many extra IPCs would you play the Axis? "
                "The lower bid gets them."
            )
            options = (Option(BID, "Bid", takes_number=True),)
            most = self.option["most"]
            asked = Decision(
                BID, (bidder,), prompt, options, Choose(BID), most=most, rule=self.id, secret=True
            )
            table.ask(step, asked)
        elif not step.detail:
            table.tell("note", f"The player of the {side} makes a secret bid")
            table.next(Step(BID, detail=str(step.answer.number)))
        else:
            self._reveal(table, int(step.detail), step.answer.number)

    def _reveal(self, table: Table, allied: int, axis: int) -> None:
        dice = tuple(map(Die, table.roll(1))) if allied == axis else ()
        swapped = dice[0].face > SIDES // 2 if dice else allied < axis
        table.remember(self, {"open": True, "swapped": swapped, "bids": [allied, axis]})
        table.tell("note", self._result(table), dice=dice)
        table.next(SPLIT)

    def _result(self, pos: Position) -> str:
        memory = self._memory(pos)
        allied, axis = memory["bids"]
        they = "a die says that the players" if allied == axis else "the players"
        outcome = "change" if memory["swapped"] else "keep their"
        return f"The Allies bid {allied} and the Axis {axis}: {they} {outcome} sides."

    def _split(self, table: Table, step: Step) -> None:
        if (bid := min(self._memory(table)["bids"])) and not step.answer:
            question = f"How much of the {bid} goes to Germany? Japan gets the rest."
            prompt = f"{self._result(table)} {question}"
            options = (Option(SPLIT, "Give to Germany", takes_number=True),)
            default = Choose(SPLIT, number=bid)
            asked = Decision(SPLIT, (GERMANY,), prompt, options, default, most=bid, rule=self.id)
            table.ask(step, asked)
            return
        german = step.answer.number if step.answer else 0
        table.remember(self, self._memory(table) | {"later": bid - german})
        table.next(Step(SPEND, GERMANY, detail=str(german)))

    def _spend(self, table: Table, step: Step) -> None:
        power, share = step.power, int(step.detail)
        if not share:
            self._go_on(table)
            return
        turn.hand_over(table, (power,), "The bid")
        cash, name = table.cash(power), table.power_name(power)
        table.remember(self, self._memory(table) | {"aside": cash})
        text = f"{name} puts its own cash aside, to spend {counted(share, 'IPC')} of the bid"
        table.earn(power, share - cash, "paid", text)
        turn.open_phase(table, PHASES[1])

    def _spent(self, table: Table, _: Step) -> None:
        power, cash = table.state.turn[0], self._memory(table).get("aside", 0)
        kept = f"keeps {table.cash(power)} of the bid" if table.cash(power) else "has spent the bid"
        text = f"{table.power_name(power)} {kept}, and takes back its own {counted(cash, 'IPC')}"
        table.earn(power, cash, "paid", text)
        self._go_on(table)

    def _go_on(self, table: Table) -> None:
        memory = self._memory(table)
        if share := memory.get("later"):
            table.remember(self, memory | {"later": 0})
            table.next(Step(SPEND, JAPAN, detail=str(share)))
        else:
            table.remember(self, {"swapped": bool(memory.get("swapped"))})
            turn.hand_over(table, turn.turns(table)[0])
            turn.open_phase(table, turn.phases(table)[0])
