"""The lines between areas, and the places where routes cross them."""

from collections.abc import Container, Mapping

import shapely
from shapely.ops import nearest_points

from maps.builder.drawing import points
from maps.geometry import shared_lines
from maps.layout import Edge, Lines, gate_name
from maps.shapes import Shapes

RUN = 24  # segments in an edge
CORNER = 30  # routes keep this far from the ends of a border, or they would seem to miss it


def trace_lines(
    shapes: Shapes, links: Mapping[str, str] = {}, settled: Container[str] = ()
) -> Lines:
    """But for those between two `settled` areas."""
    anchors = {area.id: area.properties.anchor for area in shapes.features}
    edges, gates = [], {}
    for (a, b), lines in shared_lines(shapes, settled).items():
        for line in lines:
            corners = shapely.get_coordinates(line.simplify(0.05)).round(1)
            for start in range(0, len(corners) - 1, RUN):
                edges.append(Edge(a, b, corners[start : start + RUN + 1].astype(">f4").tobytes()))

        border = max(lines, key=lambda line: line.length)
        (ax, ay), (bx, by) = anchors[a], anchors[b]
        bx += min(shapes.shifts, key=lambda dx: abs(bx + dx - ax))
        crossing = border & shapely.LineString([(ax, ay), (bx, by)])
        middle = shapely.Point((ax + bx) / 2, (ay + by) / 2)
        along = border.project(nearest_points(border if crossing.is_empty else crossing, middle)[0])
        margin = 0 if border.is_closed else min(CORNER, border.length / 2)
        gate = border.interpolate(min(max(along, margin), border.length - margin))
        gates[gate_name(a, b)] = (round(gate.x, 1), round(gate.y, 1))
    ways = {name: tuple(map(tuple, points(way).tolist())) for name, way in links.items()}
    return Lines(tuple(edges), gates, ways)
