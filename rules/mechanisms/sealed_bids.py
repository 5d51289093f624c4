"""Two teams bid in secret for the Axis, and change seats if the Allies' team wins."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.decisions import Decision, Step
from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.position import Position
from rules.engine.table import Table


def seats(pos: Position) -> tuple[list[str], list[str]]:
    """The Allied powers and the Axis ones. The first of each speaks for its side."""
    powers = [id for id, power in pos.board.powers.items() if not power.plays_with]
    axis = [power for power in powers if pos.side(power) == "axis"]
    return [power for power in powers if power not in axis], axis


def swapped_seat(pos: Position, seat: str) -> str:
    """Whose player takes a power once the sides have changed hands. The last takes any left."""
    allies, axis = seats(pos)
    ours, theirs = (axis, allies) if seat in axis else (allies, axis)
    return theirs[min(ours.index(seat) if seat in ours else len(ours), len(theirs) - 1)]


class Auction(NamedTuple):
    allied: int
    axis: int
    swapped: bool
    dice: tuple[Die, ...] = ()  # rolled for a tie

    @property
    def result(self) -> str:
        they = "a die says that the players" if self.allied == self.axis else "the players"
        outcome = "change" if self.swapped else "keep their"
        return f"The Allies bid {self.allied} and the Axis {self.axis}: {they} {outcome} sides."


def auction(table: Table, step: Step, question: Decision, highest_wins: bool) -> Auction | None:
    """Put the question to each team. None until both have answered.

    The first bid waits in the step's detail, so no event gives it away.
    """
    bidder = seats(table)[bool(step.detail)][0]
    team = f"of the {table.side(bidder).title()}"
    if not step.answer:
        prompt = f"Player {team}: {question.prompt}"
        table.ask(step, replace(question, powers=(bidder,), prompt=prompt, secret=True))
        return None
    if not step.detail:
        table.tell("note", f"The player {team} makes a secret bid")
        table.next(Step(step.name, detail=str(step.answer.number)))
        return None
    allied, axis = int(step.detail), step.answer.number
    dice = tuple(map(Die, table.roll(1))) if allied == axis else ()
    swapped = dice[0].face > SIDES // 2 if dice else (allied > axis) == highest_wins
    return Auction(allied, axis, swapped, dice)
