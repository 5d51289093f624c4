"""The window's colours and type."""

import re
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

import assets
from assets import palette
from desktop.board.sprites import load_fonts
from desktop.controller.settings import LIGHT, TEXT_SIZE

# Read these as `theme.GOLD` when they are wanted: `use` rebinds them. Within a theme no two are
# alike, so that `restyle` can tell from a widget's colour which one it was given.
BAR = "#0C121A"
PANEL = palette.PANEL
CARD = "#18222F"
RAISED = "#212D3D"
LINE = "#2A3748"
TEXT = "#EDF1F6"
MUTED = "#9AA9BC"
FAINT = "#7E8EA3"
GOLD = palette.GOLD  # the accent: legible as text, and as a fill under INK
INK = palette.INK
GLOW = "#3D3827"  # a faint fill of the accent
DANGER = palette.DANGER
ALARM = "#3A1B1C"  # a faint fill of DANGER
GOOD = "#7FD6A4"
DIE = "#36455A"
VEIL = "#AF060A10"  # over the window, under a card

_NIGHT = {name: v for name, v in globals().items() if name.isupper() and isinstance(v, str)}
_DAY = {
    "BAR": "#ECE6DA",
    "PANEL": "#F7F3EB",
    "CARD": "#FFFEFB",
    "RAISED": "#EFE9DC",
    "LINE": "#D6CDBB",
    "TEXT": "#1D2530",
    "MUTED": "#4F5B6B",
    "FAINT": "#666D77",
    "GOLD": "#8A5A00",
    "INK": "#FFFAEE",
    "GLOW": "#F8E5B4",
    "DANGER": "#B3261E",
    "ALARM": "#FCE6E2",
    "GOOD": "#1B6B41",
    "DIE": "#DAD3C4",
    "VEIL": "#80303844",
}
light = False
scale = 1.0  # of text


def use(by_day: bool, text_scale: float) -> None:
    global light, scale
    light, scale = by_day, text_scale
    globals().update(colours())
    font.cache_clear()


def follow_settings() -> None:
    by_day = LIGHT.value()
    if by_day is None:
        by_day = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    use(by_day, TEXT_SIZE.value())


def colours() -> dict[str, str]:
    return _DAY if light else _NIGHT


def power_ink(power: str) -> str:
    """A power's colour, for lines and bars on a panel."""
    tints = palette.colours(power)
    land = QColor(tints.land)
    return land.darker(125 if land.lightness() < 150 else 175).name() if light else tints.counter


def px(length: float) -> int:
    """A length that holds text, and grows with it."""
    return round(length * scale)


@cache
def font(size: int, weight: int = 400, spacing: float = 0) -> QFont:
    made = QFont(assets.FONT_FAMILY)
    made.setPixelSize(px(size))
    made.setWeight(QFont.Weight(weight))
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return made


def style_sheet() -> str:
    text = Path(__file__).with_name("theme.qss").read_text(encoding="utf-8")
    text = re.sub(r"(?<=font-size: )\d+", lambda size: str(px(int(size[0]))), text)
    icons = {"TICK": "check", "UP": "caret-up", "DOWN": "caret-down"}
    paths = {name: assets.icon(icon).as_posix() for name, icon in icons.items()}
    return Template(text).substitute(colours() | paths)


def dress(app: QApplication) -> None:
    load_fonts()
    app.setStyle("Fusion")
    tint()


def tint() -> None:
    roles = QPalette(QColor(RAISED), QColor(PANEL))
    for role, colour in (
        (QPalette.ColorRole.Base, BAR),
        (QPalette.ColorRole.Text, TEXT),
        (QPalette.ColorRole.WindowText, TEXT),
        (QPalette.ColorRole.ButtonText, TEXT),
        (QPalette.ColorRole.AlternateBase, CARD),
        (QPalette.ColorRole.Highlight, GOLD),
        (QPalette.ColorRole.HighlightedText, INK),
        (QPalette.ColorRole.PlaceholderText, MUTED),
    ):
        roles.setColor(role, QColor(colour))
    QApplication.setPalette(roles)
    QApplication.setFont(font(15))
