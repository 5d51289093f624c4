"""Natural Earth's countries, from the TopoJSON files of the world-atlas package."""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import shapely

from maps.builder.drawing import Floats
from maps.geometry import polygons

Countries = dict[str, list[shapely.Polygon]]


@cache
def read_countries(atlas: Path, detail: str, west: float) -> Countries:
    """Polygons by country name, with longitudes running from `west` to `west` + 360."""
    topology = json.loads((atlas / f"countries-{detail}.json").read_bytes())
    step, origin = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, 0, float) * step + origin for arc in topology["arcs"]]

    def ring(indexes: list[int]) -> Floats:
        corners = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indexes])
        corners[:, 0] = np.unwrap(corners[:, 0], period=360)
        corners[:, 0] -= 360 * np.floor((corners[:, 0].mean() - west) / 360)
        return corners

    countries: Countries = defaultdict(list)
    for item in topology["objects"]["countries"]["geometries"]:
        for shell, *holes in item["arcs"] if item["type"] == "MultiPolygon" else [item["arcs"]]:
            if len(outer := ring(shell)) > 3:
                shape = shapely.Polygon(outer, [ring(hole) for hole in holes])
                countries[item["properties"]["name"]] += polygons(shapely.make_valid(shape))
    return dict(countries)
