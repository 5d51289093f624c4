"""The lines between areas, and the places where routes cross them."""

from collections.abc import Container, Mapping

import numpy as np
import shapely

from maps.builder.drawing import points
from maps.geometry import shared_lines
from maps.layout import Edge, Lines, gate_name
from maps.shapes import Point, Shapes

RUN = 24  # segments in an edge
CORNER = 30  # routes keep this far from the ends of a border, or they would seem to miss it


def trace_lines(
    shapes: Shapes, links: Mapping[str, str] = {}, settled: Container[str] = ()
) -> Lines:
    """But for those between two `settled` areas."""
    shared, edges = shared_lines(shapes, settled), []
    for (a, b), lines in shared.items():
        for line in shapely.simplify(lines, 0.05):
            corners = shapely.get_coordinates(line).round(1)
            for start in range(0, len(corners) - 1, RUN):
                edges.append(Edge(a, b, corners[start : start + RUN + 1].astype(">f4").tobytes()))
    gates = _gates(shapes, shared) if shared else {}
    ways = {name: tuple(map(tuple, points(way).tolist())) for name, way in links.items()}
    return Lines(tuple(edges), gates, ways)


def _gates(
    shapes: Shapes, shared: Mapping[tuple[str, str], list[shapely.LineString]]
) -> dict[str, Point]:
    """On each pair's longest border, near the straight way between their anchors."""
    anchors = {area.id: area.properties.anchor for area in shapes.features}
    borders = np.array([max(lines, key=shapely.length) for lines in shared.values()])
    ways = np.array([(anchors[a], anchors[b]) for a, b in shared], float)
    shifts = np.array(shapes.shifts)
    ways[:, 1, 0] += shifts[abs(ways[:, 1, :1] + shifts - ways[:, 0, :1]).argmin(1)]
    crossings = shapely.intersection(borders, shapely.linestrings(ways))
    choices = np.where(shapely.is_empty(crossings), borders, crossings)
    nearest = shapely.get_point(shapely.shortest_line(choices, shapely.points(ways.mean(1))), 0)
    lengths = shapely.length(borders)
    margins = np.minimum(CORNER, lengths / 2) * ~shapely.is_closed(borders)
    along = shapely.line_locate_point(borders, nearest).clip(margins, lengths - margins)
    gates = shapely.get_coordinates(shapely.line_interpolate_point(borders, along)).tolist()
    return {
        gate_name(*pair): (round(x, 1), round(y, 1))
        for pair, (x, y) in zip(shared, gates, strict=True)
    }
