"""The one setting for how fast things move on the board. It is remembered."""

from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from desktop.controller.folders import settings_file

PACES = {"Slow": 2.0, "Normal": 1.0, "Fast": 0.4, "None": 0.0}  # by which durations are multiplied
_KEY = "animation"


def _settings() -> QSettings:
    return QSettings(str(settings_file()), QSettings.Format.IniFormat)


def pace_name() -> str:
    name = str(_settings().value(_KEY, "")).strip().capitalize()
    return name if name in PACES else "Normal"


def pace() -> float:
    """0 means that nothing is animated."""
    return PACES[pace_name()]


def set_pace(name: str) -> None:
    _settings().setValue(_KEY, name)


def offer_paces(menu: QMenu) -> None:
    group = QActionGroup(menu)
    for name in PACES:
        action = group.addAction(name)
        action.setCheckable(True)
        action.triggered.connect(partial(lambda name, *_: set_pace(name), name))
        menu.addAction(action)

    def tick() -> None:
        group.actions()[list(PACES).index(pace_name())].setChecked(True)

    menu.aboutToShow.connect(tick)
