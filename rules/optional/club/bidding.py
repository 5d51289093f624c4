"""Bidding for sides (C16.1, C16.2). The bid is spent in short turns before round 1."""

from collections.abc import Mapping
from typing import Any

from rules.engine.actions import Choose, Refused
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Phase, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.table import Table
from rules.mechanisms.interludes import Interlude
from rules.mechanisms.sealed_bids import Auction, auction, seats, swapped_seat
from rules.mechanisms.shares import Party, divide

BID, SPLIT = "bid", "split-bid"


class Bidding(Interlude):
    id = "club.bidding"
    title = "Bidding for sides"
    description = (
        "Before round 1 each side's player secretly names a sum. The lower bidder plays the Axis, "
        "and shares that sum between Germany and Japan as extra units or cash."
    )
    assumes = ("own-turns", "two-sides")
    rulings = (
        "Clubs vary, and this form is ours. A die settles a tie: on 1-3 the players keep their "
        "sides, and on 4-6 they change.",
        "When sides change, the players of Germany and the USSR swap, as do those of Japan and "
        "the UK. Japan's player takes the USA too.",
        "On a board with one Axis power, it gets the whole sum. Its player swaps with that of "
        "the first Allied power, and takes the other Allies too.",
        "Units cost their list price. Any number go in the buyer's territories, or in sea zones "
        "beside them that hold no Allied ship, but never aboard a ship.",
        "A factory from the bid works in round 1, with the limit of any new factory.",
        "There is no bidding in a game that starts after the very beginning of round 1.",
    )
    options = (Setting("most", "Highest bid", 60, 1, 999),)
    priority = 110  # sides are settled before an edition's own advances
    sum_name = "the bid"
    opening = Phase(BID, "Bid", opening=(BID,))

    def _memory(self, pos: Position) -> dict[str, Any]:
        memory = dict(super()._memory(pos))
        if later := memory.pop("later", 0):  # as older saves hold Japan's share
            memory["due"] = [["japan", later]]
        return memory

    def seat(self, pos: Position, power: str, seat: str) -> str:
        return swapped_seat(pos, seat) if self._memory(pos).get("swapped") else seat

    def _site_bar(self, pos: Position, power: str, kind: str, space: str) -> Refused | None:
        site = pos.spaces[space]
        if power not in map(pos.land().get, site.borders if site.sea else [space]):
            whose = pos.board.powers[power].adjective
            return Refused(f"These go in {whose} territory, or a sea zone beside it.", self.id)
        if any(unit.owner in pos.enemies(power) for unit in pos.units(space)):
            return Refused(f"No unit of the bid may join Allied ones in {site.name}.", self.id)
        return None

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), BID: self._bid, SPLIT: self._split}

    def _bid(self, table: Table, step: Step) -> None:
        prompt = "for how many extra IPCs would you play the Axis? The lower bid gets them."
        options, most = (Option(BID, "Bid", takes_number=True),), self.option["most"]
        question = Decision(BID, (), prompt, options, Choose(BID), most=most, rule=self.id)
        if sale := auction(table, step, question, highest_wins=False):
            self._note(table, swapped=sale.swapped, bids=[sale.allied, sale.axis])
            table.tell("note", sale.result, dice=sale.dice)
            table.next(SPLIT)

    def _split(self, table: Table, step: Step) -> None:
        memory, axis = self._memory(table), seats(table)[1]
        allied, theirs = memory["bids"]
        bid, lead = min(allied, theirs), Auction(allied, theirs, memory["swapped"]).result
        parties = {power: Party(table.power_name(power), bid, bid) for power in axis}
        if shares := divide(table, step, bid, parties, axis[:1], lead):
            self._grant(table, shares)
