import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from desktop import app, theme
from desktop.board.faces import CounterFace
from desktop.board.names import NameFace
from desktop.board.themes import LIGHT as LIGHT_BOARD
from desktop.controller.folders import settings_file
from desktop.controller.settings import LIGHT, PACE, TEXT_SIZE
from tests.desktop.access.screens import screens


def nameless(top):
    for each in top.findChildren(QWidget):
        control = each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        if control and each.isVisible():
            name = QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
            an_id = re.search(r"\b[a-z]{3,}\.[a-z]{3,}", name)
            if not name.strip() or an_id or name in ("close", "plus", "minus", "pencil"):
                yield f"{type(each).__name__} in {type(each.parentWidget()).__name__}"


def too_wide(top):
    for area in top.findChildren(QScrollArea):
        fixed = area.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if fixed and area.isVisible() and area.widget() and area.horizontalScrollBar().maximum():
            yield f"{type(area.parentWidget()).__name__} by {area.horizontalScrollBar().maximum()}"


def test_every_screen_names_its_controls_and_fits_a_laptop_at_the_largest_text(sit_down):
    TEXT_SIZE.set("Largest")
    theme.follow_settings()
    theme.tint()
    player, faults = sit_down(), []
    for screen in screens(player):
        top = QApplication.activeModalWidget() or player.window
        faults += [f"{screen}: no name for {each}" for each in nameless(top)]
        faults += [f"{screen}: too wide, {each}" for each in too_wide(top)]
        if top.width() > 1366 or top.height() > 740:
            faults.append(f"{screen}: {top.size()}")
    assert not faults, "\n".join(dict.fromkeys(faults))


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@pytest.mark.parametrize("light", [False, True])
def test_text_is_legible_in_each_theme(light):
    theme.use(light, 1)
    assert len(set(theme.colours().values())) == len(theme.colours())
    assert contrast(theme.INK, theme.GOLD) >= 4.5
    assert min(contrast(theme.FAINT, ground) for ground in (theme.PANEL, theme.CARD)) >= 4.5
    for power in ("ussr", "germany", "uk", "japan", "usa"):
        assert contrast(theme.power_ink(power), theme.BAR) >= 3, power
    for ink in (theme.TEXT, theme.MUTED, theme.GOLD, theme.DANGER, theme.GOOD):
        for ground in (theme.BAR, theme.PANEL, theme.CARD, theme.RAISED):
            assert contrast(ink, ground) >= 4.5, (ink, ground)


def test_settings_take_effect_at_once_and_are_remembered(sit_down, qapp, qtbot):
    player = sit_down("phase: combat-move")
    view, table = player.view, player.window.table
    title = next(each for each in player.visible(QLabel) if each.text() == "Plan your attacks")
    view.zoom_to(["karelia", "germany"])
    small = view.name_box("novosibirsk").height()
    player.menu("View", "Settings")
    for choice in ("Theme: Light", "Text size: Largest", "Animation speed: None", "Side panel: L"):
        player.press(choice)
    assert view.chart.theme == LIGHT_BOARD and view.name_box("novosibirsk").height() > 1.2 * small
    assert title.palette().color(QPalette.ColorRole.WindowText).lightness() < 60
    assert title.font().pixelSize() > 30 and table.side.x() < view.x()

    player.window.resize(1300, 700)
    app.remember(player.window)
    theme.use(False, 1)
    again = app.open_window(qapp, None, None)
    qtbot.addWidget(again)
    assert again.table.view.chart.theme == LIGHT_BOARD and theme.scale > 1
    assert again.height() == 700 and not again.isMaximized()


def test_damaged_settings_give_the_defaults():
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text("[General]\ntheme= LIGHT \r\ntext=9,9\nanimation=\n")
    assert (LIGHT.name(), TEXT_SIZE.name(), PACE.name()) == ("Light", "Normal", "Normal")


def test_with_no_animation_nothing_glides_or_springs(sit_down):
    PACE.set("None")
    player = sit_down("phase: combat-move")
    player.drag("karelia", "infantry", "germany")
    assert not player.view.hand.held
    player.view.zoom_to(["karelia"])
    player.view.reveal(["japan"])
    assert player.view.rect().contains(player.view.point_of("japan"))


def test_the_map_shows_whose_every_territory_and_stack_is_without_colour(sit_down):
    player = sit_down("owners: {ukraine: ussr}\nunits: {ukraine: {uk: {infantry: 1}}}")
    player.view.zoom_to(["ukraine"])
    for piece in player.view._canvas.spread.pieces:
        owner = player.state.owners.get(piece.space)
        if isinstance(piece.face, NameFace):
            assert piece.face.emblem == owner
        elif isinstance(piece.face, CounterFace) and not piece.face.aboard:
            assert piece.face.badge or piece.face.power == owner
