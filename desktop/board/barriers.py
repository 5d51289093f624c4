"""Where two spaces touch on the map but have no border."""

from weakref import WeakKeyDictionary

from PySide6.QtGui import QPainterPath

from desktop.board.chart import Chart
from maps.shapes import CORNER

Pair = tuple[str, str]  # sorted

SHORTEST = 12  # in a chart's units: less than this looks like a corner

_known = WeakKeyDictionary[Chart, dict[Pair, QPainterPath]]()


def shared_lines(chart: Chart, unjoined: bool = False) -> dict[Pair, QPainterPath]:
    """Between each two spaces that touch, or only those that have no border."""
    spaces = chart.board.spaces
    found: dict[Pair, QPainterPath] = {}
    for line in chart.lines_in(chart.extent.adjusted(-9, -9, 9, 9), [*chart.regions.values()]):
        a, b = line.a, line.b
        if a in spaces and b in spaces and not (unjoined and b in spaces[a].borders):
            found.setdefault((min(a, b), max(a, b)), QPainterPath()).addPolygon(line.points)
    return {pair: path for pair, path in found.items() if path.length() > CORNER}


def barriers(chart: Chart) -> dict[Pair, QPainterPath]:
    """Those that a player would take for borders. Impassable land speaks for itself."""
    if not chart.board.own:
        return {}
    if chart not in _known:
        barred = set(chart.board.groups.get("impassable", ()))
        _known[chart] = {
            pair: path
            for pair, path in shared_lines(chart, unjoined=True).items()
            if barred.isdisjoint(pair) and path.length() >= SHORTEST * chart.unit
        }
    return _known[chart]


def barred_from(chart: Chart, space: str) -> list[str]:
    return [b if a == space else a for a, b in barriers(chart) if space in (a, b)]
