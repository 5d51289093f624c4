"""The one setting for how fast things move on the board. It is remembered."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from desktop.controller.settings import PACE

PACES, pace_name, set_pace = PACE.choices, PACE.name, PACE.set


def pace() -> float:
    """0 means that nothing is animated."""
    return PACE.value()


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
