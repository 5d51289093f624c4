"""Works out a board's lines, shading and layout, keeping what it can of a board much like it."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from math import ceil, log2, sqrt
from statistics import median
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from maps.builder import relief
from maps.builder.lines import trace_lines
from maps.builder.plots import BANDS
from maps.builder.raster import Sides
from maps.geometry import outlines
from maps.layout import RELIEF_STEP, Band, Drawn, Lines, legends, shipped
from maps.own.plots import lay_out
from maps.shapes import Shapes, shapes_of
from maps.topology import Board, load_board

USUAL_LAND = 180  # the side of a middling territory, for which the standard bands were chosen
LEAST_SIDE = 400  # of a board in units: room for a name over counters in the farthest band
MOST_PIXELS = 60e6  # of a board in units, which bounds the size of every grid
MOST_RELIEF = 1.7e6  # pixels


class Model(NamedTuple):
    """A board that has been drawn, and those of its areas that are still just the same."""

    same: set[str]
    board: Board
    drawn: Drawn


def draw(board: Board, lately: Iterable[tuple[Board, Drawn]]) -> Drawn:
    shapes = shapes_of(board)
    sides, ids = Sides(shapes), {area.id for area in shapes.features}
    model = next(_models(board, shapes, lately), None)
    unit = model.drawn.unit if model else _unit(sides)
    if model and model.same == ids:
        return replace(model.drawn, bands=_bands(board, sides, unit, model))
    width, height = shapes.size
    step = max(round(RELIEF_STEP * unit), ceil(sqrt(width * height / MOST_RELIEF)))
    with ThreadPoolExecutor(1) as pool:  # large arrays leave Python free for the rest
        reliefs = pool.submit(relief.reliefs, sides, step)
        lines = _retraced(shapes, model) if model else trace_lines(shapes)
        bands = _bands(board, sides, unit, model)
    return Drawn(lines, bands, *reliefs.result(), step, unit)


def _bands(board: Board, sides: Sides, unit: float, model: Model | None) -> tuple[Band, ...]:
    written, before = legends(board), legends(model.board) if model else {}
    kept = [id for id in written if model and id in model.same and written[id] == before.get(id)]
    olds = model.drawn.bands if model else BANDS
    return tuple(
        lay_out(board, sides, band, unit, {id: old.plots[id] for id in kept})
        for band, old in zip(BANDS, olds, strict=True)
    )


def _unit(sides: Sides) -> float:
    """So that counters suit the territories, whatever scale the board was drawn to."""
    kinds = (area.properties.kind for area in sides.shapes.features)
    side = sqrt(
        median(abs(a) for a, kind in zip(sides.areas, kinds, strict=True) if kind == "land")
    )
    width, height = sides.shapes.size
    usual = min(side / USUAL_LAND, min(width, height) / LEAST_SIDE)
    unit = max(usual, sqrt(width * height / MOST_PIXELS), 0.125)
    return float(2 ** (round(4 * log2(unit)) / 4))


def _models(board: Board, shapes: Shapes, lately: Iterable[tuple[Board, Drawn]]) -> Iterator[Model]:
    """Those that share most of their spaces with the board: a recent one, or its edition's."""
    areas = outlines(shapes)
    others: list[tuple[Board, Drawn | None]] = [*lately, (load_board(board.edition), None)]
    for other, drawn in others:
        if 2 * len(other.spaces.keys() & board.spaces.keys()) <= len(board.spaces):
            continue
        if ((old := shapes_of(other)).size, old.wrap) != (shapes.size, shapes.wrap):
            continue
        kinds = {area.id: area.properties.kind for area in old.features}
        before = outlines(old)
        same = {
            area.id
            for area in shapes.features
            if kinds.get(area.id) == area.properties.kind
            and _alike(areas[area.id], before[area.id])
        }
        if 2 * len(same) > len(areas):
            yield Model(same, other, drawn or shipped(other.id))


def _alike(one: shapely.Geometry, other: shapely.Geometry) -> bool:
    """But for a corner that a neighbour's cut has added."""
    moved = abs(shapely.bounds(one) - shapely.bounds(other)).max()
    grown = abs(shapely.area(one) - shapely.area(other))
    drift = shapely.distance(shapely.centroid(one), shapely.centroid(other))
    return bool(max(moved, drift) < 0.2 and grown < 0.02 * shapely.length(one))


def _retraced(shapes: Shapes, model: Model) -> Lines:
    old, same = model.drawn.lines, model.same
    new = trace_lines(shapes, settled=same)
    edges = tuple(edge for edge in old.edges if edge.a in same and edge.b in same)
    gates = {name: at for name, at in old.gates.items() if same.issuperset(name.split("|"))}
    return Lines(edges + new.edges, gates | new.gates, old.ways)
