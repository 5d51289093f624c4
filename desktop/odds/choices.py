"""How the players are taken to choose: the order of loss, a land unit kept, and when to retreat."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QGridLayout

from desktop import theme
from desktop.board.sprites import counter_pixmap
from desktop.controller.counters import sample_counter
from desktop.panels.fold import link
from desktop.panels.stepper import Stepper
from desktop.panels.widgets import Button, Part, note, pixel_ratio, row
from rules.engine.position import Position
from rules.odds import Tactics

ABREAST = 5

Side = tuple[str, Iterable[str]]  # a power, and the kinds that fight for it


class Folds:
    """Parts that unfold, and stay so when their page is made afresh."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._open: set[str] = set()

    def _toggle(self, title: str) -> None:
        self._open ^= {title}
        self._redraw()

    def is_open(self, title: str) -> bool:
        return title in self._open

    def fold(self, title: str, parts: Callable[[], Sequence[Part]], used: bool) -> list[Part]:
        """One that is `used` says so, as it bears on the odds though it is closed."""
        opened = title in self._open
        button = link(f"{'−' if opened else '›'}  {title}", partial(self._toggle, title))
        button.setAccessibleName(title)
        button.setAccessibleDescription("Open" if opened else "Closed")
        button.setStyleSheet(f"padding: 1px 2px; color: {theme.GOLD if used else theme.MUTED};")
        return [row(button, None, note("set" * used, False)), *(parts() if opened else ())]


def tick(text: str, ticked: bool, changed: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(text.replace("&", "&&"))
    made.setChecked(ticked)
    made.setAccessibleName(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the board keeps the keyboard
    made.setMinimumWidth(1)
    made.toggled.connect(changed)
    return made


def _order(
    pos: Position, name: str, side: Side, chosen: tuple[str, ...], change: Callable[..., None]
) -> list[Part]:
    power, kinds = side[0], pos.rules.kinds
    fighting = [id for id in kinds if id in set(side[1]) and not kinds[id].fixture]
    order = [id for id in chosen if id in fighting]
    order += sorted((id for id in fighting if id not in chosen), key=lambda id: kinds[id].cost)
    grid = QGridLayout()
    grid.setSpacing(2)
    grid.setColumnStretch(ABREAST, 1)
    for place, kind in enumerate(order):
        moved = [id for id in order if id != kind]
        moved.insert(place - 1 if place else len(moved), kind)
        button = Button("", partial(change, **{f"{name}_order": tuple(moved)}), "swatch", "", True)
        pixmap = counter_pixmap(sample_counter(pos, power, kind, 0), 24, pixel_ratio())
        button.setIcon(QIcon(pixmap))
        button.setIconSize(pixmap.deviceIndependentSize().toSize())
        button.setAccessibleName(f"Order of loss, {name}: {kinds[kind].plural}")
        button.setAccessibleDescription(f"{place + 1} of {len(order)}")
        button.setToolTip(f"Lose {kinds[kind].plural} {'sooner' if place else 'last'}")
        grid.addWidget(button, *divmod(place, ABREAST))
    return [note(f"The {name} loses, from the left:"), grid] if len(order) > 1 else []


def tactics_parts(
    pos: Position,
    tactics: Tactics,
    sides: tuple[Side, Side],
    attackers: int,
    changed: Callable[[Tactics], None],
) -> list[Part]:
    def change(**changes: object) -> None:
        changed(replace(tactics, **changes))

    keep = tick("Keep one land unit", tactics.keep_land_unit, lambda on: change(keep_land_unit=on))
    retreat = Stepper("Retreat at", tactics.retreat_at, max(attackers - 1, tactics.retreat_at))
    retreat.picked.connect(lambda count: change(retreat_at=count))
    orders = _order(pos, "attacker", sides[0], tactics.attacker_order, change)
    orders += _order(pos, "defender", sides[1], tactics.defender_order, change)
    hint = [note("Click a unit to lose it sooner.")] if orders else []
    return [keep, note("Retreat with this many units left, or fewer:"), retreat, *orders, *hint]
