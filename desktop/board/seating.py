"""Which counter sits in which of a space's slots.

A slot has two halves. A lone gun or factory, a piece of cargo and the overflow chip take one each.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from desktop.board.picture import Counter
from maps.shapes import Point

Halves = tuple[int, ...]  # slot n has halves 2n and 2n + 1; a ship's come before its cargo's


class Seating(NamedTuple):
    seats: dict[str, Halves]  # by counter key
    hidden: tuple[Counter, ...] = ()  # the chip, in the last half, stands for these


def can_move(counter: Counter) -> bool:
    return counter.ready > 0 or any(cargo.ready for cargo in counter.cargo)


def _needs(counter: Counter) -> int:
    return 1 if counter.fixture and counter.count == 1 else 2 + len(counter.cargo)


class Seats:
    """The slots of one space in one band."""

    def __init__(self, slots: Sequence[Point], pitch: tuple[float, float]) -> None:
        self._slots, self._pitch = slots, pitch
        self._halves = 2 * len(slots)

    def arrange(self, counters: Sequence[Counter], before: Mapping[str, Halves]) -> Seating:
        """Seat everyone, moving nobody unless that shows more of them."""
        seats = self._fill(counters, before, self._halves)
        if len(seats) < len(counters):
            seats = self._fill(counters, {}, self._halves)
        if len(seats) == len(counters):
            return Seating(seats)

        ranked = sorted(counters, key=lambda counter: not can_move(counter))
        fresh = self._fill(ranked, {}, self._halves - 1)
        shown = [counter for counter in ranked if counter.key in fresh]
        seats = self._fill(shown, before, self._halves - 1)
        hidden = tuple(counter for counter in counters if counter.key not in fresh)
        return Seating(seats if len(seats) == len(shown) else fresh, hidden)

    def _fill(
        self, counters: Sequence[Counter], before: Mapping[str, Halves], halves: int
    ) -> dict[str, Halves]:
        free = set(range(halves))
        seats = {}
        for counter in counters:
            kept = before.get(counter.key, ())
            if len(kept) == _needs(counter) and free.issuperset(kept):
                seats[counter.key] = kept
                free.difference_update(kept)

        order = list(range(len(self._slots)))
        if not seats:
            # An empty space fills its best slots in reading order.
            used = (sum(map(_needs, counters)) + 1) // 2
            order[:used] = sorted(order[:used], key=lambda slot: self._slots[slot][::-1])
        # A counter that has grown, as a ship does when it loads, tries its own slot first.
        for counter in sorted(counters, key=lambda counter: counter.key not in before):
            if counter.key not in seats:
                home = [half // 2 for half in before.get(counter.key, ())[:1]]
                if seat := self._find(_needs(counter), home + order, free):
                    seats[counter.key] = seat
                    free.difference_update(seat)
        return seats

    def _find(self, needs: int, order: list[int], free: set[int]) -> Halves:
        if needs == 1:
            halves = [half for slot in order for half in (2 * slot, 2 * slot + 1) if half in free]
            # Beside another half, to leave whole slots whole.
            return tuple(sorted(halves, key=lambda half: half ^ 1 in free)[:1])
        for slot in order:
            if {2 * slot, 2 * slot + 1} <= free and (seat := self._grow(slot, needs, free)):
                return seat
        return ()

    def _grow(self, slot: int, needs: int, free: set[int]) -> Halves:
        """A slot, and halves for cargo in a straight line from it: right, left, down or up."""
        own = (2 * slot, 2 * slot + 1)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            seat: Halves = own
            at = slot
            while len(seat) < needs and (beside := self._beside(at, step)) is not None:
                halves = (2 * beside, 2 * beside + 1)[:: -1 if step[0] < 0 else 1]
                # Below or above the ship, the deck covers the whole slot even if half is bare.
                wanted = halves if step[1] else halves[: needs - len(seat)]
                if not free.issuperset(wanted):
                    break
                seat, at = seat + wanted, beside
            if len(seat) >= needs:
                return seat
        return ()

    def _beside(self, slot: int, step: tuple[int, int]) -> int | None:
        (x, y), (across, down) = self._slots[slot], self._pitch
        x, y = x + step[0] * across, y + step[1] * down
        for index, (other_x, other_y) in enumerate(self._slots):
            if abs(other_x - x) < across * 0.25 and abs(other_y - y) < down * 0.35:
                return index
        return None
