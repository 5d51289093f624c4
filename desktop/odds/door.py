"""The table's way in to this folder. The rest is loaded when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop.panels.widgets import Button, Part
from rules.engine.combat.forces import planned
from rules.engine.state import COMBAT, COMBAT_MOVE

if TYPE_CHECKING:
    from desktop.board.view import BoardView
    from desktop.controller.session import Session
    from desktop.controller.worker import Worker
    from desktop.odds.attacks import Attacks
    from desktop.odds.calculator import Calculator
    from desktop.odds.dangers import Dangers
    from desktop.odds.forecasts import Forecasts
    from desktop.odds.layer import Layer
    from rules.engine.actions import Fight
    from rules.engine.movement.plans import Plan

WARM_UP = 250  # milliseconds into the combat move, so as to be ready for the first drag


class OddsDoor(QObject):
    redraw = Signal()  # the page
    switched = Signal()  # the calculator has taken the board and the panel, or given them back

    def __init__(self, session: Session, view: BoardView, worker: Callable[[], Worker]) -> None:
        super().__init__(view)
        self._session, self._view, self._worker = session, view, worker
        self._playing = self._attacking = self._watching = self._warm = False
        self._past = False
        self.calculating: Calculator | None = None
        self.what_if = Button("What if", self._toggle_calculator, "quiet", "dice")
        self.what_if.setToolTip("What if: the odds of any battle")
        self.threats = Button("Threats", self._toggle_threats, "quiet", "warning")
        self.threats.setToolTip("Threats: what the enemy could take next turn")
        for button in (self.what_if, self.threats):
            button.setCheckable(True)
        self._warming = QTimer(self, singleShot=True, interval=WARM_UP)
        self._warming.timeout.connect(self._warm_up)
        session.shown_changed.connect(self._follow_moment)

    @cached_property
    def layer(self) -> Layer:
        from desktop.odds.layer import Layer

        return Layer(self._view)

    @cached_property
    def _forecasts(self) -> Forecasts:
        from desktop.odds.forecasts import Forecasts

        return Forecasts(self._session, self._worker())

    @cached_property
    def _attacks(self) -> Attacks:
        from desktop.odds.attacks import Attacks

        return Attacks(self._session, self._forecasts, self.layer, self.redraw.emit)

    @cached_property
    def _dangers(self) -> Dangers:
        from desktop.odds.dangers import Dangers

        return Dangers(self._session, self._worker(), self.layer)

    @cached_property
    def _calculator(self) -> Calculator:
        from desktop.odds.calculator import Calculator

        redraw, close = self.redraw.emit, self._toggle_calculator
        return Calculator(self._view, self._session, self._forecasts, redraw, close)

    def set_roomy(self, roomy: bool) -> None:
        """In a narrow window the phases' names need the room."""
        for button in (self.what_if, self.threats):
            button.setText(f" {button.accessibleName()}" * roomy)

    def _warm_up(self) -> None:
        from desktop.odds.work import warm_up

        self._warm = True
        import_module("desktop.odds.attacks")
        self._worker().start(warm_up, self._session.game)

    def leave_game(self) -> None:
        """The position is about to be another."""
        if self.calculating:
            self.calculating.end()
        self.calculating = None
        self.what_if.setChecked(False)

    def follow_game(self, playing: bool) -> None:
        pos, self._playing = self._session.pos, playing
        shown = playing and not self._session.past
        fighting = shown and pos.state.phase in (COMBAT_MOVE, COMBAT)
        attacking = fighting and bool(pos.state.battle or planned(pos)) and not self.calculating
        if attacking or self._attacking:
            self._attacks.follow_game(attacking)
        watching = shown and self.threats.isChecked()
        if watching or self._watching:
            self._dangers.follow_game(watching)
        self._attacking, self._watching = attacking, watching
        if fighting and not self._warm:
            self._warming.start()

    def _follow_moment(self) -> None:
        """The board of the past carries no odds of the present."""
        if self._session.past and not self._past:
            self.follow_game(self._playing)
        self._past = bool(self._session.past)

    def _toggle_threats(self) -> None:
        self.follow_game(self._playing)
        self.redraw.emit()

    def _toggle_calculator(self) -> None:
        if self.calculating:
            self.leave_game()
        else:
            self._calculator.begin(self._attacks.chosen if self._attacking else None)
            self.calculating = self._calculator
            self.what_if.setChecked(True)
        self.switched.emit()

    def make_way(self, wanted: bool) -> None:
        """Something else may want the panel."""
        if wanted and self.calculating:
            self._toggle_calculator()

    def aim(self, plan: Plan | None, target: str) -> None:
        if plan or "_attacks" in vars(self):
            self._attacks.aim(plan, target)

    def look_at(self, fight: Fight) -> None:
        self._view.reveal([fight.space])
        if self._attacking and self._attacks.chosen != (fight.space, fight.mission):
            self._attacks.chosen = fight.space, fight.mission
            self.redraw.emit()

    # Parts of pages.

    def chip(self, fight: Fight) -> list[Part]:
        return self._attacks.chip(fight) if self._attacking else []

    def has_chip(self, fight: Fight) -> bool:
        return self._attacking and bool(self._attacks.forecast(fight))

    def renew_chip(self, card: QWidget, fight: Fight) -> None:
        """A card may outlast the position that its chip was about."""
        if self._attacking:
            self._attacks.renew_chip(card, fight)

    def detail(self, fight: Fight | None = None) -> list[Part]:
        return self._attacks.detail(fight) if self._attacking else []

    def in_battle(self) -> list[Part]:
        return self._attacks.in_battle() if self._attacking else []

    def threat_list(self) -> list[Part]:
        if not self._watching or self.calculating or self._session.pos.state.battle:
            return []
        from desktop.odds.dangers import ThreatList

        return [ThreatList(self._dangers)]
