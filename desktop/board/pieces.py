"""Everything that stands on the board at its own size: names, counters and badges."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from itertools import chain
from math import inf
from time import perf_counter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from desktop.board.benches import Seat, Spot
from desktop.board.chart import Chart
from desktop.board.faces import ChipFace, CounterFace, Face, HullFace, MarkFace
from desktop.board.names import name_face
from desktop.board.picture import Counter, Mark, Picture, Tag
from desktop.board.seating import CHIP, Seating, Seats, can_move
from desktop.board.tags import Hanger, TagFace, covered, leader
from maps.layout import GAP, MARK, Band

# When counters come or go in more spaces than this at once, it is another game, laid out afresh.
UPHEAVAL = 30


class Piece(NamedTuple):
    x: float  # its centre, in board pixels
    y: float
    width: float  # on screen, before the band's growth
    height: float
    face: Face
    space: str
    counter: Counter | None = None
    dx: float = 0  # a further offset, in the same measure as the size
    dy: float = 0

    def box(self, scale: float, growth: float) -> QRectF:
        """Where it is drawn, from the board's corner."""
        left = self.x * scale + (self.dx - self.width / 2) * growth
        top = self.y * scale + (self.dy - self.height / 2) * growth
        return QRectF(left, top, self.width * growth, self.height * growth)


class Contents(Struct, frozen=True):
    """All that decides a space's pieces."""

    owner: str | None
    counters: tuple[Counter, ...]
    picked: tuple[tuple[str, int], ...]
    mark: Mark | None
    tags: tuple[Tag, ...]
    shipper: str | None  # who controls its convoy route


def with_cargo(counters: tuple[Counter, ...]) -> Iterator[Counter]:
    for counter in counters:
        yield counter
        yield from counter.cargo


def _picks(counters: tuple[Counter, ...], picked: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple([(c.key, picked[c.key]) for c in with_cargo(counters) if picked.get(c.key)])


def repicked(before: Mapping[str, Contents], picked: Mapping[str, int]) -> dict[str, Contents]:
    """The same picture with other units picked, which is quicker than starting afresh."""
    result = dict(before)
    for space, here in before.items():
        for counter in here.counters:
            if here.picked or counter.cargo or counter.key in picked:
                result[space] = replace(here, picked=_picks(here.counters, picked))
                break
    return result


def contents(chart: Chart, picture: Picture, picked: Mapping[str, int]) -> dict[str, Contents]:
    marks = {mark.space: mark for mark in reversed(picture.marks)}
    tags: dict[str, tuple[Tag, ...]] = {}
    for tag in picture.tags:
        tags[tag.space] = (*tags.get(tag.space, ()), tag)
    result = {}
    for space, facts in chart.board.spaces.items():
        counters = picture.counters.get(space, ())
        picks = _picks(counters, picked) if picked else ()
        owner, mark = picture.owners.get(space), marks.get(space)
        shipper = picture.owners.get(facts.route) if facts.route else None
        result[space] = Contents(owner, counters, picks, mark, tags.get(space, ()), shipper)
    return result


def counter_piece(place: Piece, counter: Counter, picked: Mapping[str, int], aboard: bool) -> Piece:
    """A counter in the place of another piece."""
    face = CounterFace.of(counter, picked.get(counter.key, 0), aboard)
    return place._replace(face=face, counter=counter)


class Spread:
    """The pieces of one band. It remembers where counters sat, so that they stay there."""

    def __init__(self, chart: Chart, band: Band) -> None:
        self._board, self._theme, self.band = chart.board, chart.theme, band
        self._contents: dict[str, Contents] = {}
        self._seats: dict[str, dict[str, Seat]] = {}
        self._sides = {name: power.side for name, power in chart.board.powers.items()}
        self._hanger = Hanger(chart, band)
        self._tags: dict[Tag, tuple[Piece, ...]] = {}  # each after its line, if it has one
        self._replaced: dict[str, list[Piece]] = {}  # by `prepare`, since the last update
        self.by_space: dict[str, list[Piece]] = {}
        self.pieces: list[Piece] = []  # in painting order

    def prepare(self, everything: Mapping[str, Contents], deadline: float) -> bool:
        """Do the slow part of `update` ahead of a zoom, and say whether that is finished."""
        known = self._contents
        stale = {space: here for space, here in everything.items() if known.get(space) != here}
        if sum(self._reshuffled(*each) for each in stale.items()) > UPHEAVAL:
            self._contents, self._seats, stale = {}, {}, dict(everything)
        for space, here in stale.items():
            self._contents[space] = here
            self._replaced.setdefault(space, self.by_space.get(space, []))
            self.by_space[space] = list(self._lay(space, here))
            if perf_counter() > deadline:
                return False
        return True

    def update(self, everything: Mapping[str, Contents]) -> list[Piece]:
        """Bring the pieces up to date, and return those that came or went."""
        self.prepare(everything, inf)
        changed = []
        for space, old in self._replaced.items():
            new = self.by_space[space]
            changed += [piece for piece in old if piece not in new]
            changed += [piece for piece in new if piece not in old]
        self._replaced = {}
        changed += self._hang_tags(
            [tag for here in everything.values() for tag in here.tags], changed
        )
        if changed:
            self.pieces = list(chain(*self._tags.values(), *self.by_space.values()))
            self.pieces.sort(key=_is_picked)  # their rings go over their neighbours
        return changed

    def _hang_tags(self, tags: list[Tag], moved: list[Piece]) -> list[Piece]:
        """Returns the pieces that came or went."""
        before, scale = self._tags, self.band.scale
        # A counter that is only picked, or changes its number, leaves and arrives in one place.
        places = Tally((piece.space, piece.x, piece.y, piece.dx, piece.dy) for piece in moved)
        if before.keys() == set(tags) and not (tags and 1 in places.values()):
            return []
        stirred = {piece.space for piece in moved}
        standing = (piece for piece in moved if piece in self.by_space[piece.space])
        arrivals = [piece.box(scale, 1) for piece in standing]
        # A tag stays put until it is covered. One on a line goes home when there may be room.
        self._tags = {
            tag: pieces
            for tag in tags
            if (pieces := before.get(tag))
            and not covered(pieces[-1].box(scale, 1), arrivals)
            and not (pieces[1:] and tag.space in stirred)
        }
        if loose := [tag for tag in tags if tag not in self._tags]:
            taken = [p.box(scale, 1) for p in chain(*self._tags.values(), *self.by_space.values())]
            for tag in loose:
                self._tags[tag] = self._tag_pieces(tag, *self._hanger.hang(tag, taken))
                taken += [piece.box(scale, 1) for piece in self._tags[tag]]
        return [*(set(chain(*before.values())) ^ set(chain(*self._tags.values())))]

    def _tag_pieces(self, tag: Tag, box: QRectF, tie: QPointF | None) -> tuple[Piece, ...]:
        """A tag and its line hang from one point, so that zooming does not draw them apart."""
        hook, scale = box.center() if tie is None else tie, self.band.scale

        def piece(face: Face, area: QRectF) -> Piece:
            off, x, y = area.center() - hook, hook.x() / scale, hook.y() / scale
            return Piece(x, y, area.width(), area.height(), face, tag.space, None, off.x(), off.y())

        line = () if tie is None else (piece(*leader(tag, box, tie)),)
        return (*line, piece(TagFace(tag), box))

    def _reshuffled(self, space: str, here: Contents) -> bool:
        old = self._contents.get(space, here).counters
        return old != here.counters and [c.key for c in old] != [c.key for c in here.counters]

    def _lay(self, space: str, here: Contents) -> Iterator[Piece]:
        plot = self.band.plots[space]
        if label := plot.label:
            face = name_face(self._board, space, label, here.owner, self._theme, here.shipper)
            yield Piece(*label.centre, *label.size, face, space)
        sea, picked = self._board.spaces[space].sea, dict(here.picked)
        seats, hidden = Seating({})
        if here.counters:
            before = self._seats.get(space, {})
            seats, hidden = Seats(self.band, plot, sea, self._sides).arrange(here.counters, before)
        self._seats[space] = seats

        badge: Face | None = MarkFace(here.mark.style) if here.mark else None
        for counter in here.counters:
            if seat := seats.get(counter.key):
                places = [self._place(space, spot, CounterFace.of(counter)) for spot in seat]
                if len(places) > 1:
                    places = _moor(places, self.band.scale)
                    yield _deck(places, counter)
                for place, each in zip(places, (counter, *counter.cargo), strict=False):
                    piece = counter_piece(place, each, picked, aboard=each is not counter)
                    # The land shows its owner's emblem, and a ship that of its own cargo.
                    shown = here.owner if each is counter else counter.power
                    if each.power != shown and isinstance(piece.face, CounterFace):
                        piece = piece._replace(face=replace(piece.face, badge=True))
                    yield piece
        if hidden:
            any_picked = any(counter.key in picked for counter in with_cargo(hidden))
            chip = ChipFace(len(hidden), any(map(can_move, hidden)), any_picked)
            if CHIP in seats:
                yield self._place(space, seats[CHIP][0], chip)
            else:
                badge = chip  # the space's outline still tells of a battle
        if badge:
            side = self.band.counter_height * (MARK if isinstance(badge, MarkFace) else 1)
            yield Piece(*plot.mark, side, side, badge, space)

    def _place(self, space: str, spot: Spot, face: Face) -> Piece:
        band, plot = self.band, self.band.plots[space]
        row = plot.rows[spot.row]
        # A row hangs from one point of its own, so that zooming does not draw it apart.
        hook = min(max(0, row.left), row.right)
        x, dx = plot.axis + hook / band.scale, spot.left + spot.width / 2 - hook
        return Piece(x, row.y, spot.width - GAP, band.counter_height, face, space, dx=dx)


def _moor(pieces: list[Piece], scale: float) -> list[Piece]:
    """Hang pieces from their common middle, so that zooming does not draw them apart."""
    x = sum(piece.x for piece in pieces) / len(pieces)
    y = sum(piece.y for piece in pieces) / len(pieces)
    return [
        piece._replace(x=x, y=y, dx=piece.dx + (piece.x - x) * scale, dy=(piece.y - y) * scale)
        for piece in pieces
    ]


def _deck(moored: list[Piece], ship: Counter) -> Piece:
    box = QRectF()
    for piece in moored:
        box |= piece.box(0, 1)
    return moored[0]._replace(
        face=HullFace(ship.power, ship.spent, round(box.height() / moored[0].height)),
        width=box.width(),
        height=box.height(),
        dx=box.center().x(),
        dy=box.center().y(),
    )


def _is_picked(piece: Piece) -> bool:
    return isinstance(piece.face, CounterFace) and piece.face.picked > 0
