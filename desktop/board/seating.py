"""Where each of a space's counters sits, and which go behind the chip when they do not all fit."""

from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from desktop.board.benches import Benches, Party, Seat, centred
from desktop.board.faces import SHIPS
from desktop.board.picture import Counter
from maps.layout import GAP, Band, Plot

CHIP = "+"  # the key of the chip's seat


class Seating(NamedTuple):
    seats: dict[str, Seat]  # by counter key
    hidden: tuple[Counter, ...] = ()  # the chip stands for these


def can_move(counter: Counter) -> bool:
    return counter.ready > 0 or any(cargo.ready for cargo in counter.cargo)


class Seats:
    """The rows of one space in one band. `sides` gives each power's side."""

    def __init__(self, band: Band, plot: Plot, sea: bool, sides: Mapping[str, str]) -> None:
        self._rows, self._sides = plot.rows, sides
        self._land, self._ship = (band.slot_size(afloat)[0] + GAP for afloat in (False, True))
        self._slot, self._columns = self._ship if sea else self._land, plot.columns
        self._pitch = (band.counter_height + GAP) / band.scale

    def arrange(self, counters: Sequence[Counter], before: Mapping[str, Seat]) -> Seating:
        """Seat everyone, moving nobody unless that shows more of them."""
        parties = {counter.key: self._party(counter) for counter in counters}
        if seats := self._kept(parties, before) or self._tidy(parties) or self._packed(parties):
            return Seating(seats)

        packed = self._overflow(counters, parties)
        shown = {
            key: party._replace(widths=party.widths[: len(packed[key])])
            for key, party in (parties | {CHIP: self._chip}).items()
            if key in packed
        }
        hidden: list[Counter] = []
        for counter in counters:
            if counter.key not in packed:
                hidden.append(counter)
            elif len(packed[counter.key]) == 1:
                hidden += counter.cargo
        return Seating(self._kept(shown, before) or self._tidy(shown) or packed, tuple(hidden))

    @property
    def _chip(self) -> Party:
        return Party((self._land / 2,), "")

    def _party(self, counter: Counter) -> Party:
        width: float = self._slot if counter.silhouette in SHIPS else self._land
        if counter.fixture and counter.count == 1:
            width /= 2
        side = self._sides.get(counter.power, counter.power)
        return Party((width, *[self._land] * len(counter.cargo)), side)

    def _kept(self, parties: dict[str, Party], before: Mapping[str, Seat]) -> dict[str, Seat]:
        """Newcomers around those who were here, or nothing if they do not fit."""
        if not parties.keys() & before.keys():
            return {}
        benches = Benches(self._rows, self._pitch)
        for key, party in parties.items():
            seat = before.get(key, ())
            if len(seat) == len(party.widths) and seat[0].width == party.widths[0]:
                benches.sit(key, party, seat)
        # A counter that has grown, as a ship does when it loads, tries its own place first.
        for key in sorted(parties, key=lambda key: key not in before):
            home = before[key][0] if key in before else None
            if key not in benches.seats and not benches.add(key, parties[key], home=home):
                return {}
        return benches.seats

    def _tidy(self, parties: dict[str, Party]) -> dict[str, Seat]:
        count = sum(sum(party.widths) for party in parties.values()) / self._slot
        narrowest = max(self._columns, round(count**0.5))
        for apart in (True, False):
            for columns in (narrowest, narrowest + 1, 99):
                if seats := centred(self._rows, parties, columns * self._slot, apart):
                    return seats
        return {}

    def _packed(self, parties: dict[str, Party]) -> dict[str, Seat]:
        benches = Benches(self._rows, self._pitch)
        widest = sorted(parties, key=lambda key: -sum(parties[key].widths))
        fits = all(benches.add(key, parties[key], tight=True) for key in widest)
        return benches.seats if fits else {}

    def _overflow(self, counters: Sequence[Counter], parties: dict[str, Party]) -> dict[str, Seat]:
        """One counter for each side, then the chip, then those that can move, then by turns."""
        queues: dict[str, list[Counter]] = {}
        for counter in sorted(counters, key=lambda each: (not can_move(each), each.fixture)):
            queues.setdefault(parties[counter.key].side, []).append(counter)
        leaders = {queue[0].key: parties[queue[0].key] for queue in queues.values()}
        benches = Benches(self._rows, self._pitch)
        if not all(benches.add(key, party, tight=True) for key, party in leaders.items()):
            # Better a ship without its cargo than a side unseen.
            benches = Benches(self._rows, self._pitch)
            for key, party in leaders.items():
                benches.add(key, party._replace(widths=party.widths[:1]), tight=True)
        benches.add(CHIP, self._chip, tight=True)
        rest = filter(None, chain(*zip_longest(*(queue[1:] for queue in queues.values()))))
        for counter in sorted(rest, key=lambda each: (not can_move(each), each.fixture)):
            benches.add(counter.key, parties[counter.key], tight=True)
        return benches.seats
