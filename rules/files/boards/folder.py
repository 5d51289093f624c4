"""Opening a board's folder. What its shapes imply is worked out once, and kept."""

from functools import lru_cache
from itertools import islice
from pathlib import Path

from msgspec import Struct

from maps.shapes import Point, with_shapes
from maps.store import kept
from maps.topology import Board
from rules.files.boards.facts import id_from, read_facts
from rules.files.contents import contents
from rules.files.document import MAX_BYTES, Mistake, Node, parse
from rules.files.errors import FileProblem
from rules.files.reading import Mistakes

FACTS, SHAPES, SETUPS = "board.yaml", "shapes.geojson", "setups"
MAX_SHAPE_BYTES = 30_000_000
MOST_OVERLAPS = 100  # that are listed


class Opened(Struct, frozen=True):
    board: Board
    remarks: tuple[str, ...]  # on gaps, overlaps and unreachable spaces
    overlaps: tuple[tuple[str, tuple[str, ...], Point], ...] = ()  # each remark, spaces and place


def read_board(folder: Path) -> Board:
    """Raises FileProblem."""
    return open_board(folder).board


def open_board(folder: Path) -> Opened:
    facts, shapes = _read(folder / FACTS, MAX_BYTES), _read(folder / SHAPES, MAX_SHAPE_BYTES)
    return _opened(folder, facts, shapes)


def setups_of(folder: Path) -> list[Path]:
    return sorted(p for p in (folder / SETUPS).glob("*") if p.suffix.lower() in (".yaml", ".yml"))


def _read(path: Path, limit: int) -> bytes:
    if len(data := contents(path, limit)) > limit:
        raise FileProblem(f"{path} is too large: it may have {limit:,} bytes.")
    return data


@lru_cache(maxsize=2)
def _opened(folder: Path, facts: bytes, shapes: bytes) -> Opened:
    return kept(Opened, content(folder, facts, shapes), lambda: _derive(folder, facts, shapes))


def board_id(folder: Path) -> str:
    return id_from(folder.resolve().name) or "board"


def content(folder: Path, facts: bytes, shapes: bytes) -> tuple[bytes, ...]:
    """All that the board is made from."""
    return board_id(folder).encode(), facts, shapes


def _derive(folder: Path, facts: bytes, shapes: bytes) -> Opened:
    # Geometry is slow to import, and a board that has been opened before needs none.
    from maps.geometry import from_rings
    from maps.own import borders, tangles, tidy
    from rules.files.boards.outlines import read_outlines

    written = read_facts(parse(facts, str(folder / FACTS)), board_id(folder))
    outlines, size, wrap = read_outlines(shapes, str(folder / SHAPES), written)
    board, areas = written.board, {id: from_rings(parts) for id, parts in outlines.items()}
    if tangles.tangled(list(areas.values())):
        raise Mistakes([Mistake(Node(str(folder / SHAPES), 1, None), tangles.TANGLED)])
    tolerance = tidy.TOLERANCE if written.tolerance is None else written.tolerance
    sea = {id for id, space in board.spaces.items() if space.sea}
    tidied = tidy.tidy(areas, sea, size, wrap, tolerance)
    if lost := board.spaces.keys() - {area.id for area in tidied.features}:
        reason = "has no ground: its outline is flat, off the board or under other spaces."
        raise Mistakes([Mistake(written.nodes[id], f"{id} {reason}") for id in sorted(lost)])
    pairs = (borders.touching(tidied, tolerance) | written.added) - written.removed
    board = with_shapes(borders.with_borders(board, pairs), tidied, written.edition)
    shared = list(islice(borders.overlaps(board, areas, tidied.shifts, tolerance), MOST_OVERLAPS))
    remarks = tuple(flaw.text for flaw in (*shared, *borders.flaws(board, tidied)))
    return Opened(board, remarks, tuple((flaw.text, flaw.spaces, flaw.at) for flaw in shared))
