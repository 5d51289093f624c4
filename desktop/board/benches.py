"""Fits things of given widths into a space's rows. Measures are on screen, from the plot's axis."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from maps.layout import GAP, Row

SLACK = 0.05  # the rows' ends are rounded


class Spot(NamedTuple):
    row: int
    left: float
    width: float  # with the gap beside it


Seat = tuple[Spot, ...]  # a counter's spot, then those of its cargo


class Party(NamedTuple):
    """What must sit together."""

    widths: tuple[float, ...]
    side: str


def _abreast(row: int, left: float, widths: Sequence[float]) -> Seat:
    return tuple(Spot(row, left + sum(widths[:n]), width) for n, width in enumerate(widths))


def centred(
    rows: Sequence[Row], parties: Mapping[str, Party], span: float, sides_apart: bool
) -> dict[str, Seat] | None:
    """Everyone in reading order, in centred rows no wider than `span`, if they fit."""
    lines: list[list[str]] = [[] for _ in rows]
    used, index = [0.0] * len(rows), 0
    for key, party in parties.items():
        width = sum(party.widths)
        while index < len(rows):
            line, room = lines[index], rows[index].right - rows[index].left
            mixed = sides_apart and line and party.side and party.side != parties[line[0]].side
            if not mixed and used[index] + width <= (min(room, span) if line else room) + SLACK:
                break
            index += 1
        else:
            return None
        lines[index].append(key)
        used[index] += width
    seats = {}
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        left = max(min(-used[index] / 2, row.right - used[index]), row.left)
        for key in line:
            seats[key] = _abreast(index, left, parties[key].widths)
            left += sum(parties[key].widths)
    return seats


class Benches:
    """Rows that fill up one party at a time, with nobody moving once seated."""

    def __init__(self, rows: Sequence[Row], pitch: float) -> None:
        self._rows, self._pitch = rows, pitch
        self._free = [[(row.left, row.right)] for row in rows]
        self._sides: list[set[str]] = [set() for _ in rows]
        self.seats: dict[str, Seat] = {}

    def sit(self, key: str, party: Party, seat: Seat) -> None:
        self.seats[key] = seat
        for row, left, width in seat:
            self._sides[row].add(party.side)
            self._free[row] = [
                (start, end)
                for a, b in self._free[row]
                for start, end in ((a, min(b, left)), (max(a, left + width), b))
                if end - start > GAP
            ]

    def _gaps(self, party: Party) -> Iterator[tuple[int, float, float, bool]]:
        """Where a party fits: the row, its least and greatest left, and whether it is stacked."""
        whole, ship = sum(party.widths), party.widths[0]
        for index, gaps in enumerate(self._free):
            yield from ((index, a, b - whole, False) for a, b in gaps if b - a + SLACK >= whole)
            below = range(index + 1, index + len(party.widths))
            if below and below[-1] < len(self._rows) and all(map(self._follows, below)):
                for row in below:
                    gaps = [(max(a, c), min(b, d)) for a, b in gaps for c, d in self._free[row]]
                yield from ((index, a, b - ship, True) for a, b in gaps if b - a + SLACK >= ship)

    def _follows(self, row: int) -> bool:
        return abs(self._rows[row].y - self._rows[row - 1].y) < self._pitch * 1.2

    def add(self, key: str, party: Party, tight: bool = False, home: Spot | None = None) -> bool:
        """Seat a party near `home` or the block's middle or, if `tight`, where it wastes least."""
        best, lowest = None, inf
        for row, least, most, stacked in self._gaps(party):
            wish = home.left if home else -(party.widths[0] if stacked else sum(party.widths)) / 2
            left = least if tight else max(min(wish, most), least)
            if tight:
                cost = (most - least) % party.widths[0] / party.widths[0] + 0.1 * row + 2 * stacked
            else:
                cost = abs(left - wish) / party.widths[0] + 0.5 * stacked
                cost += 2 * abs(row - home.row) if home else 0.8 * row
                cost += 1.5 * bool(self._sides[row] - {party.side})
            if cost < lowest:
                best, lowest = (row, left, stacked), cost
        if best:
            row, left, stacked = best
            column = (Spot(row + n, left, party.widths[0]) for n in range(len(party.widths)))
            self.sit(key, party, tuple(column) if stacked else _abreast(row, left, party.widths))
        return best is not None
