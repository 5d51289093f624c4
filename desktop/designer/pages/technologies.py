"""Which power knows which technology."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QGridLayout

from desktop.designer.fields import Tick
from desktop.designer.pages.base import Page
from desktop.panels.widgets import Part, emblem, label, note
from rules.design import terms


class TechnologiesPage(Page):
    title, in_play = "Tech", True

    def shape(self) -> object:
        return list(self.design.board.powers), self.design.rules.technologies

    def build(self) -> list[Part]:
        powers, known = self.design.board.powers, self.design.rules.technologies
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(0, 1)
        for across, power in enumerate(powers, 1):
            grid.addWidget(badge := emblem(power, 22), 0, across)
            badge.setToolTip(powers[power].name)
        for down, (id, technology) in enumerate(known.items(), 1):
            grid.addWidget(name := label(technology.name), down, 0)
            name.setToolTip(f"<p>{escape(technology.effect)}</p>")
            for across, power in enumerate(powers, 1):
                words = f"{technology.name} for {powers[power].name}"
                tick = Tick("", partial(self._teach, power, id), words)
                tick.setFixedWidth(22)
                grid.addWidget(self.bind(tick, partial(self._knows, power, id)), down, across)
        return [label("Technologies", 21, weight=500), grid if known else note("There are none.")]

    def _knows(self, power: str, technology: str) -> bool:
        return technology in self.design.start.technologies.get(power, ())

    def _teach(self, power: str, technology: str, knows: bool) -> None:
        known = [id for id in self.design.start.technologies.get(power, ()) if id != technology]
        known += [technology] * knows
        self.draft.change("change a technology", lambda d: terms.set_technologies(d, power, known))
