"""Territories: countries united or cut, warped so that the busy parts of the world have room."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from maps.builder.atlas import Countries, read_countries
from maps.builder.drawing import Drawing, Floats, Territory, points, region
from maps.builder.faces import Areas, Faces
from maps.geometry import polygons

Warp = Callable[[BaseGeometry], BaseGeometry]
WATER = "water"


def _miller(degrees: Floats) -> Floats:
    y = 1.25 * np.log(np.tan(np.pi / 4 + 0.4 * np.radians(degrees[:, 1])))
    return np.column_stack([degrees[:, 0], -np.degrees(y)])


def _warp(pins: dict[str, str]) -> Warp:
    """A thin-plate spline that takes each pin's longitude and latitude to its board pixel."""
    pairs = np.array([points(pin) for pin in pins.values()])
    spline = RBFInterpolator(_miller(pairs[:, 0]), pairs[:, 1], kernel="thin_plate_spline")
    return lambda geometry: shapely.transform(geometry, lambda at: spline(_miller(at)))


def _meander(at: Floats) -> Floats:
    """Bend ruled cuts so they read as frontiers. It is one field, so shared cuts still agree."""
    shift = np.zeros_like(at)
    for octave, length in enumerate((131, 83, 47, 29, 17, 11)):
        for axis in (0, 1):
            angle = 2.4 * (2 * octave + axis) + 0.5
            phase = at @ (np.cos(angle), np.sin(angle)) * 2 * np.pi / length
            shift[:, axis] += np.sin(phase + octave) * length * 0.036
    return at + shift


def _mainland(drawing: Drawing, countries: Countries, warp: Warp) -> Areas:
    territories = {name: land for name, land in drawing.land.items() if not land.at}
    used = sorted({country for land in territories.values() for country in land.all + land.part})
    outlines = {country: warp(shapely.MultiPolygon(countries[country])) for country in used}
    cuts = {
        name: shapely.transform(warp(region(land.cut).segmentize(0.125)), _meander).buffer(0)
        for name, land in territories.items()
        if land.cut
    }
    faces = Faces([*outlines.values(), *cuts.values()])
    for country, outline in outlines.items():
        faces.claim(country, faces.within(outline))
    country_of = faces.owners.copy()
    faces.owners[:] = ""
    for name, land in territories.items():
        faces.claim(name, np.isin(country_of, land.all))
        if land.cut:
            faces.claim(name, np.isin(country_of, land.part) & faces.within(cuts[name]))
    return faces.dissolve()


def _island(land: Territory, countries: Countries) -> BaseGeometry:
    """Islands skip the warp and keep their true shape."""
    parts = [part for country in land.all for part in countries[country]]
    for country in land.part:
        parts += [part for part in countries[country] if region(land.cut).contains(part.centroid)]
    pieces = sorted(polygons(shapely.union_all(parts)), key=lambda piece: -piece.area)[: land.keep]
    group = shapely.union_all([scale(piece, land.swell, land.swell) for piece in pieces])
    group = scale(group, np.cos(np.radians(group.centroid.y)) * land.widen, -1)
    left, top, right, bottom = group.bounds
    factor = land.size / max(right - left, bottom - top)
    x, y = points(land.at)[0]
    return translate(scale(group, factor, factor), x - (left + right) / 2, y - (top + bottom) / 2)


def _cut_water(drawing: Drawing, warp: Warp) -> BaseGeometry:
    straits = [
        warp(shapely.LineString(points(line))).buffer(width / 2, quad_segs=4)
        for width, line in drawing.straits.values()
    ]
    erased = [warp(region(text).segmentize(1)) for text in drawing.erase.values()]
    return shapely.union_all([*straits, *erased])


def draw_land(drawing: Drawing, atlas: Path) -> Areas:
    warp = _warp(drawing.pins)
    areas = _mainland(drawing, read_countries(atlas, "50m", drawing.west), warp)
    for name, land in drawing.land.items():
        if land.at:
            areas[name] = _island(land, read_countries(atlas, land.detail, drawing.west))
    islands = [(name, areas[name]) for name, land in drawing.land.items() if land.at]
    claims = [*islands, (WATER, _cut_water(drawing, warp)), *areas.items()]
    for name, land in drawing.land.items():
        if land.grow:  # claimed last, so it takes only water
            core = shapely.MultiPolygon([part for part in polygons(areas[name]) if part.area > 4])
            grown = core.buffer(land.grow + 0.5, quad_segs=4).buffer(-0.5, quad_segs=4)
            claims.append((name, grown))

    faces = Faces([drawing.frame, *(shape for _, shape in claims)])
    faces.claim(WATER, ~faces.within(drawing.frame))
    for name, shape in claims:
        faces.claim(name, faces.within(shape))
    faces.owners[faces.owners == WATER] = ""
    masses = polygons(shapely.union_all(faces.shapes[faces.owners != ""]))
    kept = shapely.MultiPolygon([mass for mass in masses if mass.area >= drawing.smallest_island])
    faces.owners[~faces.within(kept)] = ""
    areas = faces.dissolve()
    simplified = shapely.coverage_simplify(list(areas.values()), drawing.simplify)
    # What lies mostly beyond the western seam belongs at the board's eastern end.
    turns = [drawing.size[0] * (shape.centroid.x < 0) for shape in simplified]
    return dict(zip(areas, map(translate, simplified, turns), strict=True))
