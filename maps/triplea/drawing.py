"""What polygons.txt and map.properties say."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maps.shapes import MAX_POINTS, SIDES
from maps.triplea.source import POLYGONS, PROPERTIES, BadMap, MapFiles

MAX_RINGS = 10_000
MAX_PROPERTIES = 1_000_000  # bytes

Ring = NDArray[np.int64]  # a row for each point

_RING = re.compile(r"<([^<>]*)>")
_POINT = re.compile(r"\(\s*(-?[0-9]{1,9}\s*,\s*-?[0-9]{1,9})\s*\)", re.ASCII)
_PROPERTY = re.compile(r"\s*+((?:\\.|[^\s=:\\])++)\s*[=:]?(.*)")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")


class Drawing(NamedTuple):
    rings: dict[str, list[Ring]]  # by the name of a space
    size: tuple[int, int]
    wrap: bool
    wraps_north_south: bool
    colours: dict[str, str]  # by the name of a player, in lower case


def read_drawing(files: MapFiles) -> Drawing:
    if len(files.properties) > MAX_PROPERTIES:
        raise BadMap(f"{PROPERTIES} is larger than {MAX_PROPERTIES:,} bytes.")
    try:
        rings = _rings(files.polygons.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadMap(f"{POLYGONS} is not UTF-8 text. Save it as UTF-8.") from None
    said = _properties(files.properties.decode("utf-8-sig", "replace"))  # comments may be Latin-1
    reach = np.concatenate([ring for each in rings.values() for ring in each]).max(0).tolist()
    width, height = (
        int(side) if re.fullmatch(r"[1-9][0-9]{1,8}", side := said.get(key, "")) else most + 1
        for key, most in zip(("map.width", "map.height"), reach, strict=True)
    )
    if width not in SIDES or height not in SIDES:
        allowed = f"a side may be {SIDES[0]:,} to {SIDES[-1]:,}"
        raise BadMap(f"It is {width:,} × {height:,} pixels, and {allowed}.")
    colours = {
        key.removeprefix("color."): f"#{value[-6:].upper()}"
        for key, value in said.items()
        if key.startswith("color.") and re.fullmatch(r"#?[0-9a-f]{6}", value)
    }
    across, down = said.get("map.scrollwrapx", "true"), said.get("map.scrollwrapy")
    return Drawing(rings, (width, height), across == "true", down == "true", colours)


def _rings(text: str) -> dict[str, list[Ring]]:
    for count, most, what in (
        (text.count(","), MAX_POINTS, "points"),
        (text.count("<"), MAX_RINGS, "polygons"),
    ):
        if count > most:
            raise BadMap(f"{POLYGONS} has more than {most:,} {what}.")
    rings: dict[str, list[Ring]] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        name, written = " ".join(line.partition("<")[0].split()), _RING.findall(line)
        points = (",".join(_POINT.findall(ring)) for ring in written)
        found = [np.fromstring(each, np.int64, sep=",").reshape(-1, 2) for each in points if each]
        if not (name and found) or sum(map(len, found)) != line.count("(", line.find("<")):
            raise BadMap(f"{POLYGONS}, line {number}: expected a name, then < (x,y) (x,y) ... >.")
        rings.setdefault(name, []).extend(found)
    if not rings:
        raise BadMap(f"{POLYGONS} is empty.")
    return rings


def _properties(text: str) -> dict[str, str]:
    """In lower case. A repeated key's last value wins."""

    def plain(written: str) -> str:
        return _ESCAPE.sub(lambda m: m[2] or chr(int(m[1], 16)), written).strip().lower()

    entries = filter(None, map(_PROPERTY.match, text.splitlines()))
    return {plain(entry[1]): plain(entry[2]) for entry in entries if entry[1][0] not in "#!"}
