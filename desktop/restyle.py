"""Changing the theme or the size of text under the open window, with nothing in it lost."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from desktop import theme
from desktop.board.view import BoardView
from desktop.panels.strips import die_pixmap
from desktop.panels.widgets import Button, Icon

_COLOUR = re.compile("#[0-9A-F]{6,8}")


def restyle(window: QWidget) -> None:
    """Take up the stored settings."""
    before, scale = theme.colours(), theme.scale
    theme.follow_settings()
    if (before, scale) == (theme.colours(), theme.scale):
        return
    swaps = {before[name]: colour for name, colour in theme.colours().items()}
    widgets = window.findChildren(QWidget)
    # All is read first, as a new style sheet reaches down to its children's fonts and colours.
    fonts = {
        each: each.font() for each in widgets if each.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    }
    role = QPalette.ColorRole.WindowText
    inks = {each: each.palette().color(role) for each in widgets if isinstance(each, QLabel)}
    die_pixmap.cache_clear()
    theme.tint()
    window.setStyleSheet(theme.style_sheet())
    for each in widgets:
        if sheet := each.styleSheet():
            each.setStyleSheet(_COLOUR.sub(lambda found: swaps.get(found[0], found[0]), sheet))
    for each, font in fonts.items():
        if font.pixelSize() > 0:
            font.setPixelSize(theme.px(round(font.pixelSize() / scale)))
            each.setFont(font)
    for each, ink in inks.items():
        roles = each.palette()
        roles.setColor(role, QColor(swaps.get(ink.name().upper(), ink)))
        each.setPalette(roles)
    for each in widgets:
        if isinstance(each, Icon):
            each.tint(swaps.get(each.colour, each.colour))
        elif isinstance(each, Button):
            each.draw_glyph()
        elif isinstance(each, BoardView):
            each.follow_theme()
            each.zoom_by(theme.scale / scale)  # names can grow only where there is room
        if type(each).resizeEvent is not QWidget.resizeEvent:  # it shares out its room by hand
            QApplication.sendEvent(each, QResizeEvent(each.size(), each.size()))
    window.update()
