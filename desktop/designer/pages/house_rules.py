"""The house rules that a design is played with."""

from PySide6.QtCore import Signal

from desktop.designer.pages.base import Page
from desktop.designer.pages.own_terms import house_rules
from desktop.panels.widgets import Button, Part, card, label, note


class RulesPage(Page):
    title = "Rules"
    picker_wanted = Signal()

    def shape(self) -> object:
        return house_rules(self.design)

    def build(self) -> list[Part]:
        cards = [
            card(label(rule.title, weight=600), note(rule.description), gap=0)
            for rule in house_rules(self.design)
        ]
        return [
            label("House rules", 21, weight=500),
            Button("Choose house rules…", self.picker_wanted.emit, "gold", "dice"),
            *(cards or [note("None is on. Units that a rule adds appear in the palette.")]),
        ]
