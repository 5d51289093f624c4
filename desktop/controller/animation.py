"""Showing how one position became the next. It needs only the two, whoever made the move."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from desktop.board.march import March
from desktop.board.picture import Counter, Picture
from desktop.board.view import BoardView
from desktop.controller.counters import tally_counters
from desktop.controller.pace import pace
from rules.engine.position import Position
from rules.engine.state import Unit

SETTING_OUT, EACH_SPACE = 350, 200  # milliseconds, at the normal pace


def journeys(before: Position, after: Position) -> dict[tuple[str, ...], list[Unit]]:
    """The units that changed place, by the way that they went."""
    found: dict[tuple[str, ...], list[Unit]] = {}
    for unit in after.all_units():
        old = before.roster().get(unit.id)
        if old and old.space != unit.space:
            way = unit.route[max(len(old.route) - 1, 0) :]
            if (way[:1], way[-1:]) != ((old.space,), (unit.space,)):  # a retreat, or cargo
                way = next(
                    (w for w in found if (w[0], w[-1]) == (old.space, unit.space)),
                    (old.space, unit.space),
                )
            found.setdefault(way, []).append(old)
    return found


def _without(counters: tuple[Counter, ...], gone: set[str]) -> tuple[Counter, ...]:
    return tuple(
        replace(c, units=units, count=len(units), ready=0, cargo=_without(c.cargo, gone))
        for c in counters
        if (units := tuple(id for id in c.units if id not in gone))
    )


def _lifted(picture: Picture, units: list[Unit]) -> Picture:
    gone, spaces = {unit.id for unit in units}, {unit.space for unit in units}
    left = {space: _without(picture.counters.get(space, ()), gone) for space in spaces}
    return replace(picture, counters=picture.counters | left)


class Animator(QObject):
    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._marches: list[March] = []
        self._then: Callable[[], object] = lambda: None
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._clock.valueChanged.connect(self._advance)
        self._clock.finished.connect(self._arrive)

    def play(self, before: Position, after: Position, then: Callable[[], object]) -> None:
        """The view shows `before`. `then` is to show `after`; with no animation it runs at once."""
        self.stop()
        ways, slowness = journeys(before, after), pace()
        self._view.reveal([end for way in ways for end in (way[0], way[-1])], slowness > 0)
        if not ways or not slowness:
            then()
            return
        travellers = [unit for units in ways.values() for unit in units]
        self._view.show_picture(_lifted(self._view.picture, travellers))
        self._marches = [March(self._view, tally_counters(before, ways[way]), way) for way in ways]
        self._then = then
        longest = max(map(len, ways)) - 1
        self._clock.setDuration(round((SETTING_OUT + EACH_SPACE * longest) * slowness))
        self._clock.start()

    def stop(self) -> None:
        """Give up, without calling `then`. The caller shows a whole picture again."""
        self._clock.stop()
        for march in self._marches:
            march.hide()
            march.deleteLater()
        self._marches = []

    def _advance(self, share: float) -> None:
        for march in self._marches:
            march.advance(share)

    def _arrive(self) -> None:
        self.stop()
        self._then()
