"""The window's colours and type."""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

import assets
from assets import palette
from desktop.board.sprites import load_fonts

BAR = "#0C121A"
PANEL = palette.PANEL
CARD = "#18222F"
RAISED = "#212D3D"
LINE = "#2A3748"
TEXT = "#EDF1F6"
MUTED = "#9AA9BC"
FAINT = "#5C6A7D"
GOLD = palette.GOLD
DANGER = palette.DANGER
INK = palette.INK


@cache
def font(size: int, weight: int = 400, spacing: float = 0) -> QFont:
    made = QFont(assets.FONT_FAMILY)
    made.setPixelSize(size)
    made.setWeight(QFont.Weight(weight))
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return made


def style_sheet() -> str:
    colours = {name: value for name, value in globals().items() if name.isupper()}
    text = Path(__file__).with_name("theme.qss").read_text(encoding="utf-8")
    icons = {"TICK": "check", "UP": "caret-up", "DOWN": "caret-down"}
    paths = {name: assets.icon(icon).as_posix() for name, icon in icons.items()}
    return Template(text).substitute(colours | paths)


def dress(app: QApplication) -> None:
    load_fonts()
    app.setStyle("Fusion")
    colours = QPalette(QColor(RAISED), QColor(PANEL))
    for role, colour in (
        (QPalette.ColorRole.Base, BAR),
        (QPalette.ColorRole.AlternateBase, CARD),
        (QPalette.ColorRole.Highlight, GOLD),
        (QPalette.ColorRole.HighlightedText, INK),
        (QPalette.ColorRole.PlaceholderText, MUTED),
    ):
        colours.setColor(role, QColor(colour))
    app.setPalette(colours)
    app.setFont(font(15))
