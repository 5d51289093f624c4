"""Unit prices and values."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from desktop import theme
from desktop.controller.counters import title_of
from desktop.designer.fields import Figure
from desktop.designer.pages.base import Page
from desktop.designer.pages.own_terms import house_rules, with_terms
from desktop.panels.widgets import CENTRE, Button, Part, label, note
from rules.design.terms import set_rules
from rules.files.setups import Design
from rules.optional.own import terms_of
from rules.optional.written.data import UnitData

COLUMNS = {
    "cost": ("Price", 1, 99),
    "attack": ("Attack", 0, 6),
    "defense": ("Defence", 0, 6),
    "move": ("Move", 0, 12),
}


class ValuesPage(Page):
    title = "Units"

    def shape(self) -> object:
        return house_rules(self.design)

    def build(self) -> list[Part]:
        self._usual = set_rules(self.design, house_rules(self.design)).rules.kinds
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(0, 1)
        for across, (title, _, _) in enumerate(COLUMNS.values(), 1):
            grid.addWidget(label(title, 13, theme.MUTED, wrap=False), 0, across, CENTRE)
        played = {id: kind for id, kind in self._usual.items() if not kind.replaced_by}
        for down, (kind, usual) in enumerate(played.items(), 1):
            name = title_of(self.draft.pos, kind)
            grid.addWidget(label(name, 14), down, 0)
            for across, (value, (title, least, most)) in enumerate(COLUMNS.items(), 1):
                if usual.fixture and value != "cost" and not getattr(usual, value):
                    continue
                figure = Figure(f"{title} of {name}", least, most, partial(self._set, kind, value))
                figure.set_usual(getattr(usual, value))
                grid.addWidget(self.bind(figure, partial(self._value, kind, value)), down, across)
        return [
            label("Prices and values", 21, weight=500),
            note("Click a figure, then type or turn the wheel."),
            grid,
            4,
            Button("Back to the usual values", self._reset),
        ]

    def _value(self, kind: str, value: str) -> object:
        return getattr(self.design.rules.kinds[kind], value)

    def _set(self, kind: str, value: str, figure: int) -> None:
        def edit(design: Design) -> Design:
            values, victory = terms_of(design.rules.optional)
            own = None if figure == getattr(self._usual[kind], value) else figure
            values[kind] = replace(values.get(kind, UnitData()), **{value: own})
            return with_terms(design, values, victory)

        self.draft.change("change a unit's values", edit, (kind, value))

    def _reset(self) -> None:
        values, victory = terms_of(self.design.rules.optional)
        if values:
            self.draft.change("restore the unit values", lambda d: with_terms(d, {}, victory))
