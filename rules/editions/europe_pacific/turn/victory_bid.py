"""Bidding for the Axis (J12)."""

from collections.abc import Mapping

from maps.topology import Board
from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, StepRunner
from rules.engine.hooks.turn import Record, Records
from rules.engine.position import Position
from rules.engine.table import Table
from rules.mechanisms.interludes import Interlude
from rules.mechanisms.sealed_bids import auction, seats, swapped_seat

LEAST, USUAL, MOST = 16, 22, 24
TARGET, BID, AGREE = "victory-target", "bid", "agree"
RECORD = "axis-target"


def target(pos: Position) -> int:
    """The victory points that the Axis must reach."""
    memory = pos.state.memory.get(VictoryBid.id)
    return int(memory.get("target", USUAL)) if isinstance(memory, dict) else USUAL


class VictoryBid(Interlude):
    id = "europe-pacific.victory-bid"
    title = "The victory bid"
    description = (
        f"Each team secretly names a target of {LEAST} to {MOST} victory points. The higher "
        f"bidder plays the Axis, and must reach it. Without bidding the target is {USUAL} (J12)."
    )
    rulings = (
        "Bids are sealed. A die settles a tie: on 1-3 the players keep their sides.",
        "When sides change, the players of Germany and the USSR swap, as do those of Japan and "
        "the UK. Japan's player takes the USA and China too.",
        "Players who don't bid may agree on any target in that range.",
        "There is no bid if a set-up states the target, or starts after the very beginning of "
        "round 1.",
    )
    priority = 110  # before the initial placement, which depends on it
    sum_name = "the bid"
    opening = Phase(TARGET, "Victory bid", opening=(TARGET,))

    def records(self, board: Board) -> Mapping[str, Record]:
        return {RECORD: Record("Victory points that the Axis needs", LEAST, MOST)}

    def recorded(self, pos: Position) -> Records:
        settled = "target" in self._memory(pos) or pos.state.round > 1
        return {RECORD: target(pos)} if settled else {}

    def record(self, table: Table, stated: Records) -> None:
        if RECORD in stated:
            self._note(table, target=stated[RECORD])

    def set_up(self, table: Table) -> None:
        if "target" not in self._memory(table):
            super().set_up(table)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        """There is nothing to spend."""
        return [self.opening] if self.opening and "open" in self._memory(pos) else phases

    def seat(self, pos: Position, power: str, seat: str) -> str:
        return swapped_seat(pos, seat) if self._memory(pos).get("swapped") else seat

    def steps(self) -> Mapping[str, StepRunner]:
        return {TARGET: self._open, "victory-bid": self._bid}

    def _question(self, pos: Position, prompt: str, *options: Option) -> Decision:
        usual = Choose(options[0].id, number=USUAL)
        bidders = tuple(side[0] for side in seats(pos))
        return Decision(BID, bidders, prompt, options, usual, least=LEAST, most=MOST, rule=self.id)

    def _open(self, table: Table, step: Step) -> None:
        if not step.answer:
            prompt = (
                "How many victory points must the Axis reach? Agree on it, or bid for the Axis."
            )
            agree = Option(AGREE, "Play to this target", takes_number=True)
            table.ask(step, self._question(table, prompt, agree, Option(BID, "Make sealed bids")))
        elif step.answer.option == BID:
            table.next("victory-bid")
        else:
            self._settle(table, step.answer.number)

    def _bid(self, table: Table, step: Step) -> None:
        prompt = "how many victory points would you reach as the Axis? The higher bid plays it."
        question = self._question(table, prompt, Option(BID, "Bid", takes_number=True))
        if bids := auction(table, step, question, highest_wins=True):
            self._note(table, swapped=bids.swapped)
            table.tell("note", bids.result, dice=bids.dice)
            self._settle(table, max(bids.allied, bids.axis))

    def _settle(self, table: Table, points: int) -> None:
        self._note(table, target=points)
        table.tell("note", f"The Axis must reach {points} victory points")
        self._grant(table, {})
