from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QRawFont
from PySide6.QtSvg import QSvgRenderer

import assets
from assets import palette

pytestmark = pytest.mark.usefixtures("qapp")

FOLDER = Path(assets.__file__).parent
BOXES = {"silhouettes": (48, 32), "emblems": (48, 48), "icons": (24, 24), "assets": (64, 64)}
POWERS = ("ussr", "germany", "uk", "japan", "usa")
UNITS = (
    *("infantry", "armor", "fighter", "bomber", "aa_gun", "factory"),
    *("battleship", "carrier", "transport", "submarine"),
)


def pixels(path: Path | None, width: int, height: int) -> list[QColor]:
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(path)).render(painter)
    return [image.pixelColor(x, y) for y in range(height) for x in range(width)]


def luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(first: str, second: str) -> float:
    dark, light = sorted([luminance(first), luminance(second)])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.svg")), ids=lambda path: path.stem)
def test_every_picture_renders_in_its_box(path: Path) -> None:
    width, height = BOXES[path.parent.name]
    assert QSvgRenderer(str(path)).viewBox().getRect() == (0, 0, width, height)
    inked = [pixel.name() for pixel in pixels(path, width, height) if pixel.alpha() > 127]
    assert 0.08 < len(inked) / (width * height) < 0.9
    # The window tints these, which would fill a cut-out that was only painted white.
    # A style sheet can't tint its carets, so they bring their own grey.
    tinted = path.parent.name in ("silhouettes", "icons") and not path.stem.startswith("caret")
    assert (set(inked) == {"#000000"}) == tinted


def test_no_two_silhouettes_look_alike_at_twelve_pixels() -> None:
    ink = {unit: [p.alpha() for p in pixels(assets.silhouette(unit), 18, 12)] for unit in UNITS}
    for a, b in combinations(UNITS, 2):
        overlap = sum(map(min, ink[a], ink[b])) / sum(map(max, ink[a], ink[b]))
        assert overlap < 0.65, (a, b)


def test_only_shipped_names_are_found() -> None:
    assert all(map(assets.silhouette, UNITS))
    assert all(map(assets.emblem, POWERS))
    assert assets.icon("battle").is_file()
    for name in ("zeppelin", "", "../icons/battle", str(FOLDER / "bridgehead"), "*", "\0"):
        assert assets.silhouette(name) is None
        assert assets.emblem(name) is None


def test_labels_and_counters_are_legible_for_any_power() -> None:
    for power in (*POWERS, *(f"power {number}" for number in range(50))):
        land, counter, label = palette.colours(power)
        assert contrast(land, label) >= 4.5
        assert contrast(counter, palette.INK) >= 7


def test_one_family_name_reaches_every_font_file() -> None:
    for path in assets.FONT_FILES:
        QFontDatabase.addApplicationFont(str(path))
    for path in assets.FONT_FILES:
        weight, slant = path.stem.split("-")[-2:]
        chosen = QRawFont.fromFont(QFont(assets.FONT_FAMILY, 12, int(weight), slant == "italic"))
        assert chosen.fontTable("head") == QRawFont(str(path), 12).fontTable("head"), path.name
