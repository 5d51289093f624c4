"""Overlapping outlines cut into faces with one owner each, so areas neither overlap nor gape."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from maps.builder.raster import Grid
from maps.geometry import SNAP

Areas = dict[str, BaseGeometry]


class Faces:
    def __init__(self, geometries: Iterable[BaseGeometry]) -> None:
        lines = [geometry.boundary if geometry.area else geometry for geometry in geometries]
        noded = shapely.get_parts(shapely.union_all(lines, grid_size=SNAP))
        self.shapes: Grid = shapely.get_parts(shapely.polygonize(list(noded)))
        self.owners: Grid = np.full(len(self.shapes), "", object)
        self._inside = shapely.point_on_surface(self.shapes)

    def within(self, shape: BaseGeometry) -> Grid:
        shapely.prepare(shape)
        inside: Grid = shapely.intersects(shape, self._inside)
        return inside

    def claim(self, name: str, which: Grid) -> None:
        """The first claim to a face wins."""
        self.owners[(self.owners == "") & which] = name

    def dissolve(self) -> Areas:
        names = sorted(set(self.owners) - {""})
        return {name: shapely.union_all(self.shapes[self.owners == name]) for name in names}
