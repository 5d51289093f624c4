"""Art, type and colours, as plain files and values so that no toolkit is needed to find them."""

from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent

APP_ICON = _HERE / "bridgehead.svg"
FONT_FAMILY = "Barlow Semi Condensed"
FONT_FILES = tuple(sorted((_HERE / "fonts").glob("*.ttf")))


def silhouette(name: str) -> Path | None:
    """A unit's black 48 x 32 outline, or None for a unit that has no art."""
    return _shipped("silhouettes").get(name)


def emblem(power: str) -> Path | None:
    """A power's round 48 x 48 badge in full colour, or None for a power that has no art."""
    return _shipped("emblems").get(power)


def icon(name: str) -> Path:
    """A black 24 x 24 glyph. Only code names icons, so an unknown one is a KeyError."""
    return _shipped("icons")[name]


@cache
def _shipped(folder: str) -> dict[str, Path]:
    # Names come from players' files, so they are looked up and never joined into a path.
    return {path.stem: path for path in (_HERE / folder).glob("*.svg")}
